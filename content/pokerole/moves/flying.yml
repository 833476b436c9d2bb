# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: acrobatics
  name: Acrobatics
  type: flying
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: -2, if: {is: holds-item}}]

- id: aerial-ace
  name: Aerial Ace
  type: flying
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [never-fail]

- id: aeroblast
  name: Aeroblast
  type: flying
  category: special
  power: 4
  damage: special
  accuracy: [special, channel]
  tags: [lethal, high-critical]

- id: air-cutter
  name: Air Cutter
  type: flying
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  tags: [high-critical]

- id: air-slash
  name: Air Slash
  type: flying
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: flinched, chance: 3}]

- id: bounce
  name: Bounce
  type: flying
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [charge]
  charging: leaping
  inflicts: [{condition: paralysed, chance: 3}]

- id: brave-bird
  name: Brave Bird
  type: flying
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]

- id: chatter
  name: Chatter
  type: flying
  category: special
  power: 2
  damage: special
  accuracy: [insight, perform]
  tags: [sound]
  inflicts: [{condition: confused, chance: 3}]

- id: defog
  name: Defog
  type: flying
  category: support
  accuracy: [insight, nature]
  target: battlefield
  effects: [{who: everyone, clears: [screens, terrain], cures: [hazard]}]

- id: dragon-ascent
  name: Dragon Ascent
  type: flying
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [lethal]
  changes: [{who: user, stats: {defence: -1, special-defence: -1}}]

- id: drill-peck
  name: Drill Peck
  type: flying
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]

- id: feather-dance
  name: Feather Dance
  type: flying
  category: support
  accuracy: [beauty, perform]
  changes: [{stats: {strength: -2}}]

- id: floaty-fall
  name: Floaty Fall
  type: flying
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  needs: not-final-stage
  inflicts: [{condition: flinched, chance: 3}]

- id: fly
  name: Fly
  type: flying
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [charge]
  charging: airborne

- id: gust
  name: Gust
  type: flying
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]

- id: hurricane
  name: Hurricane
  type: flying
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 2
  tags: [lethal]
  accuracy_in: {rain: 0, typhoon: 0}
  reaches: [airborne]
  inflicts: [{condition: confused, chance: 3}]

- id: mirror-move
  name: Mirror Move
  type: flying
  category: support
  accuracy: [will, channel]
  effects: [{borrows: last-damaging}]

- id: oblivion-wing
  name: Oblivion Wing
  type: flying
  category: special
  power: 4
  damage: special
  accuracy: [special, channel]
  tags: [lethal, high-critical]

- id: peck
  name: Peck
  type: flying
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: pluck
  name: Pluck
  type: flying
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{item: eat}]

- id: roost
  name: Roost
  type: flying
  category: support
  accuracy: [insight, nature]
  target: user
  tags: [basic-heal]
  effects: [{condition: roosting}]

- id: sky-attack
  name: Sky Attack
  type: flying
  category: physical
  power: 6
  damage: strength
  accuracy: [strength, brawl]
  accuracy_penalty: 1
  tags: [lethal, high-critical, charge]
  inflicts: [{condition: flinched, chance: 3}]

- id: sky-drop
  name: Sky Drop
  type: flying
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [charge]
  bonus: [{damage: -20, if: {target_type: [flying]}}]
  charging: carrying
  gm: [carry-target]
  gm_cost: true

- id: tailwind
  name: Tailwind
  type: flying
  category: support
  accuracy: [insight, nature]
  target: battlefield
  effects: [{who: allies, condition: tailwind}]

- id: wing-attack
  name: Wing Attack
  type: flying
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

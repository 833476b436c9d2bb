# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: blast-burn
  name: Blast Burn
  type: fire
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  tags: [lethal, recharge]

- id: blaze-kick
  name: Blaze Kick
  type: fire
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [high-critical]
  inflicts: [{condition: burn-2, chance: 2}]

- id: blue-flare
  name: Blue Flare
  type: fire
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 2
  inflicts: [{condition: burn-3, chance: 2}]

- id: burn-up
  name: Burn Up
  type: fire
  category: special
  power: 7
  damage: special
  accuracy: [will, channel]
  tags: [lethal]
  effects:
    - {who: user, loses_type: fire}
    - {who: user, condition: burnt-out}

- id: ember
  name: Ember
  type: fire
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: burn-1, chance: 1}]

- id: eruption
  name: Eruption
  type: fire
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  target: all-foes
  tags: [lethal]
  bonus: [{dice: -1, per: missing-hp, most: 5}]

- id: fiery-dance
  name: Fiery Dance
  type: fire
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, perform]
  changes: [{who: user, stats: {special: 1}, chance: 5}]

- id: fire-blast
  name: Fire Blast
  type: fire
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 2
  tags: [lethal]
  inflicts: [{condition: burn-3, chance: 3}]

- id: fire-fang
  name: Fire Fang
  type: fire
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  inflicts: [{condition: flinched, chance: 2}, {condition: burn-1, chance: 2}]

- id: fire-lash
  name: Fire Lash
  type: fire
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{stats: {defence: -1}}]

- id: fire-pledge
  name: Fire Pledge
  type: fire
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: battlefield-and-area
  effects: [{field: sea-of-fire}]

- id: fire-punch
  name: Fire Punch
  type: fire
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [fist]
  inflicts: [{condition: burn-2, chance: 1}]

- id: fire-spin
  name: Fire Spin
  type: fire
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 2
  effects: [{condition: bound}]

- id: flame-burst
  name: Flame Burst
  type: fire
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  effects: [{who: two-other-foes, dice: 1, dice_type: fire}]

- id: flame-charge
  name: Flame Charge
  type: fire
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{who: user, stats: {dexterity: 1}}]

- id: flame-wheel
  name: Flame Wheel
  type: fire
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: burn-1, chance: 1}]

- id: flamethrower
  name: Flamethrower
  type: fire
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: burn-2, chance: 1}]

- id: flare-blitz
  name: Flare Blitz
  type: fire
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]
  inflicts: [{condition: burn-3, chance: 1}]

- id: fusion-flare
  name: Fusion Flare
  type: fire
  category: special
  power: 4
  damage: special
  accuracy: [special, channel]
  tags: [lethal]
  bonus: [{dice: 4, if: {used: fusion-bolt}}]

- id: heat-crash
  name: Heat Crash
  type: fire
  category: physical
  power: 2
  damage: strength
  accuracy: [strength, brawl]
  bonus: [{dice: 1, per: weight-lead, most: 4}]
  tags: [by-weight]

- id: heat-wave
  name: Heat Wave
  type: fire
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 1
  target: all-foes
  inflicts: [{condition: burn-1, chance: 1}]

- id: incinerate
  name: Incinerate
  type: fire
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  effects: [{if: {is: target-holds-berry}, item: lose}]

- id: inferno
  name: Inferno
  type: fire
  category: special
  power: 4
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 3
  tags: [lethal]
  inflicts: [{condition: burn-3}]

- id: lava-plume
  name: Lava Plume
  type: fire
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: area
  inflicts: [{condition: burn-1, chance: 3}]

- id: magma-storm
  name: Magma Storm
  type: fire
  category: special
  power: 4
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 2
  effects: [{condition: bound-tightly}]

- id: mind-blown
  name: Mind Blown
  type: fire
  category: special
  power: 6
  damage: special
  accuracy: [insight, channel]
  target: area
  tags: [recoil]

- id: mystical-fire
  name: Mystical Fire
  type: fire
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {special: -1}}]

- id: overheat
  name: Overheat
  type: fire
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  tags: [lethal]
  changes: [{who: user, stats: {special: -2}}]

- id: pyro-ball
  name: Pyro Ball
  type: fire
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, channel]
  accuracy_penalty: 1
  inflicts: [{condition: burn-2, chance: 1}]

- id: sacred-fire
  name: Sacred Fire
  type: fire
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, channel]
  tags: [lethal]
  inflicts: [{condition: burn-3, chance: 5}]

- id: searing-shot
  name: Searing Shot
  type: fire
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  target: all-foes
  tags: [lethal]
  inflicts: [{condition: burn-2, chance: 3}]

- id: sizzly-slide
  name: Sizzly Slide
  type: fire
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  needs: not-final-stage
  inflicts: [{condition: burn-1}]

- id: sunny-day
  name: Sunny Day
  type: fire
  category: support
  accuracy: [special, nature]
  target: battlefield
  effects: [{unless: {field: [night, indoors]}, field: sun}]

- id: v-create
  name: V-create
  type: fire
  category: physical
  power: 7
  damage: strength
  accuracy: [strength, brawl]
  changes: [{who: user, stats: {dexterity: -1, defence: -1, special-defence: -1}}]

- id: will-o-wisp
  name: Will-O-Wisp
  type: fire
  category: support
  accuracy: [dexterity, channel]
  accuracy_penalty: 2
  inflicts: [{condition: burn-1}]

# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: astonish
  name: Astonish
  type: ghost
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

- id: confuse-ray
  name: Confuse Ray
  type: ghost
  category: support
  accuracy: [insight, nature]
  inflicts: [{condition: confused}]

- id: curse
  name: Curse
  type: ghost
  category: support
  accuracy: [will, channel]
  effects: [{condition: cursed}, {who: user, dice: half-hp}]

- id: curse-non-ghost-user
  name: Curse (Non-Ghost User)
  same_as: curse
  type: ghost
  category: support
  accuracy: [will, channel]
  target: user
  forbids: {user_type: [ghost]}
  changes: [{stats: {strength: 1, defence: 1, dexterity: -1}}]

- id: destiny-bond
  name: Destiny Bond
  type: ghost
  category: support
  accuracy: [will, channel]
  target: user
  effects: [{condition: destiny-bound}]

- id: grudge
  name: Grudge
  type: ghost
  category: support
  accuracy: [will, channel]
  tags: [user-faints]
  effects: [{will_to: 0}]
  gm: [loyalty-rolls]

- id: hex
  name: Hex
  type: ghost
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  bonus: [{dice: 2, if: {target: [ailment]}}]

- id: lick
  name: Lick
  type: ghost
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: paralysed, chance: 3}]

- id: moongeist-beam
  name: Moongeist Beam
  type: ghost
  category: special
  power: 4
  damage: special
  accuracy: [special, channel]
  tags: [lethal, ignores-immunity, ignores-abilities, ignores-shields, ignores-screens, unclashable]

- id: night-shade
  name: Night Shade
  type: ghost
  category: special
  accuracy: [insight, channel]
  tags: [ignores-defences]
  damage_from: rank

- id: nightmare
  name: Nightmare
  type: ghost
  category: support
  accuracy: [will, channel]
  requires: {target: [sleep]}
  effects:
    - {hurts: 1}
    - {condition: nightmare}

- id: ominous-wind
  name: Ominous Wind
  type: ghost
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  changes: [{who: user, stats: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}, chance: 1}]

- id: phantom-force
  name: Phantom Force
  type: ghost
  category: physical
  power: 3
  damage: strength
  accuracy: [strength, brawl]
  tags: [charge, destroys-shields]
  charging: vanished

- id: poltergeist
  name: Poltergeist
  type: ghost
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, stealth]
  requires: {is: target-has-items}

- id: shadow-ball
  name: Shadow Ball
  type: ghost
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {special-defence: -1}, chance: 1}]

- id: shadow-bone
  name: Shadow Bone
  type: ghost
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{stats: {defence: -1}, chance: 2}]

- id: shadow-claw
  name: Shadow Claw
  type: ghost
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [high-critical]

- id: shadow-force
  name: Shadow Force
  type: ghost
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [lethal, charge, destroys-shields, lasting-wound]
  charging: vanished

- id: shadow-punch
  name: Shadow Punch
  type: ghost
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [fist, never-fail]

- id: spectral-thief
  name: Spectral Thief
  type: ghost
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{when: [strikes], moves_changes: steal-raised}]

- id: spirit-shackle
  name: Spirit Shackle
  type: ghost
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{condition: blocked}]

- id: spite
  name: Spite
  type: ghost
  category: support
  accuracy: [will, intimidate]
  effects: [{will_to: 1}]

- id: trick-or-treat
  name: Trick-or-Treat
  type: ghost
  category: support
  accuracy: [will, allure]
  effects: [{adds_type: ghost, stays: true}]

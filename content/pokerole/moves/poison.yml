# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: acid
  name: Acid
  type: poison
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  changes: [{stats: {special-defence: -1}, chance: 1}]

- id: acid-armor
  name: Acid Armor
  type: poison
  category: support
  accuracy: [special, nature]
  target: user
  changes: [{stats: {defence: 2}}]

- id: acid-spray
  name: Acid Spray
  type: poison
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {special: -2}}]

- id: belch
  name: Belch
  type: poison
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  requires: {is: has-eaten}

- id: clear-smog
  name: Clear Smog
  type: poison
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [never-fail]
  effects: [{resets: all}]

- id: coil
  name: Coil
  type: poison
  category: support
  accuracy: [tough, intimidate]
  target: user
  changes: [{stats: {strength: 1, defence: 1, accuracy: 1}}]

- id: cross-poison
  name: Cross Poison
  type: poison
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [high-critical]
  inflicts: [{condition: poisoned, chance: 1}]

- id: gastro-acid
  name: Gastro Acid
  type: poison
  category: support
  accuracy: [special, channel]
  effects: [{condition: suppressed}]

- id: gunk-shot
  name: Gunk Shot
  type: poison
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  accuracy_penalty: 2
  tags: [ranged]
  inflicts: [{condition: poisoned, chance: 3}]

- id: poison-fang
  name: Poison Fang
  type: poison
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: badly-poisoned, chance: 5}]

- id: poison-gas
  name: Poison Gas
  type: poison
  category: support
  accuracy: [special, channel]
  accuracy_penalty: 1
  target: all-foes
  inflicts: [{condition: poisoned}]

- id: poison-jab
  name: Poison Jab
  type: poison
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: poisoned, chance: 3}]

- id: poison-powder
  name: Poison Powder
  type: poison
  category: support
  accuracy: [special, channel]
  accuracy_penalty: 2
  inflicts: [{condition: poisoned}]

- id: poison-sting
  name: Poison Sting
  type: poison
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, channel]
  tags: [ranged]
  inflicts: [{condition: poisoned, chance: 3}]

- id: poison-tail
  name: Poison Tail
  type: poison
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [high-critical]
  inflicts: [{condition: poisoned, chance: 1}]

- id: purify
  name: Purify
  type: poison
  category: support
  accuracy: [special, nature]
  effects:
    - {who: user, if: {target: [ailment]}, unless: {target_ability: [comatose]}, heals: 1}
    - {cures: [ailment]}

- id: sludge
  name: Sludge
  type: poison
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: poisoned, chance: 3}]

- id: sludge-bomb
  name: Sludge Bomb
  type: poison
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: poisoned, chance: 3}]

- id: sludge-wave
  name: Sludge Wave
  type: poison
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: area
  inflicts: [{condition: poisoned, chance: 1}]

- id: smog
  name: Smog
  type: poison
  category: special
  power: 1
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 2
  inflicts: [{condition: poisoned, chance: 4}]

- id: toxic
  name: Toxic
  type: poison
  category: support
  accuracy: [special, channel]
  accuracy_penalty: 1
  inflicts: [{condition: badly-poisoned}]

- id: toxic-spikes
  name: Toxic Spikes
  type: poison
  category: support
  accuracy: [dexterity, stealth]
  target: battlefield
  effects: [{who: foes, condition: toxic-spikes}]

- id: toxic-thread
  name: Toxic Thread
  type: poison
  category: support
  accuracy: [dexterity, channel]
  changes: [{stats: {dexterity: -1}}]
  inflicts: [{condition: poisoned}]

- id: venom-drench
  name: Venom Drench
  type: poison
  category: support
  accuracy: [special, channel]
  target: all-foes
  effects:
    - {if: {target: [poison]}, stats: {strength: -1, special: -1, dexterity: -1}}
    - {unless: {target: [poison]}, condition: drenched}

- id: venoshock
  name: Venoshock
  type: poison
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  bonus: [{dice: 2, if: {target: [poison]}}]

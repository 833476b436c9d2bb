# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: aura-wheel
  name: Aura Wheel
  type: electric
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{who: user, stats: {dexterity: 1}}]
  text: The user gets Dexterity +1. It is a Dark move while the user is [hangry](condition:hangry).

- id: bolt-beak
  name: Bolt Beak
  type: electric
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 2, if: {is: target-not-acted}}]

- id: bolt-strike
  name: Bolt Strike
  type: electric
  category: physical
  power: 6
  damage: strength
  accuracy: [strength, brawl]
  accuracy_penalty: 2
  inflicts: [{condition: paralysed, chance: 2}]

- id: buzzy-buzz
  name: Buzzy Buzz
  type: electric
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  needs: not-final-stage
  inflicts: [{condition: paralysed}]

- id: charge
  name: Charge
  type: electric
  category: support
  accuracy: [insight, nature]
  target: user
  effects: [{condition: charged}]

- id: charge-beam
  name: Charge Beam
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 1
  changes: [{who: user, stats: {special: 1}, chance: 5}]

- id: discharge
  name: Discharge
  type: electric
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: area
  inflicts: [{condition: paralysed, chance: 3}]

- id: eerie-impulse
  name: Eerie Impulse
  type: electric
  category: support
  accuracy: [insight, nature]
  changes: [{stats: {special: -2}}]

- id: electric-terrain
  name: Electric Terrain
  type: electric
  category: support
  accuracy: [insight, nature]
  target: battlefield
  effects: [{field: electric-terrain}]

- id: electrify
  name: Electrify
  type: electric
  category: support
  accuracy: [insight, nature]
  effects: [{condition: electrified}]

- id: electro-ball
  name: Electro Ball
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  bonus: [{dice: 1, per: dexterity-lead, most: 4}]

- id: electroweb
  name: Electroweb
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  changes: [{stats: {dexterity: -1}}]

- id: fusion-bolt
  name: Fusion Bolt
  type: electric
  category: physical
  power: 4
  damage: strength
  accuracy: [strength, channel]
  tags: [lethal]
  bonus: [{dice: 4, if: {used: fusion-flare}}]

- id: ion-deluge
  name: Ion Deluge
  type: electric
  category: support
  accuracy: [insight, nature]
  target: battlefield
  effects: [{field: ion-deluge}]

- id: magnet-rise
  name: Magnet Rise
  type: electric
  category: support
  accuracy: [insight, nature]
  target: user
  effects: [{condition: levitating}]

- id: magnetic-flux
  name: Magnetic Flux
  type: electric
  category: support
  accuracy: [insight, nature]
  target: user-and-allies
  changes: [{who: user, stats: {defence: 1, special-defence: 1}}]
  effects: [{if: {target_type: [electric, steel]}, stats: {defence: 1, special-defence: 1}}]

- id: nuzzle
  name: Nuzzle
  type: electric
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: paralysed}]

- id: overdrive
  name: Overdrive
  type: electric
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, perform]
  target: all-foes
  tags: [sound]

- id: parabolic-charge
  name: Parabolic Charge
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: area
  effects: [{who: user, heals: half-hit}]

- id: pika-papow
  name: Pika Papow
  type: electric
  category: special
  damage: special
  damage_extra: happiness
  accuracy: [dexterity, channel]
  needs: not-final-stage

- id: plasma-fists
  name: Plasma Fists
  type: electric
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [fist]
  effects: [{who: user, condition: ionised}]

- id: shock-wave
  name: Shock Wave
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [never-fail]

- id: spark
  name: Spark
  type: electric
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: paralysed, chance: 3}]

- id: thunder
  name: Thunder
  type: electric
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 2
  tags: [lethal]
  accuracy_in: {sun: 3, harsh-sun: 3, rain: 0, typhoon: 0}
  reaches: [airborne]
  inflicts: [{condition: paralysed, chance: 3}]

- id: thunder-fang
  name: Thunder Fang
  type: electric
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 2}, {condition: paralysed, chance: 2}]

- id: thunder-punch
  name: Thunder Punch
  type: electric
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [fist]
  inflicts: [{condition: paralysed, chance: 1}]

- id: thunder-shock
  name: Thunder Shock
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: paralysed, chance: 1}]

- id: thunder-wave
  name: Thunder Wave
  type: electric
  category: support
  accuracy: [insight, nature]
  accuracy_penalty: 1
  inflicts: [{condition: paralysed}]

- id: thunderbolt
  name: Thunderbolt
  type: electric
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: paralysed, chance: 1}]

- id: volt-switch
  name: Volt Switch
  type: electric
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [switcher]

- id: volt-tackle
  name: Volt Tackle
  type: electric
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]
  inflicts: [{condition: paralysed, chance: 1}]

- id: wild-charge
  name: Wild Charge
  type: electric
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [recoil]

- id: zap-cannon
  name: Zap Cannon
  type: electric
  category: special
  power: 5
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 3
  tags: [lethal]
  inflicts: [{condition: paralysed}]

- id: zing-zap
  name: Zing Zap
  type: electric
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

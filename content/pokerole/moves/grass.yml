# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: absorb
  name: Absorb
  type: grass
  category: special
  power: 1
  damage: special
  accuracy: [dexterity, channel]
  tags: [leech]

- id: apple-acid
  name: Apple Acid
  type: grass
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {special-defence: -1}}]

- id: aromatherapy
  name: Aromatherapy
  type: grass
  category: support
  accuracy: [insight, nature]
  target: user-and-allies
  effects: [{cures: [burn, frozen, paralysed, poison, sleep]}]

- id: branch-poke
  name: Branch Poke
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: bullet-seed
  name: Bullet Seed
  type: grass
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged, successive]

- id: cotton-guard
  name: Cotton Guard
  type: grass
  category: support
  accuracy: [insight, channel]
  target: user
  changes: [{stats: {defence: 3}}]

- id: cotton-spore
  name: Cotton Spore
  type: grass
  category: support
  accuracy: [insight, channel]
  changes: [{stats: {dexterity: -2}}]

- id: drum-beating
  name: Drum Beating
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, perform]
  changes: [{stats: {dexterity: -1}}]

- id: energy-ball
  name: Energy Ball
  type: grass
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {special-defence: -1}, chance: 1}]

- id: forests-curse
  name: Forest's Curse
  type: grass
  category: support
  accuracy: [will, nature]
  effects: [{adds_type: grass, stays: true}]

- id: frenzy-plant
  name: Frenzy Plant
  type: grass
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  tags: [recharge]

- id: giga-drain
  name: Giga Drain
  type: grass
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  tags: [leech]

- id: grass-knot
  name: Grass Knot
  type: grass
  category: special
  power: 1
  damage: special
  accuracy: [dexterity, channel]
  bonus: [{dice: 1, per: target-weight, most: 4}]
  tags: [by-weight]

- id: grass-pledge
  name: Grass Pledge
  type: grass
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: battlefield-and-area
  changes: [{stats: {dexterity: -1}}]

- id: grass-whistle
  name: Grass Whistle
  type: grass
  category: support
  accuracy: [special, perform]
  accuracy_penalty: 3
  tags: [sound]
  inflicts: [{condition: asleep}]

- id: grassy-terrain
  name: Grassy Terrain
  type: grass
  category: support
  accuracy: [special, nature]
  target: battlefield
  will: 1
  effects: [{field: grassy-terrain}]

- id: grav-apple
  name: Grav Apple
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, channel]
  tags: [ranged]
  changes: [{stats: {defence: -1}}]

- id: horn-leech
  name: Horn Leech
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [leech]

- id: ingrain
  name: Ingrain
  type: grass
  category: support
  accuracy: [special, nature]
  target: user
  effects: [{condition: rooted}]
  will: 1

- id: leaf-blade
  name: Leaf Blade
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [lethal, high-critical]

- id: leaf-storm
  name: Leaf Storm
  type: grass
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  changes: [{who: user, stats: {special: -2}}]

- id: leaf-tornado
  name: Leaf Tornado
  type: grass
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  accuracy_penalty: 1
  changes: [{stats: {accuracy: -1}, chance: 5}]

- id: leafage
  name: Leafage
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged]

- id: leech-seed
  name: Leech Seed
  type: grass
  category: support
  accuracy: [special, nature]
  accuracy_penalty: 1
  will: 1
  bonus: [{fails: true, if: {target_type: [grass]}}]
  effects: [{condition: seeded}]

- id: magical-leaf
  name: Magical Leaf
  type: grass
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [never-fail]

- id: mega-drain
  name: Mega Drain
  type: grass
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [leech]

- id: needle-arm
  name: Needle Arm
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

- id: petal-blizzard
  name: Petal Blizzard
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  target: area

- id: petal-dance
  name: Petal Dance
  type: grass
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  target: random-foe
  tags: [rampage]

- id: power-whip
  name: Power Whip
  type: grass
  category: physical
  power: 5
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2

- id: razor-leaf
  name: Razor Leaf
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  target: all-foes
  tags: [ranged, high-critical]

- id: sappy-seed
  name: Sappy Seed
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [special, brawl]
  accuracy_penalty: 1
  needs: not-final-stage
  effects: [{condition: sapped}]

- id: seed-bomb
  name: Seed Bomb
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged]

- id: seed-flare
  name: Seed Flare
  type: grass
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  tags: [lethal]
  changes: [{stats: {special-defence: -2}, chance: 4}]

- id: sleep-powder
  name: Sleep Powder
  type: grass
  category: support
  accuracy: [special, nature]
  accuracy_penalty: 2
  inflicts: [{condition: asleep}]

- id: snap-trap
  name: Snap Trap
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, stealth]
  effects: [{condition: blocked, rounds: 4}]

- id: solar-beam
  name: Solar Beam
  type: grass
  category: special
  power: 5
  damage: special
  accuracy: [special, channel]
  tags: [charge]
  charge_in: {sun: 0, harsh-sun: 0, rain: 2, typhoon: 2, sandstorm: 2, hail: 2}

- id: solar-blade
  name: Solar Blade
  type: grass
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [charge]
  charge_in: {sun: 0, harsh-sun: 0, rain: 2, typhoon: 2, sandstorm: 2, hail: 2}

- id: spore
  name: Spore
  type: grass
  category: support
  accuracy: [special, nature]
  inflicts: [{condition: asleep}]

- id: strength-sap
  name: Strength Sap
  type: grass
  category: support
  accuracy: [insight, nature]
  effects:
    - {who: user, heals: target-strength}
    - {stats: {strength: -1}}

- id: stun-spore
  name: Stun Spore
  type: grass
  category: support
  accuracy: [special, nature]
  accuracy_penalty: 2
  inflicts: [{condition: paralysed}]

- id: synthesis
  name: Synthesis
  type: grass
  category: support
  accuracy: [special, nature]
  target: user
  tags: [basic-heal]
  will: 1
  effects:
    - {unless: {field: [sun, harsh-sun, rain, sandstorm, hail, typhoon]}, heals: basic}
    - {if: {field: [sun, harsh-sun]}, heals: complete}
    - {if: {field: [rain, sandstorm, hail]}, heals: 1}

- id: trop-kick
  name: Trop Kick
  type: grass
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{stats: {strength: -1}}]

- id: vine-whip
  name: Vine Whip
  type: grass
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: wood-hammer
  name: Wood Hammer
  type: grass
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]

- id: worry-seed
  name: Worry Seed
  type: grass
  category: support
  accuracy: [special, nature]
  effects: [{new_ability: insomnia}, {if: {target_ability: [insomnia]}, condition: worried, cures: [sleep]}]

# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: air-lock
  name: Air Lock
  always: [{who: everyone, mutes: [sun, rain, sandstorm, hail, harsh-sun, typhoon, strong-winds], bars: [weather]}]

- id: chlorophyll
  name: Chlorophyll
  always: [{if: {field: [sun, harsh-sun]}, stats: {dexterity: 2}}]

- id: cloud-nine
  name: Cloud Nine
  always: [{mutes: [sun, rain, sandstorm, hail]}]

- id: delta-stream
  name: Delta Stream
  effects: [{when: [enters], field: strong-winds, while_out: true}]

- id: desolate-land
  name: Desolate Land
  effects: [{when: [enters], field: harsh-sun, while_out: true}]

- id: drizzle
  name: Drizzle
  effects: [{when: [enters], field: rain, while_out: true}]

- id: drought
  name: Drought
  effects: [{when: [enters], field: sun, while_out: true}]

- id: dry-skin
  name: Dry Skin
  always: [{against: [{types: [fire], damage: 1}, {types: [water], fails: true}]}]
  effects: [{when: [blocks], heals: 1}, {when: [round-ends], if: {field: [sun, harsh-sun]}, hurts: 1}]

- id: electric-surge
  name: Electric Surge
  effects: [{when: [enters], field: electric-terrain}]

- id: flower-gift
  name: Flower Gift
  fixed: true
  always: [{who: allies, if: {field: [sun, harsh-sun]}, stats: {strength: 2, special-defence: 2}}]

- id: forecast
  name: Forecast
  effects:
    - {when: [enters, field-changes], unless: {field: [strong-winds]}, takes_type: weather}
    - {when: [field-changes], if: {field: [strong-winds]}, becomes: [normal]}

- id: grass-pelt
  name: Grass Pelt
  always: [{if: {field: [grassy-terrain]}, stats: {defence: 2}}]

- id: grassy-surge
  name: Grassy Surge
  effects: [{when: [enters], field: grassy-terrain}]

- id: heliophobia
  name: Heliophobia
  text: If your game has New Moon weather, it gives the user 1 HP as each round ends.
  effects:
    - {when: [round-ends], if: {field: [sun, harsh-sun]}, hurts: 1}
    - {when: [round-ends], unless: {field: [sun, harsh-sun]}, by_hand: true}

- id: hydration
  name: Hydration
  effects: [{when: [round-ends], if: {field: [rain, typhoon]}, cures: [ailment]}]

- id: ice-body
  name: Ice Body
  always: [{unharmed_by: [hail]}]
  effects: [{when: [round-ends], if: {field: [hail]}, heals: 1}]

- id: ice-cleats
  name: Ice Cleats
  always: [{if: {field: [hail]}, stats: {dexterity: 1}}]

- id: leaf-guard
  name: Leaf Guard
  always: [{if: {field: [sun, harsh-sun]}, prevents: [ailment]}]

- id: mimicry
  name: Mimicry
  text: While a terrain lasts, its type stands in for the user's first type.
  effects: [{when: [enters, field-changes], by_hand: true}]

- id: misty-surge
  name: Misty Surge
  effects: [{when: [enters], field: misty-terrain}]

- id: overcoat
  name: Overcoat
  always: [{unharmed_by: [weather]}]

- id: phototroph
  name: Phototroph
  text: Without sun the user may still take 1 HP, five times a day, but never in rain or under a New Moon.
  effects:
    - {when: [round-ends], if: {field: [sun, harsh-sun]}, heals: 1}
    - {when: [round-ends], unless: {field: [sun, harsh-sun, rain, typhoon]}, by_hand: true}

- id: primordial-sea
  name: Primordial Sea
  effects: [{when: [enters], field: typhoon, while_out: true}]

- id: psychic-surge
  name: Psychic Surge
  effects: [{when: [enters], field: psychic-terrain}]

- id: rain-dish
  name: Rain Dish
  effects: [{when: [round-ends], if: {field: [rain, typhoon]}, heals: 1}]

- id: sand-force
  name: Sand Force
  always: [{if: {field: [sandstorm]}, moves: [{types: [ground, rock, steel], dice: 1}]}, {unharmed_by: [sandstorm]}]

- id: sand-rush
  name: Sand Rush
  always: [{if: {field: [sandstorm]}, stats: {dexterity: 1}}, {unharmed_by: [sandstorm]}]

- id: sand-spit
  name: Sand Spit
  effects: [{when: [hit], if: {move: {that: [contact]}}, field: sandstorm, rounds: 4}]

- id: sand-stream
  name: Sand Stream
  effects: [{when: [enters], field: sandstorm, while_out: true}]

- id: sand-veil
  name: Sand Veil
  always: [{if: {field: [sandstorm]}, stats: {evasion: 1}}, {unharmed_by: [sandstorm]}]

- id: shadow-dance
  name: Shadow Dance
  text: If your game has New Moon weather, it gives the user 1 more Dexterity.
  effects: [{when: [enters], by_hand: true}]

- id: sleet
  name: Sleet
  text: Deal 1 more damage to everyone whom the hail has hurt.
  effects: [{when: [round-ends], if: {field: [hail]}, by_hand: true}]

- id: slush-rush
  name: Slush Rush
  always: [{if: {field: [hail]}, stats: {dexterity: 1}}, {unharmed_by: [hail]}]

- id: snow-cloak
  name: Snow Cloak
  always: [{if: {field: [hail]}, stats: {evasion: 1}}, {unharmed_by: [hail]}]

- id: snow-warning
  name: Snow Warning
  effects: [{when: [enters], field: hail, while_out: true}]

- id: solar-power
  name: Solar Power
  always: [{if: {field: [sun, harsh-sun]}, stats: {special: 2}}]
  effects: [{when: [round-ends], if: {field: [sun, harsh-sun]}, hurts: 1}]

- id: speed-swap
  name: Speed Swap
  effects: [{when: [enters], field: trick-room, while_out: true}]

- id: supercell
  name: Supercell
  text: If your game has New Moon weather, count it as rain for this ability.
  always: [{if: {field: [rain, typhoon]}, stats: {special: 1}}]
  effects: [{when: [enters], by_hand: true}]

- id: surge-surfer
  name: Surge Surfer
  always: [{if: {field: [electric-terrain]}, stats: {dexterity: 2}}]

- id: swift-swim
  name: Swift Swim
  always: [{if: {field: [rain, typhoon]}, stats: {dexterity: 2}}]

- id: vaporization
  name: Vaporization
  text: Take away any field that a Water move has just set.
  always: [{who: everyone, moves: [{categories: [physical, special, support], types: [water], fails: true}]}]
  effects:
    - {when: [round-ends], who: everyone, if: {target_type: [water]}, hurts: 1}
    - {when: [field-changes], by_hand: true}

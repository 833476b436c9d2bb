# yaml-language-server: $schema=../../../schemas/examples.schema.json
- id: force-for-chance
  name: More dice, and no burn
  about: ["ruling:abilities-that-may"]
  rules: reactions
  given:
    allies:
      - id: darmanitan
        hp: 10
        ability: sheer-force
        attributes: &even {strength: 2, dexterity: 2, vitality: 2, special: 2, insight: 2, cute: 2}
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: darmanitan, move: ember, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {eevee: 6}, conditions: {eevee: []}}

- id: swimming-in-a-typhoon
  name: A swimmer in a typhoon
  about: ["ruling:abilities-in-extreme-weather"]
  rules: reactions
  given:
    fields: [typhoon]
    allies: [{id: horsea, hp: 10, ability: swift-swim, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: horsea, pass: true}
  expect: {stats: {horsea: {dexterity: 4}}}

- id: absorbed-ember
  name: No damage, and no burn
  about: ["ruling:absorbed-moves"]
  rules: reactions
  given:
    allies: [{id: torchic, hp: 10, attributes: *even}]
    foes: [{id: vulpix, hp: 10, ability: flash-fire, attributes: *even}]
  steps:
    - {who: torchic, move: ember, unanswered: true, rolls: [4, 1]}
  expect: {health: {vulpix: 10}, conditions: {vulpix: [fired-up]}}

- id: keen-but-wide
  name: A keen eye still misses
  about: ["ruling:keen-eye"]
  rules: reactions
  given:
    allies: [{id: sentret, hp: 10, ability: keen-eye, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: sentret, move: super-fang, unanswered: true, rolls: [4, 1]}
  expect: {health: {eevee: 10}}

- id: strongest-grows
  name: The highest attribute rises
  about: ["ruling:beast-boost"]
  rules: reactions
  given:
    allies: [{id: poipole, hp: 10, ability: beast-boost, attributes: {strength: 2, dexterity: 2, special: 3}}]
    foes: [{id: eevee, hp: 1, attributes: *even}, {id: abra, hp: 10, attributes: *even}]
  steps:
    - {who: poipole, move: tackle, target: eevee, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {stats: {poipole: {special: 4}}}

- id: tears-unnoticed
  name: Tears go unnoticed
  about: ["ruling:feelings"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: swinub, hp: 10, ability: oblivious, attributes: *even}]
  steps:
    - {who: eevee, move: fake-tears, unanswered: true, rolls: [4, 4]}
  expect: {stats: {swinub: {special-defence: 2}}}

- id: tangled-once
  name: Only the first attacker is slowed
  about: ["ruling:the-first-time"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}, {id: rattata, hp: 10, attributes: *even}]
    foes: [{id: diglett, hp: 10, ability: tangling-hair, attributes: *even}]
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 1]}
    - {who: rattata, move: tackle, unanswered: true, rolls: [4, 1, 4, 1]}
  expect: {stats: {eevee: {dexterity: 1}, rattata: {dexterity: 2}}}

- id: belt-after-the-roll
  name: The belt adds no die
  about: ["ruling:belt-and-orb"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, item: expert-belt, attributes: *even}]
    foes: [{id: vulpix, hp: 10, types: [fire], attributes: *even}]
  steps:
    - {who: eevee, move: water-gun, unanswered: true, rolls: [4, 1, 4, 1]}
  expect: {health: {vulpix: 7}}

# yaml-language-server: $schema=../../../schemas/examples.schema.json
- id: poison-on-the-bench
  name: Poison waits on the bench
  about: ["page:trainers#switching", "page:trainers#action", "ruling:resting-poison"]
  rules: reactions
  given:
    allies:
      - id: eevee
        hp: 10
        attributes: &even {strength: 2, dexterity: 2, vitality: 2, special: 2, insight: 2}
        wounds: 2
        conditions: [poisoned, confused]
      - {id: pidgey, hp: 10, attributes: *even, bench: true}
    foes: [{id: zubat, hp: 10, attributes: *even}]
  steps:
    - {end_round: true}
    - {who: eevee, switch: pidgey}
    - {end_round: true}
    - {who: pidgey, use: potion, target: eevee}
  expect: {round: 3, health: {eevee: 9}, conditions: {eevee: [poisoned]}, bench: [eevee]}

- id: next-one-in
  name: The next one comes in
  about: ["page:trainers#replacing", "ruling:place-in-the-order", "ruling:after-a-faint"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes:
      - {id: zubat, hp: 10, wounds: 9, attributes: *even}
      - {id: rattata, hp: 10, attributes: *even, bench: true}
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 1], expect: {over: false}}
    - {who: zubat, switch: rattata}
  expect: {turn: eevee, bench: [zubat], conditions: {rattata: [arriving]}}

- id: u-turn-onto-spikes
  name: A U-turn onto spikes
  about: ["move:u-turn", "move:spikes", "ruling:side-effects"]
  rules: reactions
  given:
    allies: [{id: sandshrew, hp: 10, attributes: *even}]
    foes:
      - {id: yanma, hp: 10, attributes: *even}
      - {id: rattata, hp: 10, attributes: *even, bench: true}
  steps:
    - {who: sandshrew, move: spikes, rolls: [4, 1]}
    - {who: yanma, move: u-turn, unanswered: true, rolls: [4, 1, 4, 4, 1]}
    - {who: yanma, switch: rattata}
  expect: {turn: rattata, health: {sandshrew: 8, yanma: 10, rattata: 9}}

- id: late-raider
  name: A raider arrives late
  about: ["page:trainers#joining"]
  rules: raid
  given:
    raiders: [{id: eevee, hp: 10, attributes: *even}]
    boss: {id: snorlax, hp: 8, stars: 2, attributes: *even}
  steps:
    - {initiative: true, rolls: [5, 2]}
    - {join: {id: pidgey, hp: 10, attributes: *even}, rolls: [3]}
    - {who: eevee, pass: true}
  expect: {order: [eevee, pidgey, snorlax], turn: snorlax}

- id: caught-leaving
  name: Caught on the way out
  about: ["ruling:pursuit"]
  rules: reactions
  given:
    allies:
      - {id: eevee, hp: 10, attributes: *even}
      - {id: pidgey, hp: 10, attributes: *even, bench: true}
    foes: [{id: rattata, hp: 10, attributes: *even, moves: [pursuit]}]
  steps:
    - {who: eevee, switch: pidgey}
    - {who: rattata, move: pursuit, unanswered: true, rolls: [4, 1, 4, 4, 4, 1]}
    - {who: eevee, switch: pidgey}
  expect: {health: {eevee: 7, pidgey: 10}, turn: rattata}

- id: let-go
  name: The binder is called back
  about: ["ruling:binding-ends"]
  rules: reactions
  given:
    allies:
      - {id: ekans, hp: 10, attributes: *even}
      - {id: rattata, hp: 10, attributes: *even, bench: true}
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: ekans, move: wrap, unanswered: true, rolls: [4, 4, 1], expect: {conditions: {eevee: [bound]}}}
    - {who: eevee, pass: true}
    - {who: ekans, switch: rattata}
  expect: {conditions: {eevee: []}}

- id: over-the-spikes
  name: Flying in over toxic spikes
  about: ["ruling:over-toxic-spikes"]
  rules: reactions
  given:
    allies: [{id: ekans, hp: 10, attributes: *even}]
    foes:
      - {id: eevee, hp: 10, attributes: *even}
      - {id: pidgey, hp: 10, types: [normal, flying], attributes: *even, bench: true}
  steps:
    - {who: ekans, move: toxic-spikes, rolls: [4, 1]}
    - {who: eevee, switch: pidgey}
  expect: {conditions: {pidgey: [toxic-spikes]}}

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

- id: sun-after-rain
  name: Sun after rain
  about: ["ruling:latest-weather"]
  rules: reactions
  given:
    allies: [{id: kyogre, hp: 10, ability: drizzle, attributes: {will: 8}}]
    foes: [{id: eevee, hp: 10, attributes: *even}, {id: vulpix, hp: 10, ability: drought, bench: true, attributes: *even}]
  steps:
    - {who: vulpix, enter: true, expect: {fields: [sun]}}
    - {who: vulpix, leave: true}
  expect: {fields: [rain]}

- id: second-of-two
  name: The die picks the second foe
  about: ["ruling:whom-to-copy"]
  rules: reactions
  given:
    allies: [{id: pichu, hp: 10, attributes: *even}, {id: ditto, hp: 10, ability: imposter, bench: true, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}, {id: machop, hp: 10, attributes: {strength: 4}}]
  steps:
    - {who: ditto, enter: true, rolls: [2]}
  expect: {stats: {ditto: {strength: 4}}}

- id: contrary-but-numb
  name: Paralysis still slows it
  about: ["ruling:handicaps-are-no-changes"]
  rules: reactions
  given:
    allies: [{id: inkay, hp: 10, ability: contrary, conditions: [paralysed], attributes: {dexterity: 3}}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: inkay, pass: true}
  expect: {stats: {inkay: {dexterity: 1}}}

- id: rage-through-the-shell
  name: Dragon Rage still does 2
  about: ["ruling:set-damage-stays-set"]
  rules: reactions
  given:
    allies: [{id: dratini, hp: 10, skills: {perform: 1}, attributes: *even}]
    foes: [{id: chespin, hp: 10, ability: bulletproof, attributes: *even}]
  steps:
    - {who: dratini, move: dragon-rage, unanswered: true, rolls: [4, 4]}
  expect: {health: {chespin: 8}}

- id: swapped-awake
  name: Woken by a swap
  about: ["ruling:a-new-ability"]
  rules: reactions
  given:
    allies: [{id: drowzee, hp: 10, ability: insomnia, attributes: *even, skills: {perform: 2}}]
    foes: [{id: eevee, hp: 10, ability: run-away, conditions: [asleep], attributes: *even}]
  steps:
    - {who: drowzee, move: skill-swap, unanswered: true, rolls: [4, 4]}
  expect: {conditions: {eevee: []}}

- id: growl-at-two
  name: A growl at two foes
  about: ["ruling:bounced-for-one"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: natu, hp: 10, ability: magic-bounce, attributes: *even}, {id: abra, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: growl-cute, unanswered: true, rolls: [4, 4]}
  expect: {stats: {eevee: {strength: 1}, natu: {strength: 2}, abra: {strength: 1}}}

- id: hotter-and-hotter
  name: Hotter with each flame
  about: ["ruling:every-time"]
  rules: reactions
  given:
    allies: [{id: emolga, hp: 10, ability: blaze-boost, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: emolga, move: ember, unanswered: true, rolls: [1, 1, 1]}
    - {end_round: true}
    - {who: emolga, move: ember, unanswered: true, rolls: [1, 1, 1, 1]}
  expect: {stats: {emolga: {special: 4}}}

- id: stung-by-a-friend
  name: Stung by a friend
  about: ["ruling:whoever-touches"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}, {id: nidoran, hp: 10, ability: poison-point, attributes: *even}]
    foes: [{id: machop, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: tackle, target: nidoran, unanswered: true, rolls: [4, 1, 4, 1, 6, 1, 1]}
  expect: {conditions: {eevee: [poisoned]}}

- id: last-becomes-first
  name: The last becomes the first
  about: ["ruling:stalling"]
  rules: reactions
  given:
    allies: [{id: sableye, hp: 10, ability: stall, attributes: *even}]
    foes: [{id: abra, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: trick-room, unanswered: true, rolls: [4, 4]}
    - {end_round: true}
  expect: {turn: sableye}

- id: sparks-get-through
  name: The sparks get through
  about: ["ruling:any-immunity"]
  rules: reactions
  given:
    allies: [{id: phanpy, hp: 10, ability: irrelephant, attributes: *even}]
    foes: [{id: jolteon, hp: 10, ability: volt-absorb, attributes: *even}]
  steps:
    - {who: phanpy, move: thunder-shock, unanswered: true, rolls: [4, 1, 4, 4, 1]}
  expect: {health: {jolteon: 8}}

- id: a-friendly-pulse
  name: A friend's healing arrives
  about: ["ruling:help-is-not-bounced"]
  rules: reactions
  given:
    allies: [{id: chansey, hp: 10, attributes: *even}, {id: natu, hp: 10, wounds: 4, ability: magic-bounce, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: chansey, move: heal-pulse, target: natu, unanswered: true, rolls: [4, 4, 1, 1]}
  expect: {health: {natu: 9}}

- id: grazed-by-barbs
  name: A clash with barbs
  about: ["ruling:what-is-a-hit"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: ferroseed, hp: 10, ability: iron-barbs, attributes: *even}]
  steps:
    - {who: eevee, move: tackle}
    - {roll: accuracy, rolls: [4, 1]}
    - {who: ferroseed, manoeuvre: physical-clash, with: tackle}
    - {roll: outcome, rolls: [4, 4]}
  expect: {health: {eevee: 9, ferroseed: 9}}

- id: the-disguise-holds
  name: The disguise holds
  about: ["ruling:breaking-through"]
  rules: reactions
  given:
    allies: [{id: pinsir, hp: 10, ability: mold-breaker, attributes: *even}]
    foes: [{id: mimikyu, hp: 10, types: [ghost, fairy], ability: disguise, attributes: *even}]
  steps:
    - {who: pinsir, move: tackle, unanswered: true, rolls: [4, 1, 4, 4], expect: {health: {mimikyu: 10}}}
    - {end_round: true}
    - {who: pinsir, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {mimikyu: 8}}

- id: calm-again
  name: Calm again
  about: ["ruling:while-it-lasts"]
  rules: reactions
  given:
    allies: [{id: drampa, hp: 10, wounds: 5, ability: berserk, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {end_round: true, expect: {stats: {drampa: {special: 3}}}}
    - {set: {health: {drampa: 6}}}
  expect: {stats: {drampa: {special: 2}}}

- id: sun-on-a-cloud
  name: Flames in the sun
  about: ["ruling:own-weather"]
  rules: reactions
  given:
    fields: [sun]
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: psyduck, hp: 10, ability: cloud-nine, attributes: *even}]
  steps:
    - {who: eevee, move: ember, unanswered: true, rolls: [4, 1, 4, 4, 4, 1]}
  expect: {health: {psyduck: 7}}

- id: too-late-to-bolt
  name: Too late to bolt
  about: ["ruling:bolting"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes:
      - {id: golisopod, hp: 10, wounds: 5, ability: emergency-exit, attributes: *even}
      - {id: zubat, hp: 10, bench: true, attributes: *even}
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {golisopod: 3}, to_replace: []}

- id: five-will-pressed
  name: Five Will becomes two
  about: ["ruling:under-pressure"]
  rules: reactions
  given:
    allies: [{id: absol, hp: 10, ability: pressure, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: {will: 5}}]
  steps:
    - {who: absol, pass: true}
  expect: {will: {eevee: 2}}

- id: quick-but-no-stronger
  name: Quicker, but no stronger
  about: ["ruling:unaware-of-damage"]
  rules: reactions
  given:
    allies: [{id: dratini, hp: 10, skills: {perform: 1}, attributes: *even}]
    foes: [{id: wooper, hp: 10, ability: unaware, attributes: *even}]
  steps:
    - {who: dratini, move: dragon-dance, unanswered: true, rolls: [4]}
    - {end_round: true}
    - {who: dratini, move: tackle, unanswered: true, rolls: [1, 1, 4, 4, 4]}
  expect: {health: {wooper: 8}}

- id: one-of-each
  name: One foe of each gender
  about: ["ruling:many-rivals"]
  rules: reactions
  given:
    allies: [{id: shinx, hp: 10, gender: male, ability: rivalry, attributes: *even}]
    foes: [{id: eevee, hp: 10, gender: male, attributes: *even}, {id: abra, hp: 10, gender: female, attributes: *even}]
  steps:
    - {who: shinx, pass: true}
  expect: {stats: {shinx: {strength: 2}}}

- id: a-middle-stage
  name: Halfway through its evolutions
  about: ["ruling:whose-item"]
  rules: reactions
  given:
    allies: [{id: machoke, hp: 10, item: eviolite, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: machoke, pass: true}
  expect: {stats: {machoke: {defence: 3}}}

- id: dust-against-a-rock
  name: No flinch through the dust
  about: ["ruling:added-chances"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, item: kings-rock, attributes: *even}]
    foes: [{id: caterpie, hp: 10, ability: shield-dust, attributes: *even}]
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {caterpie: 8}, conditions: {caterpie: []}}

- id: deaf-to-supersonic
  name: Deaf to Supersonic
  about: ["ruling:as-printed"]
  rules: reactions
  given:
    allies: [{id: zubat, hp: 10, skills: {channel: 4}, attributes: *even}]
    foes: [{id: whismur, hp: 10, ability: soundproof, attributes: *even}]
  steps:
    - {who: zubat, move: supersonic, unanswered: true, rolls: [4, 4, 4, 4]}
  expect: {conditions: {whismur: []}}

- id: a-friendly-charm
  name: Smoke against a friend
  about: ["ruling:against-others"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}, {id: torkoal, hp: 10, ability: white-smoke, attributes: *even}]
    foes: [{id: abra, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: charm, target: torkoal, unanswered: true, rolls: [4, 4]}
  expect: {stats: {torkoal: {strength: 2}}}

# yaml-language-server: $schema=../../../schemas/examples.schema.json
- id: second-kick
  name: The second kick is lost
  about: ["ruling:later-strikes"]
  rules: raid
  given:
    raiders:
      - {id: nidoran, hp: 10, attributes: &even {strength: 2, dexterity: 2, vitality: 2, special: 2, insight: 2}}
    boss: {id: snorlax, hp: 4, stars: 3, wounds: 3, attributes: *even}
  steps:
    - {who: nidoran, move: double-kick, unanswered: true, rolls: [4, 1, 4, 1]}
    - {stance: aggressive}
    - {who: nidoran, move: double-kick, unanswered: true, rolls: [4, 4, 4, 4]}
  expect: {hp: 8, phase: 2}

- id: through-the-screen
  name: Brick Break goes through the screen
  about: ["ruling:broken-screens"]
  rules: reactions
  given:
    allies: [{id: abra, hp: 10, attributes: *even}]
    foes: [{id: machop, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: reflect, rolls: [4, 1]}
    - {who: machop, move: brick-break, unanswered: true, rolls: [4, 1, 4, 4, 4, 1, 1]}
  expect: {health: {abra: 7}, screens: {abra: {physical: 0}}}

- id: recover-mends
  name: Recover mends the wound
  about: ["ruling:recover-lethal"]
  rules: reactions
  given:
    lethal: true
    allies: [{id: scyther, hp: 10, attributes: *even}]
    foes: [{id: staryu, hp: 10, attributes: *even}]
  steps:
    - {who: scyther, move: slash, unanswered: true, rolls: [4, 1, 4, 4, 1]}
    - {who: staryu, move: recover, rolls: [4, 1]}
  expect: {health: {staryu: 10}, lethal: {staryu: 0}}

- id: poison-after-fainting
  name: Bad poison does not stop
  about: ["ruling:after-fainting"]
  rules: reactions
  given:
    lethal: true
    allies: [{id: eevee, hp: 10, wounds: 9, conditions: [badly-poisoned]}, {id: pidgey}]
    foes: [{id: zubat}]
  steps:
    - {end_round: true, expect: {out: [eevee]}}
    - {end_round: true}
  expect: {lethal: {eevee: 2}}

- id: sap-before-the-fall
  name: Strength Sap heals before it lowers
  about: ["ruling:what-moves-count"]
  rules: reactions
  given:
    allies: [{id: morelull, hp: 10, wounds: 4, attributes: *even}]
    foes: [{id: machop, hp: 10, attributes: *even}]
  steps:
    - {who: morelull, move: strength-sap, unanswered: true, rolls: [4, 1]}
  expect: {health: {morelull: 8}, stats: {machop: {strength: 1}}}

- id: punished-ability
  name: An ability's rise is punished
  about: ["ruling:every-rise"]
  rules: reactions
  given:
    allies: [{id: absol, hp: 10, attributes: *even}]
    foes: [{id: zacian, hp: 10, ability: intrepid-sword, attributes: *even}]
  steps:
    - {who: absol, move: punishment, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {zacian: 7}}

- id: head-down
  name: Head down before the charge
  about: ["ruling:charging-moves"]
  rules: reactions
  given:
    allies: [{id: squirtle, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: squirtle, move: skull-bash}
  expect: {stats: {squirtle: {defence: 3}}}

- id: copied-dance
  name: A copied dance helps the copier
  about: ["ruling:borrowed-moves"]
  rules: reactions
  given:
    allies: [{id: scyther, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: scyther, move: swords-dance, rolls: [4, 1]}
    - {who: eevee, move: copycat, rolls: [4, 1]}
  expect: {stats: {eevee: {strength: 4}}}

- id: broken-decoy
  name: The decoy takes it all
  about: ["ruling:lasting-marks"]
  rules: reactions
  given:
    allies: [{id: abra, hp: 10, attributes: *even}]
    foes: [{id: scyther, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: substitute, rolls: [4, 1]}
    - {who: scyther, move: slash, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {abra: 8}, conditions: {abra: []}}

- id: memento-remembered
  name: The fall stays, and the new ability goes
  about: ["ruling:through-a-switch"]
  rules: reactions
  given:
    allies: [{id: audino, hp: 10, attributes: *even}, {id: koffing, hp: 10, attributes: *even}]
    foes:
      - {id: machop, hp: 10, ability: guts, attributes: {strength: 4}}
      - {id: geodude, hp: 10, bench: true}
  steps:
    - {who: audino, move: simple-beam, unanswered: true, rolls: [4, 1]}
    - {who: koffing, move: memento, unanswered: true, rolls: [4, 1, 1, 1]}
    - {who: machop, switch: geodude}
  expect: {abilities: {machop: guts}, stats: {machop: {strength: 1}}}

- id: screen-after-hail
  name: Reflect outlasts the veil
  about: ["ruling:two-at-once"]
  rules: reactions
  given:
    fields: [hail]
    allies: [{id: vulpix, hp: 10, attributes: *even}, {id: abra, hp: 10, attributes: *even}]
    foes: [{id: machop, hp: 10}]
  steps:
    - {who: vulpix, move: aurora-veil, rolls: [4, 1]}
    - {who: abra, move: reflect, rolls: [4, 1]}
    - {set: {fields: []}}
  expect: {screens: {abra: {physical: 4, special: 0}}}

- id: one-last-kick
  name: One kick, called as the last
  about: ["ruling:last-hit"]
  rules: reactions
  given:
    allies: [{id: hitmontop, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: hitmontop, move: triple-kick, last: true, unanswered: true, rolls: [4, 4, 4, 4]}
  expect: {health: {eevee: 8}}

- id: empty-stomach
  name: No berry, no Belch
  about: ["ruling:a-meal-for-belch"]
  rules: reactions
  given:
    allies: [{id: grimer, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10}]
  steps:
    - {who: grimer, move: belch, refused: needs-unmet}
  expect: {health: {eevee: 10}, actions: {grimer: 0}}

- id: help-gets-through
  name: Healed behind Detect, and resting under Safeguard
  about: ["ruling:welcome-effects"]
  rules: reactions
  given:
    allies: [{id: riolu, hp: 10, wounds: 4, attributes: *even}, {id: comfey, hp: 10, attributes: *even}]
    foes: [{id: lapras, hp: 10, attributes: *even}]
  steps:
    - {who: riolu, move: detect, rolls: [4, 1]}
    - {who: comfey, move: floral-healing, rolls: [4, 1]}
    - {who: lapras, move: safeguard, rolls: [4, 1]}
    - {who: riolu, pass: true}
    - {who: comfey, pass: true}
    - {who: lapras, move: rest, rolls: [4, 4]}
  expect: {health: {riolu: 9}, guards: {riolu: [detect]}, conditions: {lapras: [resting, safeguarded]}}

- id: out-of-the-lock
  name: Switched as soon as the lock opens
  about: ["ruling:lock-runs-out"]
  rules: reactions
  given:
    allies: [{id: klefki, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}, {id: pidgey, hp: 10, attributes: *even, bench: true}]
  steps:
    - {who: klefki, move: fairy-lock, unanswered: true, rolls: [4, 1]}
    - {who: eevee, switch: pidgey, refused: barred-by-condition}
    - {end_round: true}
    - {who: eevee, switch: pidgey}
  expect: {bench: [eevee]}

- id: still-blocked
  name: Still blocked after the switch
  about: ["ruling:lasting-blocks"]
  rules: reactions
  given:
    allies: [{id: snorlax, hp: 10, attributes: *even}, {id: pidgey, hp: 10, attributes: *even, bench: true}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: snorlax, move: block, unanswered: true, rolls: [4, 1]}
    - {who: eevee, pass: true}
    - {who: snorlax, switch: pidgey}
  expect: {bench: [snorlax], conditions: {eevee: [blocked]}}

- id: web-over-a-decoy
  name: A web over a decoy
  about: ["ruling:lasting-blocks"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: spinarak, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: substitute, rolls: [4, 1]}
    - {who: spinarak, move: spider-web, unanswered: true, rolls: [4, 1]}
  expect: {conditions: {eevee: [blocked, decoyed]}}

- id: first-is-last
  name: The first acts last
  about: ["ruling:first-in-a-twisted-room"]
  rules: reactions
  given:
    allies: [{id: audino, hp: 10, attributes: {cool: 2}}, {id: snorlax, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: audino, move: after-you, target: snorlax, rolls: [4, 1]}
    - {set: {fields: [trick-room]}}
    - {end_round: true}
  expect: {order: [snorlax, audino, eevee], turn: eevee}

- id: snatched-strength
  name: Snatched Strength
  about: ["ruling:attributes-and-traits"]
  rules: reactions
  given:
    allies: [{id: sneasel, hp: 10, attributes: {strength: 2, clever: 2}}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {set: {changes: {eevee: {strength: 1}}}}
    - {who: sneasel, move: snatch, unanswered: true, rolls: [4, 1]}
  expect: {stats: {sneasel: {strength: 3}, eevee: {strength: 2}}}

- id: the-weaker-geyser
  name: The weaker geyser, by choice
  about: ["ruling:choosing-a-geyser"]
  rules: reactions
  given:
    allies: [{id: necrozma, hp: 10, attributes: {strength: 1, dexterity: 2, special: 4}}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: necrozma, move: photon-geyser-physical, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {eevee: 7}}

- id: nothing-to-send-back
  name: Nothing to send back
  about: ["ruling:a-hit-to-return"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: aron, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [1, 1]}
    - {who: aron, move: metal-burst, refused: needs-unmet}
  expect: {health: {eevee: 10}}

- id: calm-on-the-bench
  name: Calm again on the bench
  about: ["ruling:ends-on-the-bench"]
  rules: reactions
  given:
    allies: [{id: sneasel, hp: 10, attributes: {tough: 2}}]
    foes: [{id: eevee, hp: 10}, {id: geodude, hp: 10, bench: true}]
  steps:
    - {who: sneasel, move: taunt, unanswered: true, rolls: [4, 1], expect: {conditions: {eevee: [taunted]}}}
    - {who: eevee, switch: geodude}
  expect: {conditions: {eevee: []}}

- id: flames-in-the-rain
  name: The flames burn on in the rain
  about: ["ruling:pledges"]
  rules: reactions
  given:
    allies: [{id: charmander, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: charmander, move: fire-pledge, unanswered: true, rolls: [4, 1, 4, 4]}
    - {who: eevee, move: rain-dance, rolls: [4, 1]}
    - {end_round: true, rolls: [4, 4]}
  expect: {health: {charmander: 9, eevee: 7}, fields: [rain, sea-of-fire]}

- id: wide-awake
  name: Spores on Electric Terrain
  about: ["ruling:no-sleep-on-sparks"]
  rules: reactions
  given:
    allies: [{id: pikachu, hp: 10, attributes: *even}]
    foes: [{id: paras, hp: 10, attributes: *even}]
  steps:
    - {who: pikachu, move: electric-terrain, rolls: [4, 1]}
    - {who: paras, move: spore, unanswered: true, rolls: [4, 1]}
  expect: {conditions: {pikachu: []}}

- id: gambit-lost
  name: A gambit that misses
  about: ["ruling:after-the-damage"]
  rules: reactions
  given:
    allies: [{id: mankey, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: mankey, move: final-gambit, unanswered: true, rolls: [1, 1, 1, 1]}
  expect: {health: {mankey: 0, eevee: 10}}

- id: one-of-two-slowed
  name: Bubbles slow one foe of two
  about: ["ruling:each-target-apart"]
  rules: reactions
  given:
    allies: [{id: squirtle, hp: 10, attributes: *even}]
    foes:
      - {id: eevee, hp: 10, attributes: *even}
      - {id: rattata, hp: 10, attributes: *even}
  steps:
    - {who: squirtle, move: bubble, unanswered: true, rolls: [4, 1, 4, 1, 6, 4, 1, 5]}
  expect: {stats: {eevee: {dexterity: 1}, rattata: {dexterity: 2}}}

- id: mist-stays
  name: Defog leaves the mist
  about: ["ruling:barriers"]
  rules: reactions
  given:
    allies: [{id: lapras, hp: 10, attributes: *even}]
    foes: [{id: pidgey, hp: 10, attributes: *even}]
  steps:
    - {who: lapras, move: mist, rolls: [4, 1]}
    - {who: pidgey, move: defog, rolls: [4, 1]}
  expect: {conditions: {lapras: [misted]}}

- id: freeze-dried
  name: Two more, and one less
  about: ["ruling:water-still-resists"]
  rules: reactions
  given:
    allies: [{id: delibird, hp: 10, attributes: *even}]
    foes: [{id: squirtle, types: [water], hp: 10, attributes: *even}]
  steps:
    - {who: delibird, move: freeze-dry, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {squirtle: 6}}

- id: too-high-to-snipe
  name: Too high for Snipe Shot
  about: ["ruling:sniping"]
  rules: reactions
  given:
    allies: [{id: pidgey, hp: 10, attributes: *even}]
    foes: [{id: inteleon, hp: 10, attributes: *even}]
  steps:
    - {who: pidgey, move: fly}
    - {who: inteleon, move: snipe-shot, unanswered: true, rolls: [4, 1]}
  expect: {health: {pidgey: 10}}

- id: cramp-in-the-mist
  name: Paralysed in the mist
  about: ["ruling:haze-and-mist"]
  rules: reactions
  given:
    allies: [{id: lapras, hp: 10, attributes: *even}]
    foes: [{id: pikachu, hp: 10, attributes: *even}]
  steps:
    - {who: lapras, move: mist, rolls: [4, 1]}
    - {who: pikachu, move: thunder-wave, unanswered: true, rolls: [4, 4]}
  expect: {stats: {lapras: {dexterity: 0}}}

- id: shot-down
  name: Shot down
  about: ["ruling:arrows-from-above"]
  rules: reactions
  given:
    allies: [{id: zygarde, hp: 10, attributes: *even}]
    foes: [{id: pidgey, types: [flying], hp: 10, attributes: *even}]
  steps:
    - {who: zygarde, move: thousand-arrows, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {pidgey: 7}, conditions: {pidgey: [grounded]}}

- id: seeds-without-a-sower
  name: The sower has left
  about: ["ruling:orphaned-seeds"]
  rules: reactions
  given:
    allies:
      - {id: bulbasaur, wounds: 2, hp: 10, attributes: *even}
      - {id: oddish, wounds: 2, hp: 10, attributes: *even}
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: bulbasaur, move: leech-seed, unanswered: true, rolls: [4, 4]}
    - {who: bulbasaur, leave: true}
    - {end_round: true, rolls: [4]}
  expect: {health: {bulbasaur: 8, oddish: 8, eevee: 9}}

- id: one-chance-die
  name: Flare Blitz rolls one chance die
  about: ["ruling:two-printings"]
  rules: reactions
  given:
    allies: [{id: growlithe, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: growlithe, move: flare-blitz, unanswered: true, rolls: [4, 1, 4, 1, 1, 1, 1, 6, 1]}
  expect: {conditions: {eevee: [burn-3]}}

- id: hex-on-the-confused
  name: A hex on the confused
  about: ["ruling:which-ailments"]
  rules: reactions
  given:
    allies: [{id: gastly, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even, conditions: [confused]}]
  steps:
    - {who: gastly, move: hex, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {eevee: 6}}

- id: an-uneven-split
  name: An uneven split
  about: ["ruling:traded-numbers"]
  rules: reactions
  given:
    allies: [{id: abra, hp: 10, attributes: *even}]
    foes: [{id: machop, hp: 10, attributes: {strength: 5, special: 2}}]
  steps:
    - {set: {changes: {machop: {strength: 2}}}}
    - {who: abra, move: power-split, unanswered: true, rolls: [4, 1]}
  expect: {stats: {abra: {strength: 3}, machop: {strength: 5}}}

- id: clear-body-turned-over
  name: Clear Body turned over
  about: ["ruling:moved-changes"]
  rules: reactions
  given:
    allies: [{id: inkay, hp: 10, attributes: {tough: 2}}]
    foes: [{id: beldum, hp: 10, attributes: *even, ability: clear-body}]
  steps:
    - {set: {changes: {beldum: {strength: 1}}}}
    - {who: inkay, move: topsy-turvy, unanswered: true, rolls: [4, 1]}
  expect: {stats: {beldum: {strength: 1}}}

- id: a-ghosts-own-shade
  name: A ghost's own shade
  about: ["ruling:named-pools"]
  rules: reactions
  given:
    allies: [{id: gastly, hp: 10, attributes: *even, types: [ghost], rank: beginner}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: gastly, move: night-shade, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {eevee: 7}}

- id: a-screen-in-time
  name: A screen goes up in time
  about: ["ruling:delayed-moves"]
  rules: reactions
  given:
    allies: [{id: natu, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: natu, move: future-sight, unanswered: true, rolls: [4, 1]}
    - {who: eevee, move: light-screen, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
    - {end_round: true, rolls: [4, 4, 4, 4, 4]}
  expect: {health: {eevee: 6}}

- id: a-meteor-for-nothing
  name: A meteor for nothing
  about: ["ruling:stopped-moves"]
  rules: reactions
  given:
    allies: [{id: dratini, hp: 10, attributes: *even}]
    foes: [{id: clefairy, hp: 10, attributes: *even, types: [fairy]}]
  steps:
    - {who: dratini, move: draco-meteor, unanswered: true, rolls: [4, 4]}
  expect: {stats: {dratini: {special: 2}}}

- id: no-bond-with-a-swarm
  name: No bond with a swarm
  about: ["ruling:combat-damage"]
  rules: reactions
  given:
    allies: [{id: scatterbug, hp: 10, attributes: *even}]
    foes: [{id: gastly, hp: 10, attributes: *even, wounds: 8}]
  steps:
    - {who: scatterbug, move: infestation, unanswered: true, rolls: [4, 1, 4]}
    - {who: gastly, move: destiny-bond, unanswered: true, rolls: [4, 4, 4, 1]}
    - {end_round: true, rolls: [4, 4]}
  expect: {health: {scatterbug: 10, gastly: 0}}

- id: poison-in-the-mist
  name: Poison in the mist
  about: ["ruling:misty-ground"]
  rules: reactions
  given:
    allies: [{id: clefairy, hp: 10, attributes: *even, conditions: [poisoned]}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: clefairy, move: misty-terrain, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
  expect: {health: {clefairy: 9}}

- id: a-free-puff
  name: A puff for nothing
  about: ["ruling:free-heals"]
  rules: reactions
  given:
    allies: [{id: ribombee, hp: 10, attributes: *even}, {id: pichu, hp: 10, attributes: *even, wounds: 2}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: ribombee, move: pollen-puff, target: pichu, unanswered: true, rolls: [4, 1]}
  expect: {health: {pichu: 9}, will: {ribombee: 4}}

- id: hail-by-night
  name: Hail by night
  about: ["ruling:clouded-moon"]
  rules: reactions
  given:
    allies: [{id: clefairy, hp: 10, attributes: *even, wounds: 4}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {set: {fields: [night, hail]}}
    - {who: clefairy, move: moonlight, unanswered: true, rolls: [4, 1]}
  expect: {health: {clefairy: 7}}

- id: asleep-at-once
  name: Asleep at once
  about: ["ruling:a-whole-round"]
  rules: reactions
  given:
    allies: [{id: snorlax, hp: 10, attributes: *even, wounds: 4}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: snorlax, move: rest, unanswered: true, rolls: [4, 1]}
    - {who: eevee, pass: true}
    - {who: snorlax, move: tackle, refused: barred-by-condition}
  expect: {health: {snorlax: 10}}

- id: abra-leaves-alone
  name: Abra leaves alone
  about: ["ruling:teleporting-alone"]
  rules: reactions
  given:
    wild: true
    allies: [{id: abra, hp: 10, attributes: *even}, {id: pichu, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: teleport, unanswered: true, rolls: [4, 1]}
  expect: {out: [abra], over: false}

- id: fangs-on-a-shield
  name: Fangs on a Shield
  about: ["ruling:marks-and-words"]
  rules: reactions
  given:
    allies: [{id: snorlax, hp: 10, attributes: *even}]
    foes: [{id: bruxish, hp: 10, attributes: *even}]
  steps:
    - {who: snorlax, move: protect, unanswered: true, rolls: [4, 1, 1, 1]}
    - {who: bruxish, move: psychic-fangs, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {snorlax: 10}}

- id: spite-stays
  name: Spite stays
  about: ["ruling:spite-and-curse"]
  rules: reactions
  given:
    allies: [{id: gastly, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: gastly, move: spite, unanswered: true, rolls: [4, 1, 1, 1]}
    - {end_round: true}
    - {who: gastly, move: tackle, unanswered: true, rolls: [1, 1]}
    - {who: eevee, move: meditate, unanswered: true, rolls: [4, 1, 1, 1]}
  expect: {will: {eevee: 1}, stats: {eevee: {strength: 3}}}

- id: a-thief-with-full-hands
  name: A thief with full hands
  about: ["ruling:full-hands"]
  rules: reactions
  given:
    allies: [{id: sneasel, hp: 10, attributes: *even, item: charcoal}]
    foes: [{id: eevee, hp: 10, attributes: *even, item: magnet}]
  steps:
    - {who: sneasel, move: thief, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {items: {sneasel: charcoal, eevee: magnet}}

- id: joined-in-vain
  name: Joined in vain
  about: ["ruling:joining-in"]
  rules: reactions
  given:
    allies: [{id: sneasel, hp: 10, attributes: *even}, {id: pichu, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: sneasel, move: beat-up, joined_by: [pichu], unanswered: true, rolls: [1, 1]}
  expect: {actions: {pichu: 1}}

- id: every-other-round
  name: Every other round
  about: ["ruling:taunt-and-torment"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: sneasel, hp: 10, attributes: *even}]
  steps:
    - {set: {conditions: {eevee: [tormented]}}}
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
    - {end_round: true}
    - {who: eevee, move: tackle, refused: barred-by-condition}
    - {end_round: true}
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {sneasel: 6}}

- id: twisted-twice
  name: Twisted twice
  about: ["ruling:second-use"]
  rules: reactions
  given:
    allies: [{id: abra, hp: 10, attributes: *even}, {id: natu, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: trick-room, unanswered: true, rolls: [4, 1]}
    - {who: eevee, pass: true}
    - {who: natu, move: trick-room, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
  expect: {turn: eevee}

- id: a-beam-resisted
  name: A beam resisted
  about: ["ruling:unstoppable-beams"]
  rules: reactions
  given:
    allies: [{id: lunala, hp: 10, attributes: *even}]
    foes: [{id: umbreon, hp: 10, attributes: *even, types: [dark]}]
  steps:
    - {who: lunala, move: moongeist-beam, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {umbreon: 7}}

- id: the-sword-stays-sharp
  name: The sword stays sharp
  about: ["ruling:what-is-done"]
  rules: reactions
  given:
    allies: [{id: ekans, hp: 10, attributes: *even}]
    foes: [{id: zacian, hp: 10, attributes: *even, ability: intrepid-sword}]
  steps:
    - {who: ekans, move: gastro-acid, unanswered: true, rolls: [4, 1]}
  expect: {stats: {zacian: {strength: 4}}}

- id: a-swarm-on-steel
  name: A swarm on steel
  about: ["ruling:binding-dice"]
  rules: reactions
  given:
    allies: [{id: scatterbug, hp: 10, attributes: *even}]
    foes: [{id: aron, hp: 10, attributes: *even, types: [steel]}]
  steps:
    - {who: scatterbug, move: infestation, unanswered: true, rolls: [4, 1, 4]}
    - {end_round: true, rolls: [4, 4]}
  expect: {health: {aron: 8}}

- id: no-hit-no-poison
  name: No hit, no poison
  about: ["ruling:around-a-shield"]
  rules: reactions
  given:
    allies: [{id: toxapex, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: toxapex, move: baneful-bunker, rolls: [4, 1]}
    - {who: eevee, move: tackle, unanswered: true, rolls: [1, 1]}
  expect: {conditions: {eevee: []}}

- id: trap-unsprung
  name: The trap is not sprung
  about: ["ruling:waiting-blows"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: turtonator, hp: 10, attributes: *even}]
  steps:
    - {who: eevee, move: tackle}
    - {who: turtonator, move: shell-trap}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome}
    - {who: eevee, move: pound, unanswered: true, rolls: [4, 4, 4, 1]}
  expect: {health: {eevee: 10, turtonator: 9}}

- id: one-turn-in-the-light
  name: One turn in the light
  about: ["ruling:in-the-spotlight"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}, {id: rattata, hp: 10, attributes: *even}]
    foes: [{id: clefairy, hp: 10, attributes: {vitality: 2, cool: 2}}, {id: snorlax, hp: 10, attributes: *even}]
  steps:
    - {who: clefairy, move: spotlight, rolls: [4, 1]}
    - {who: eevee, move: tackle, target: clefairy, unanswered: true, rolls: [4, 1, 4, 4]}
    - {who: rattata, move: tackle, target: clefairy, unanswered: true, rolls: [4, 1, 4, 1]}
  expect: {health: {snorlax: 8, clefairy: 9}}

- id: evading-an-encore
  name: It may evade, but add no move
  about: ["ruling:what-is-encored"]
  rules: reactions
  given:
    allies: [{id: eevee, hp: 10, attributes: *even}]
    foes: [{id: clefairy, hp: 10, attributes: {dexterity: 2, cool: 2}}]
  steps:
    - {who: eevee, move: tackle, unanswered: true, rolls: [1, 1]}
    - {who: clefairy, move: encore, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
    - {who: eevee, move: tackle, unanswered: true, rolls: [1, 1]}
    - {who: clefairy, move: pound}
    - {who: eevee, manoeuvre: evade}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 1]}
    - {who: eevee, move: pound, refused: encore}
  expect: {health: {eevee: 10}}

- id: a-surer-slam
  name: A surer Slam than the original
  about: ["ruling:aiming-me-first"]
  rules: reactions
  given:
    allies: [{id: onix, hp: 10, attributes: *even}]
    foes: [{id: lickitung, hp: 10, attributes: *even}]
  steps:
    - {who: onix, move: slam}
    - {who: lickitung, move: me-first, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {onix: 7}}

- id: a-leer-returned
  name: A Leer is returned
  about: ["ruling:back-to-the-sender"]
  rules: reactions
  given:
    allies: [{id: abra, hp: 10, attributes: *even}]
    foes: [{id: ekans, hp: 10, attributes: {vitality: 2, tough: 2}}, {id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: abra, move: magic-coat, rolls: [4, 1]}
    - {who: ekans, move: leer, unanswered: true, rolls: [4, 1]}
  expect: {stats: {abra: {defence: 2}, ekans: {defence: 1}, eevee: {defence: 2}}}

- id: chipping-away
  name: Defence counts, and its rise does not
  about: ["ruling:text-over-listing"]
  rules: reactions
  given:
    allies: [{id: metapod, hp: 10, attributes: *even}]
    foes: [{id: larvitar, hp: 10, attributes: *even}]
  steps:
    - {who: metapod, move: harden, rolls: [4, 1]}
    - {who: larvitar, move: chip-away, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {metapod: 7}}

- id: a-rise-given-up
  name: Its own rise is given up
  about: ["ruling:copied-changes"]
  rules: reactions
  given:
    allies: [{id: drowzee, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {set: {changes: {drowzee: {special: 2}, eevee: {strength: 1}}}}
    - {who: drowzee, move: psych-up, unanswered: true, rolls: [4, 1]}
  expect: {stats: {drowzee: {strength: 3, special: 2}}}

- id: new-pain
  name: New pain is its own
  about: ["ruling:shared-pain"]
  rules: reactions
  given:
    allies: [{id: misdreavus, hp: 10, wounds: 5, attributes: {will: 2}}]
    foes: [{id: eevee, hp: 10}]
  steps:
    - {who: misdreavus, move: pain-split, unanswered: true, rolls: [4, 1], expect: {pain: {misdreavus: 0, eevee: 1}}}
    - {hit: 4, target: misdreavus}
  expect: {pain: {misdreavus: 1, eevee: 1}}

- id: no-hit-no-rage
  name: No hit, no rage
  about: ["ruling:rage-and-din"]
  rules: reactions
  given:
    allies: [{id: tauros, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: tauros, move: rage, unanswered: true, rolls: [1, 1]}
    - {who: eevee, move: tackle, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {tauros: 8}, stats: {tauros: {strength: 2}}}

- id: the-other-ghost
  name: The other ghost is still immune
  about: ["ruling:seen-and-dazzled"]
  rules: reactions
  given:
    allies: [{id: hoothoot, hp: 10, attributes: *even}]
    foes: [{id: gastly, hp: 10, types: [ghost]}, {id: duskull, hp: 10, types: [ghost]}]
  steps:
    - {who: hoothoot, move: foresight, target: gastly, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
    - {who: hoothoot, move: tackle, target: duskull, unanswered: true, rolls: [4, 1]}
  expect: {health: {duskull: 10}}

- id: poison-behind-the-decoy
  name: Poison behind the decoy
  about: ["ruling:behind-the-decoy"]
  rules: reactions
  given:
    allies: [{id: mr-mime, hp: 10, attributes: *even, conditions: [poisoned]}]
    foes: [{id: eevee, hp: 10}]
  steps:
    - {who: mr-mime, move: substitute, rolls: [4, 1]}
    - {end_round: true}
    - {who: mr-mime, move: substitute, refused: needs-unmet}
  expect: {health: {mr-mime: 7}, conditions: {mr-mime: [decoyed, poisoned]}}

- id: still-in-the-air
  name: Still in the air
  about: ["ruling:holding-a-charge"]
  rules: reactions
  given:
    allies: [{id: pidgey, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: pidgey, move: fly}
    - {who: eevee, pass: true}
    - {who: pidgey, pass: true, expect: {round: 2, conditions: {pidgey: [airborne]}}}
    - {who: pidgey, move: fly, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {eevee: 7}}

- id: back-on-the-ground
  name: Back on the ground in the fifth round
  about: ["ruling:the-next-rounds"]
  rules: reactions
  given:
    allies: [{id: magnemite, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: magnemite, move: magnet-rise, rolls: [4, 1]}
    - {end_round: true}
    - {end_round: true}
    - {end_round: true, expect: {conditions: {magnemite: [levitating]}}}
    - {end_round: true}
  expect: {round: 5, conditions: {magnemite: []}}

- id: no-pulse-for-a-phantom
  name: No healing for a phantom
  about: ["ruling:out-of-reach"]
  rules: reactions
  given:
    allies: [{id: phantump, hp: 10, wounds: 4, attributes: *even}, {id: audino, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {who: phantump, move: phantom-force}
    - {who: audino, move: heal-pulse, rolls: [4, 1, 1, 1]}
  expect: {health: {phantump: 6}}

- id: a-bird-in-the-mist
  name: A bird in the mist
  about: ["ruling:pulled-down"]
  rules: reactions
  given:
    fields: [gravity, misty-terrain]
    allies: [{id: gastly, hp: 10, attributes: *even}]
    foes: [{id: pidgey, hp: 10, attributes: *even, types: [flying]}]
  steps:
    - {who: gastly, move: confuse-ray, unanswered: true, rolls: [4, 1]}
  expect: {conditions: {pidgey: []}}

- id: a-costume-on-the-bench
  name: In costume on the bench
  about: ["ruling:lasting-costumes"]
  rules: reactions
  given:
    allies: [{id: pumpkaboo, hp: 10, attributes: *even}]
    foes: [{id: eevee, hp: 10, types: [normal]}, {id: geodude, hp: 10, bench: true}]
  steps:
    - {who: pumpkaboo, move: trick-or-treat, unanswered: true, rolls: [4, 1, 1, 1]}
    - {who: eevee, switch: geodude}
  expect: {typing: {eevee: [normal, ghost]}}

- id: a-late-fake-out
  name: A late Fake Out
  about: ["ruling:first-round-out"]
  rules: reactions
  given:
    allies: [{id: rattata, hp: 10, attributes: *even}, {id: meowth, hp: 10, attributes: *even, bench: true}]
    foes: [{id: eevee, hp: 10, attributes: *even}]
  steps:
    - {initiative: true, rolls: [6, 1]}
    - {who: rattata, switch: meowth}
    - {end_round: true}
    - {who: meowth, move: fake-out, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {round: 2, health: {eevee: 8}}

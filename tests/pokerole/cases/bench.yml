# Played by plain Pokémon: see cast.py.
a sheet starts wounded and with a condition:
  allies: {a: {wounds: 5, conditions: [paralysed], note: Limps}}
  steps: [{who: a, pass: true}]
  expect: {health: {a: 5}, pain: {a: 1}, stats: {a: {dexterity: 0}}}

a wounded boss starts in the phase of its HP:
  boss: {hp: 5, stars: 3, wounds: 6}
  steps: [{hit: 9}]
  expect: {hp: 5, phase: 3, stances_due: 1}

the bench rolls no initiative, and cannot act or be hit:
  allies: &pair {a: {}, c: {bench: true}}
  steps:
    - {initiative: true, rolls: [1, 6]}
    - {who: c, pass: true, refused: out}
    - {who: b, card: {}, target: c, refused: wrong-target}
  expect: {order: [b, a, c], bench: [c], out: []}

a switch keeps HP and ailments, and ends changes and the rest:
  allies: *pair
  steps:
    - {set: {health: {a: 7}, changes: {a: {strength: 2, defence: -1}}, conditions: {a: [burn-1, in-love, taunted]}}}
    - {end_round: true, expect: {between_rounds: true, round: 1, health: {a: 6}}}
    - {who: a, switch: c, expect: {round: 2, turn: c}}
    - {end_round: true}
    - {who: c, switch: a}
  expect: {health: {a: 6}, conditions: {a: [burn-1]}, stats: {a: {strength: 2, defence: 2}}, round: 3}

a switch on one's own turn costs the newcomer its round, and the trainer its action:
  allies: *pair
  steps:
    - {initiative: true, rolls: [1, 6]}
    - {who: a, switch: c, refused: not-trainers-time}
    - {who: b, card: {}, unanswered: true, rolls: [1, 1]}
    - {who: a, switch: c}
    - {who: b, card: {}}
    - {who: c, manoeuvre: evade, refused: just-arrived}
    - {who: c, switch: a, refused: attack-in-progress}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome}
    - {who: b, pass: true}
  expect: {round: 2, order: [b, c, a], actions: {c: 0}}

a trainer with two Pokémon in has one action, and only its own bench:
  allies: {a: {trainer: Ana}, c: {trainer: Ana}, d: {trainer: Bia}, e: {trainer: Bia, bench: true}}
  steps:
    - {end_round: true}
    - {who: a, switch: e, refused: not-in-reserve}
    - {who: a, use: potion}
    - {who: c, use: potion, refused: trainer-has-acted}
    - {who: a, pass: true}
  expect: {round: 2, turn: c}

a bag runs out:
  allies: {a: {wounds: 6, bag: {potion: 1}}}
  steps:
    - {who: a, use: potion, refused: not-trainers-time}
    - {end_round: true}
    - {who: a, use: rocky-helmet, refused: not-usable}
    - {who: a, use: potion, target: b, refused: not-a-patient}
    - {who: a, use: potion}
    - {end_round: true}
    - {who: a, use: potion, refused: not-in-bag}
    - {end_round: true}
  expect: {health: {a: 6}, round: 3}

a blocked Pokémon is not switched, by its trainer or by its move:
  allies: {a: {conditions: [blocked]}, c: {bench: true}}
  steps:
    - {who: a, switch: c, refused: barred-by-condition}
    - {who: a, leave: true, refused: barred-by-condition}
    - {who: a, move: volt-switch, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {to_replace: [], turn: b}

a fainted Pokémon is replaced before anything else happens:
  allies: *pair
  steps:
    - {hit: 10, target: a, expect: {over: false, to_replace: [a]}}
    - {who: b, pass: true, refused: replace-first}
    - {who: b, move: swords-dance, refused: replace-first}
    - {who: a, switch: c}
    - {hit: 10, target: c}
  expect: {winner: foes}

to send nobody in is to lose:
  allies: *pair
  steps:
    - {hit: 10, target: a}
    - {who: a, leave: true}
  expect: {winner: foes}

whoever replaces a victim of poison acts in the round that follows:
  allies: {a: {wounds: 9, conditions: [poisoned]}, c: {bench: true}}
  steps:
    - {end_round: true}
    - {who: a, switch: c}
  expect: {round: 2, turn: c, actions: {c: 0}}

a newcomer brings a lost battle back to life:
  steps:
    - {hit: 10, target: b, expect: {over: true}}
    - {join: {id: a}, side: foes, refused: same-id}
    - {join: {id: c, bench: true}, side: foes}
    - {who: b, switch: c}
  expect: {over: false, bench: [b]}

one who leaves comes back as it was, and a boss stays:
  boss: {}
  allies: {a: {wounds: 3}, c: {}}
  steps:
    - {who: b, leave: true, refused: boss-stays}
    - {who: a, leave: true, expect: {out: [a], turn: c}}
    - {who: c, enter: true, refused: cannot-enter}
    - {who: a, enter: true}
  expect: {out: [], health: {a: 7}}

a side has twelve at most:
  allies: {a: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}, j: {}, k: {}, l: {}, m: {}}
  steps: [{join: {id: z}, refused: side-full}]

U-turn's replacement rolls initiative and acts, and the last of a party stays:
  allies: *pair
  steps:
    - {initiative: true, rolls: [6, 3]}
    - {who: a, move: u-turn, unanswered: true, rolls: [4, 1, 4, 1, 1]}
    - {who: a, switch: c, rolls: [2], expect: {order: [b, a, c]}}
    - {who: b, move: u-turn, unanswered: true, rolls: [4, 1, 4, 1, 1]}
  expect: {turn: c, health: {b: 9, c: 9}}

a U-turn that misses switches nobody:
  allies: *pair
  steps: [{who: a, move: u-turn, unanswered: true, rolls: [1, 1]}]
  expect: {to_replace: [], turn: b}

Volt Switch's replacement waits, and Parting Shot's does not:
  allies: *pair
  foes: {b: {}, d: {bench: true}}
  steps:
    - {who: a, move: volt-switch, unanswered: true, rolls: [4, 1, 4, 4]}
    - {who: a, switch: c}
    - {who: b, move: parting-shot, unanswered: true, rolls: [4, 1]}
    - {who: b, switch: d}
  expect: {turn: d, actions: {c: 5, d: 0}, stats: {c: {strength: 1}}}

Baton Pass hands the rises on, and its user gains no more:
  allies: *pair
  steps:
    - {set: {changes: {a: {strength: 2, defence: -1}}}}
    - {who: a, move: baton-pass, rolls: [4, 1]}
    - {who: a, switch: c, expect: {stats: {c: {strength: 4, defence: 2}}}}
    - {end_round: true}
    - {who: c, switch: a}
    - {who: a, move: swords-dance, rolls: [4, 1]}
  expect: {stats: {a: {strength: 2}}}

Ally Switch needs no ally in the battle:
  allies: *pair
  steps: [{who: a, move: ally-switch, rolls: [4, 1]}]
  expect: {to_replace: [a]}

Teleport ends a battle in the wild:
  wild: true
  allies: *pair
  steps: [{who: a, move: teleport, rolls: [4, 1]}]
  expect: {over: true, out: [a]}

Roar makes a trainer send in another:
  allies: *pair
  steps:
    - {who: a, card: {}}
    - {who: b, move: roar}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome, rolls: [4, 1]}
    - {who: a, switch: c}
  expect: {bench: [a], out: []}

Lunar Dance needs a fallen ally, and restores it:
  allies: {a: {}, c: {bench: true, wounds: 10, conditions: [poisoned]}}
  steps:
    - {who: b, move: lunar-dance, refused: out-of-turn}
    - {who: a, move: lunar-dance, rolls: [4, 1]}
    - {who: a, switch: c, expect: {health: {a: 0, c: 10}, conditions: {c: []}, turn: c}}
    - {who: c, pass: true}
    - {who: b, move: lunar-dance, refused: needs-unmet}

Pursuit catches a foe that is being switched, with two more dice:
  allies: *pair
  foes: {b: {moves: [pursuit]}}
  steps:
    - {who: a, switch: c, expect: {to_replace: [a]}}
    - {who: b, move: pursuit, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
    - {who: a, switch: c}
  expect: {health: {a: 6, c: 10}}

a delayed move lands on the replacement, and a screen and a tailwind pass to it:
  allies: {a: {conditions: [tailwind]}, c: {bench: true}}
  steps:
    - {who: a, move: reflect, rolls: [4, 1]}
    - {who: b, card: {category: special, set_damage: 3, delay: 1}, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
    - {who: a, switch: c}
    - {end_round: true}
  expect: {health: {a: 10, c: 7}, screens: {c: {physical: 2}}, stats: {c: {dexterity: 4}}}

hazards wait for whoever enters, and the ground ones spare those off the ground:
  foes: {b: {}, d: {bench: true}, e: {bench: true, types: [flying]}, f: {bench: true, ability: levitate}}
  steps:
    - {who: a, move: sticky-web, rolls: [4, 1], expect: {stats: {b: {dexterity: 2}}}}
    - {set: {turn: a, actions: {a: 0}}}
    - {who: a, move: stealth-rock, rolls: [4, 1]}
    - {set: {turn: a, actions: {a: 0}}}
    - {who: a, move: spikes, rolls: [4, 1]}
    - {who: b, switch: d, expect: {stats: {d: {dexterity: 1}}}}
    - {who: e, enter: true}
    - {who: f, enter: true}
  expect: {health: {a: 10, b: 10, d: 8, e: 9, f: 9}, stats: {e: {dexterity: 2}, f: {dexterity: 2}}}

Toxic Spikes poison a newcomer, and badly on a 6:
  steps:
    - {who: a, move: toxic-spikes, rolls: [4, 1]}
    - {join: {id: d}, side: foes, rolls: [5]}
    - {join: {id: e}, side: foes, rolls: [6]}
    - {join: {id: c}}
  expect: {conditions: {b: [toxic-spikes], c: [], d: [poisoned, toxic-spikes], e: [badly-poisoned, toxic-spikes]}}

Rapid Spin clears its own side's hazards, and Defog all of them:
  allies: {a: {conditions: [spikes]}}
  foes: {b: {conditions: [stealth-rock]}}
  steps:
    - {who: a, move: rapid-spin, unanswered: true, rolls: [4, 1, 4, 4], expect: {conditions: {a: [], b: [stealth-rock]}}}
    - {who: b, move: defog, rolls: [4, 1]}
  expect: {conditions: {b: []}}

Court Change swaps hazards, screens and whom the grass heals:
  allies: {a: {wounds: 1, conditions: [spikes], attributes: {will: 4}}}
  foes: {b: {wounds: 2, attributes: {clever: 2}}}
  steps:
    - {who: a, move: grassy-terrain, rolls: [4, 1]}
    - {who: b, move: reflect, rolls: [4, 1]}
    - {who: a, pass: true}
    - {who: b, move: court-change, rolls: [4, 4]}
    - {end_round: true}
  expect: {conditions: {a: [], b: [spikes]}, screens: {a: {physical: 3}, b: {physical: 0}}, health: {a: 8, b: 9}}

an ability works on coming in from the bench, and not before:
  allies: {a: {}, c: {bench: true, ability: intimidate}}
  steps:
    - {end_round: true, expect: {stats: {b: {strength: 2}}}}
    - {who: a, switch: c}
  expect: {stats: {b: {strength: 1}}}

a safeguard keeps Toxic Spikes from a newcomer:
  foes: {b: {conditions: [safeguarded]}, d: {bench: true}}
  steps:
    - {who: a, move: toxic-spikes, rolls: [4, 1]}
    - {who: b, switch: d}
  expect: {conditions: {d: [safeguarded, toxic-spikes]}}

a replacement uses no second Switcher move in the round:
  allies: *pair
  steps:
    - {who: a, move: u-turn, unanswered: true, rolls: [4, 1, 4, 4, 4]}
    - {who: a, switch: c}
    - {set: {turn: c}}
    - {who: c, move: volt-switch, refused: switcher-used}
  expect: {health: {b: 7}}

Pokémon that name no trainer each have an action and a bag of their own:
  allies: {a: {wounds: 6, bag: {potion: 2}}, c: {wounds: 6, bag: {oran-berry: 1}}}
  steps:
    - {end_round: true}
    - {who: c, use: potion, refused: not-in-bag}
    - {who: a, use: potion}
    - {who: c, use: oran-berry}
  expect: {health: {a: 6, c: 5}, round: 2}

a bag stays in reach when its Pokémon goes to the bench:
  allies: {a: {bag: {potion: 1}}, c: {wounds: 6, bench: true}}
  steps:
    - {end_round: true}
    - {who: a, switch: c}
    - {end_round: true}
    - {who: c, use: revive, refused: not-in-bag}
    - {who: c, use: potion}
  expect: {health: {c: 6}}

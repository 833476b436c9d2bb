# What does not add up, cannot be answered or does not apply. Played by plain Pokémon: see cast.py.
a second strike does nothing after the first has set off a Breakpoint:
  boss: {hp: 4, stars: 3}
  steps:
    - {hit: 3}
    - {who: a, move: double-kick, unanswered: true, rolls: [4, 1, 4, 1], expect: {hp: 8}}
    - {decline: true}
    - {who: a, move: double-kick, unanswered: true, rolls: [4, 4, 4, 4], expect: {hp: 8, phase: 2}}
    - {who: b, pass: true}
    - {who: a, card: {power: 1}, bonus_dice: 1, unanswered: true, rolls: [4, 4, 4, 4]}
  expect: {hp: 7}

a move's added damage stops with its hit at a Breakpoint:
  boss: {hp: 2, stars: 3}
  steps:
    - {who: a, card: {power: 2, effects: [{hurts: 5}]}, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {hp: 4, phase: 2}

a screen takes nothing off the bite that breaks it:
  steps:
    - {who: a, move: reflect, rolls: [4, 1]}
    - {who: b, move: psychic-fangs, unanswered: true, rolls: [4, 1, 4, 4, 1]}
  expect: {health: {a: 8}, screens: {a: {physical: 0}}}

a bad burn goes on after fainting, until it kills, and plain poison does not:
  lethal: true
  foes: {b: {hp: 5}, c: {}, d: {}}
  steps:
    - {set: {health: {b: 0, c: 0}, conditions: {b: [burn-3], c: [poisoned]}}}
    - {end_round: true, expect: {lethal: {b: 3, c: 0}}}
    - {end_round: true}
  expect: {lethal: {b: 5, c: 0}}

a knock-out in one hit adds one lethal damage:
  lethal: true
  steps:
    - {who: a, move: fissure, bonus_dice: 4, unanswered: true, rolls: [4, 4, 4, 4, 4, 4]}
  expect: {health: {b: 0}, lethal: {b: 1}}

Recover mends lethal damage, and another Basic Heal does not:
  lethal: true
  allies: {a: {attributes: {will: 5}}}
  steps:
    - {set: {conditions: {a: [burn-3]}}}
    - {end_round: true}
    - {who: a, card: {category: support, target: user, tags: [basic-heal]}, rolls: [4, 1], expect: {health: {a: 7}}}
    - {who: b, pass: true}
    - {who: a, move: recover, rolls: [4, 4]}
  expect: {health: {a: 10}, lethal: {a: 0}}

Growl cannot be evaded:
  steps:
    - {who: a, move: growl}
    - {who: b, manoeuvre: evade, refused: cannot-evade}

an attack that is aimed with a social attribute cannot be clashed with:
  steps:
    - {who: a, card: {accuracy: [cool, brawl]}}
    - {who: b, manoeuvre: physical-clash, refused: unclashable}

a move that ignores defences can be evaded but not clashed with:
  steps:
    - {who: a, move: night-shade}
    - {who: b, manoeuvre: special-clash, refused: unclashable}
    - {who: b, manoeuvre: evade}
  expect: {actions: {b: 1}}

a tailwind is one rise among others, and leaves a smaller one when it drops:
  steps:
    - {set: {changes: {a: {dexterity: 1}}}}
    - {who: a, move: tailwind, rolls: [4, 1], expect: {stats: {a: {dexterity: 4}}}}
    - {set: {conditions: {a: []}}}
  expect: {stats: {a: {dexterity: 3}}}

a stockpile adds nothing to a larger rise:
  steps:
    - {set: {changes: {a: {defence: 2}}}}
    - {who: a, move: stockpile, rolls: [4, 1]}
  expect: {stats: {a: {defence: 4, special-defence: 3}}}

an intimidating boss takes a stockpile and a tailwind away:
  boss: {hp: 4, stars: 2}
  steps:
    - {set: {conditions: {a: [stockpiled, tailwind]}}}
    - {hit: 4}
    - {stance: intimidating}
  expect: {stats: {a: {defence: 2, dexterity: 2}}, conditions: {a: []}}

a stockpile can be copied, and stolen:
  allies: {a: {}, c: {}}
  steps:
    - {set: {conditions: {b: [stockpiled]}}}
    - {who: a, card: {category: support, effects: [{moves_changes: copy}]}, unanswered: true, rolls: [4, 1]}
    - {who: c, card: {category: support, effects: [{moves_changes: steal}]}, unanswered: true, rolls: [4, 1]}
  expect: {stats: {a: {defence: 3}, b: {defence: 2}, c: {defence: 3}}}

Counter and Mirror Coat each return the dice of the foe that hit in their way:
  allies: {a: {}, c: {}}
  foes: {b: {hp: 20}}
  steps:
    - {who: a, card: {power: 1}, unanswered: true, rolls: [4, 1, 4]}
    - {who: c, card: {category: special, power: 3}, unanswered: true, rolls: [4, 1, 4, 1, 1]}
    - {who: b, move: counter, target: c, refused: needs-unmet}
    - {who: b, move: mirror-coat, target: a, refused: needs-unmet}
    - {who: b, move: counter, target: a, unanswered: true, rolls: [4, 1, 4, 4, 4]}
    - {set: {turn: b}}
    - {who: b, move: mirror-coat, target: c, unanswered: true, rolls: [4, 4, 4, 4, 4, 4, 4]}
  expect: {health: {a: 7, c: 5}}

taking root costs a point of Will:
  steps:
    - {who: a, move: ingrain, rolls: [4, 1]}
  expect: {will: {a: 1}}

whoever is knocked to the ground is in reach of Ground moves, though it was lifted:
  steps:
    - {set: {conditions: {b: [lifted, grounded]}}}
    - {who: a, card: {type: ground, power: 1}, unanswered: true, rolls: [4, 1, 4]}
  expect: {health: {b: 9}}

heavy gravity pulls a levitating Pokémon down:
  fields: [gravity]
  steps:
    - {set: {conditions: {b: [levitating]}}}
    - {who: a, card: {type: ground, power: 1}, unanswered: true, rolls: [4, 1, 4]}
  expect: {health: {b: 9}}

to pass is to have had a turn:
  steps:
    - {who: a, pass: true}
    - {who: b, move: fishious-rend, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {a: 7}}

the grass withers after four rounds:
  steps:
    - {who: a, move: grassy-terrain, rolls: [4, 1]}
    - {end_round: true}
    - {end_round: true}
    - {end_round: true, expect: {fields: [grassy-terrain]}}
    - {end_round: true}
  expect: {fields: []}

of two guards only the stronger counts:
  steps:
    - {who: a, card: {id: low, category: support, target: user, guard: {damage: 1}}, rolls: [4, 1]}
    - {set: {turn: a}}
    - {who: a, card: {id: high, category: support, target: user, guard: {damage: 2}}, rolls: [4, 4]}
    - {who: b, card: {power: 4}, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {a: 8}}

a confused Pokémon hurts itself when its clash fails:
  steps:
    - {set: {conditions: {b: [confused]}}}
    - {who: a, card: {power: 1}}
    - {roll: accuracy, rolls: [4, 1]}
    - {who: b, manoeuvre: physical-clash}
    - {roll: outcome, rolls: [1, 1, 4]}
  expect: {health: {b: 8}}

a Dynamax Pokémon is not hurt by its weight, nor taken along:
  allies: {a: {}, c: {}}
  steps:
    - {set: {health: {c: 1}, conditions: {b: [dynamax], c: [destiny-bound]}}}
    - {who: a, move: heavy-slam, unanswered: true, rolls: [4, 1]}
    - {who: c, pass: true}
    - {who: b, card: {}, target: c, unanswered: true, rolls: [4, 1, 1, 1, 4, 1]}
  expect: {health: {b: 10, c: 0}}

to rest is an ailment, which a safeguard does not keep from its own user:
  steps:
    - {set: {conditions: {a: [safeguarded]}}}
    - {who: a, move: rest, rolls: [4, 1], expect: {conditions: {a: [resting, safeguarded]}}}
    - {who: b, move: hex, unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {a: 6}}

a move's own bonus can forbid it, ease its penalty, and make it fail:
  steps:
    - {who: a, card: {bonus: [{if: {is: full-hp}, forbids: true}]}, refused: barred-by-move}
    - who: a
      card: {power: 2, accuracy_penalty: 2, bonus: [{accuracy_penalty: -1}, {if: {is: target-full-hp}, fails: true}]}
      unanswered: true
      rolls: [4, 4]
  expect: {health: {b: 10}}

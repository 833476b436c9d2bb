# Played by plain Pokémon: see cast.py.
a High Critical move is critical at two successes to spare:
  steps:
    - {who: a, card: {power: 1}, bonus_dice: 1, unanswered: true, rolls: [4, 4, 4, 4]}
    - {who: b, card: {power: 1, tags: [high-critical]}, bonus_dice: 1, unanswered: true, rolls: [4, 4, 4, 4, 4, 4]}
  expect: {health: {b: 9, a: 7}}

Zippy Zap is always critical, but not for a final stage:
  foes: {b: {final_stage: true}}
  steps:
    - {who: b, move: zippy-zap, refused: needs-not-final-stage}
    - {who: a, move: zippy-zap, unanswered: true, rolls: [1, 4, 4, 4, 4, 4]}
  expect: {health: {b: 6}}

a move may ignore defences, or meet Defence though it is Special:
  foes: {b: {attributes: {vitality: 3, insight: 0}}}
  steps:
    - {who: a, card: {category: special, power: 2, tags: [against-defence]}, unanswered: true, rolls: [4, 1, 4]}
    - {who: b, card: {power: 1, tags: [ignores-defences]}, unanswered: true, rolls: [4, 1, 4, 4, 4]}
  expect: {health: {b: 9, a: 7}}

Struggle takes the better of Strength and Special:
  allies: {a: {attributes: {special: 5}}}
  steps: [{who: a, move: struggle, unanswered: true, rolls: [4, 1, 4, 4, 4]}]
  expect: {health: {b: 7}}

raised accuracy adds dice, and lowered accuracy costs successes:
  steps:
    - {set: {changes: {a: {accuracy: 1}, b: {accuracy: -1}}}}
    - {who: a, card: {power: 1}, unanswered: true, rolls: [1, 1, 4, 4]}
    - {who: b, card: {power: 1}, unanswered: true, rolls: [1, 4]}
  expect: {health: {b: 9, a: 10}}

pain spares a roll of Will:
  allies: {a: {pain: 2}}
  steps: [{who: a, move: protect, rolls: [1, 4]}]
  expect: {guards: {a: [protect]}}

an added effect needs a 6 on a chance die:
  steps:
    - {who: a, card: {inflicts: [{condition: paralysed, chance: 2}]}, unanswered: true, rolls: [4, 1, 5, 5]}
    - {who: b, card: {inflicts: [{condition: paralysed, chance: 2}]}, unanswered: true, rolls: [4, 1, 1, 6]}
  expect: {conditions: {b: [], a: [paralysed]}}

Fake Out makes its target flinch, in the first round alone:
  combat: basic
  steps:
    - {who: a, move: fake-out, unanswered: true, rolls: [4, 1, 1, 1], expect: {conditions: {b: [flinched]}}}
    - {end_round: true}
    - {who: a, move: fake-out, refused: needs-first-round}

an immune target takes nothing and suffers no added effect:
  foes: {b: {matchups: {normal: immune}}}
  steps: [{who: a, move: fake-out, unanswered: true, rolls: [4, 4]}]
  expect: {health: {b: 10}, conditions: {b: []}}

a move is used once a round, unless it has Successive Actions:
  combat: basic
  steps:
    - {who: a, move: water-shuriken, unanswered: true, rolls: [4, 1, 4]}
    - {who: b, move: aqua-jet, unanswered: true, rolls: [1, 1]}
    - {who: a, move: water-shuriken, unanswered: true, rolls: [4, 4, 4]}
    - {who: b, move: aqua-jet, refused: move-used}
  expect: {health: {b: 8}}

a move for all foes reaches as many as the rank allows:
  allies: {a: {reach: 2}}
  foes: {b: {}, c: {}, d: {}}
  steps:
    - {who: a, card: {target: all-foes}, targets: [b, c, d], refused: out-of-reach}
    - {who: a, card: {target: all-foes}, targets: [d, c], unanswered: true, rolls: [4, 1]}
  expect: {health: {b: 10, c: 9, d: 9}}

an area move hits allies too, and a die picks a random foe:
  allies: {a: {}, c: {}}
  foes: {b: {}, d: {}}
  steps:
    - {who: a, card: {target: area}, unanswered: true, rolls: [4, 1]}
    - {who: c, card: {target: random-foe}, unanswered: true, rolls: [2, 4, 1]}
  expect: {health: {a: 10, c: 9, b: 9, d: 8}}

what the engine does not play is left to the GM:
  combat: basic
  steps: [{who: a, card: {power: 1, tags: [recoil]}, unanswered: true, rolls: [4, 1, 4]}]
  expect: {health: {a: 10, b: 9}}

Protect stops all set damage, and a Support move:
  steps:
    - {who: b, move: protect, rolls: [4, 1]}
    - {who: a, card: {set_damage: 7}, unanswered: true, rolls: [4, 1]}
    - {who: b, move: detect, rolls: [4, 4]}
    - {who: a, move: baby-doll-eyes, unanswered: true, rolls: [4, 4]}
  expect: {health: {b: 10}, stats: {b: {strength: 2}}, guards: {b: []}}

Crafty Shield stops no damage, and stays up:
  steps:
    - {who: b, move: crafty-shield, rolls: [4, 1]}
    - {who: a, card: {power: 2}, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {b: 8}, guards: {b: [crafty-shield]}}

Quick Guard works only against Priority:
  steps:
    - {who: b, move: quick-guard, rolls: [4, 1]}
    - {who: a, card: {power: 3}, unanswered: true, rolls: [4, 1, 4, 4, 4]}
    - {who: b, pass: true}
    - {who: a, move: extreme-speed, unanswered: true, rolls: [4, 4]}
  expect: {health: {b: 6}}

Mat Block may be called for an ally:
  foes: {b: {}, c: {}}
  steps:
    - {who: a, card: {power: 4}, target: b}
    - {who: c, move: protect, refused: not-targeted}
    - {who: c, move: mat-block}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 1, 4]}
  expect: {health: {b: 9}, guards: {b: [], c: [mat-block]}}

Baneful Bunker poisons even a ranged Physical attacker:
  steps:
    - {who: b, move: baneful-bunker, rolls: [4, 1]}
    - {who: a, move: ice-shard, unanswered: true, rolls: [4, 1]}
  expect: {health: {b: 9}, conditions: {a: [poisoned]}}

Obstruct takes three dice off any hit, but exposes only a close attacker:
  combat: basic
  allies: {a: {}, c: {}}
  foes: {b: {}, d: {}}
  steps:
    - {who: b, move: obstruct, rolls: [4, 1]}
    - {who: d, move: obstruct, rolls: [4, 1]}
    - {who: a, card: {power: 5, tags: [ranged]}, target: b, unanswered: true, rolls: [4, 1, 4, 4]}
    - {who: c, card: {power: 5}, target: d, unanswered: true, rolls: [4, 1, 4, 4]}
  expect: {health: {b: 8, d: 8}, stats: {a: {defence: 2}, c: {defence: 0}}}

Endure does not stop the GM's damage:
  steps: [{who: b, move: endure, rolls: [4, 1]}, {hit: 10, target: b}]
  expect: {winner: allies}

Beak Blast burns whoever touches its user:
  steps:
    - {who: a, card: {}}
    - {who: b, move: beak-blast}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 1, 4, 4, 4, 1]}
  expect: {health: {a: 7, b: 9}, conditions: {a: [burn-2]}}

Shell Trap needs a close hit:
  steps:
    - {who: a, move: ice-shard}
    - {who: b, move: shell-trap, refused: needs-contact}
    - {who: a, move: aqua-jet}
    - {who: b, move: shell-trap}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome}
  expect: {health: {a: 10}, actions: {b: 1}}

Dragon Tail loses a success, and ends a wild battle:
  wild: true
  steps:
    - {who: a, card: {}}
    - {who: b, move: dragon-tail}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome, rolls: [4, 4, 4, 1]}
  expect: {health: {a: 9}, out: [a], winner: foes}

Rage Powder draws only damaging moves:
  foes: {b: {}, c: {}}
  steps:
    - {who: c, move: rage-powder, rolls: [4, 1]}
    - {who: a, move: baby-doll-eyes, target: b, expect: {attack: {targets: [b]}}}
    - {who: a, move: aqua-jet, target: b}
  expect: {attack: {targets: [c]}}

Spotlight draws one attack:
  allies: {a: {}, d: {}}
  foes: {b: {}, c: {}}
  steps:
    - {who: b, move: spotlight, rolls: [4, 1]}
    - {who: a, card: {}, target: b, unanswered: true, rolls: [4, 1]}
    - {who: d, card: {}, target: b, unanswered: true, rolls: [4, 1]}
  expect: {health: {b: 9, c: 9}}

an attack that has rolled accuracy is no longer drawn:
  foes: {b: {}, c: {}}
  steps:
    - {who: a, card: {}, target: b}
    - {roll: accuracy, rolls: [4, 1]}
    - {who: c, move: follow-me, rolls: [4, 1]}
  expect: {attack: {targets: [b]}}

Encore holds for the four rounds after it lands:
  steps:
    - {who: b, move: encore, refused: needs-target-that-moved}
    - {who: a, move: aqua-jet, unanswered: true, rolls: [1, 1]}
    - {who: b, move: encore, unanswered: true, rolls: [4, 1]}
    - {end_round: true}
    - {end_round: true}
    - {end_round: true}
    - {end_round: true}
    - {who: a, move: feint, refused: encore}
    - {end_round: true}
    - {who: a, move: feint}
  expect: {round: 6, attack: {move: feint}}

Me First has nothing to copy from a Support move:
  steps:
    - {who: a, card: {category: support}}
    - {who: b, move: me-first, refused: needs-declared-attack}

an ally spends an action to join in, and a foe cannot:
  allies: {a: {}, c: {}}
  steps:
    - {who: a, move: beat-up, joined_by: [b], refused: cannot-join-in}
    - {who: a, move: beat-up, joined_by: [c], unanswered: true, rolls: [4, 1, 4, 4, 4, 4]}
  expect: {health: {b: 6}, actions: {a: 1, c: 1}}

the type that Conversion 2 takes must resist the last hit:
  steps:
    - {who: a, card: {type: fire, power: 1}, unanswered: true, rolls: [4, 1, 4]}
    - {who: b, move: conversion-2, type: grass, refused: type-unfit}
  expect: {actions: {b: 0}}

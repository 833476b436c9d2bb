avalanche:
  steps:
    - {refused: no-attack}
    - {who: b, move: tackle, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2, b: 4}}
avalanche, another's damage does not count:
  steps:
    - {who: b, move: tackle}
    - {who: d, move: confide, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, lost: {d: 2}}
beak-blast:
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2, b: 4}, gained: {b: [burn-2]}}
beak-blast, a ranged hit burns nobody:
  steps:
    - {who: b, move: rock-throw, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2, b: 4}, gained: {}}
circle-throw: &throw
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, needs: 2, lost: {a: 2, b: 2}, expect: {out: [b]}}
dragon-tail: *throw
roar: &scare
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2}, expect: {out: [b]}}
    - {rounds: 1}
    - {who: d, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, expect: {out: [b], over: false}}
roar, in the wild: &wild
  given: {wild: true}
  d: null
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, expect: {over: true}}
shell-trap:
  steps:
    - {who: b, move: rock-throw, unanswered: false}
    - {refused: needs-contact}
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2, b: 6}}
shell-trap, a miss does not spring it:
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy, miss: true}
    - {roll: outcome, lost: {}}
vital-throw:
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2, b: 2}}
whirlwind: *scare
whirlwind, in the wild: *wild
roar, fails on a trainer's only Pokémon:
  b: {trainer: Red}
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {}
    - {roll: accuracy}
    - {roll: outcome, expect: {out: []}}

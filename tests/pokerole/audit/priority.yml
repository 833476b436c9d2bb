accelerock: {priority: 1}
aqua-jet: {priority: 1}
baby-doll-eyes: {priority: 1, target: {strength: -1}}
bullet-punch: {priority: 1, tags: [fist]}
encore:
  steps:
    - {refused: needs-target-that-moved, target: b}
    - {who: b, move: tackle}
    - {who: b, move: pound}
    - {lost: {}}
    - {rounds: 1}
    - {who: b, move: pound, refused: encore}
    - {who: d, move: pound}
    - {who: b, move: tackle}
    - {who: b, move: scratch, refused: encore}
    - {who: b, move: pound}
    - {rounds: 3}
    - {who: b, move: scratch, refused: encore}
    - {rounds: 1}
    - {who: b, move: scratch}
encore, its Priority:
  steps:
    - {who: b, card: {power: 1, priority: 3}, unanswered: false}
    - {refused: too-slow}
    - {who: b, card: {power: 1, priority: 2}, unanswered: false}
    - {lost: {}}
extreme-speed: {priority: 2}
fake-out:
  priority: 1
  inflicts: {flinched: 0}
  steps: [{rounds: 1}, {refused: needs-first-round}]
fake-out, in the first round that its user is out:
  c: {bench: true}
  steps: [{rounds: 1}, {switch: c}, {who: c, lost: {b: 2}}, {rounds: 1}, {done: true}, {who: c, refused: needs-first-round}]
feint:
  priority: 2
  steps:
    - {who: b, move: protect}
    - {lost: {b: 1}}
    - {who: d, move: spiky-shield}
    - {rounds: 1}
    - {who: d, move: spiky-shield}
    - {target: d, lost: {d: 1}}
first-impression:
  priority: 2
  steps: [{rounds: 1}, {refused: needs-first-round}]
follow-me:
  steps:
    - {who: b, card: {power: 1, priority: 4}, target: c, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 1}}
    - {who: d, move: tackle, target: c, lost: {a: 2}}
    - {who: b, move: confide, target: c, changed: {a: {special: -1}}}
    - {who: d, move: swift, lost: {a: 2, c: 2}}
    - {rounds: 1}
    - {who: b, move: tackle, target: c, lost: {c: 2}}
helping-hand:
  steps:
    - {who: b, card: {power: 1, priority: 4}, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome}
    - {who: c, move: tackle, dice: {accuracy: [12]}, lost: {b: 4}}
    - {who: c, move: pound, dice: {accuracy: [10]}, lost: {b: 2}}
    - {move: pound, dice: {accuracy: [10]}, lost: {b: 2}}
ice-shard: {priority: 1, tags: [ranged]}
mach-punch: {priority: 1, tags: [fist]}
magic-coat:
  steps:
    - {who: b, move: glare, target: a, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, gained: {b: [paralysed]}}
magic-coat, for an ally and for one move:
  steps:
    - {}
    - {who: b, move: tackle, lost: {a: 2}}
    - {who: d, move: confide, target: c, changed: {d: {special: -1}}}
magic-coat, against a hazard:
  steps: [{}, {who: b, move: stealth-rock, gained: {b: [stealth-rock], d: [stealth-rock]}}]
me-first:
  a: {attributes: {special: 6}}
  steps:
    - {refused: needs-declared-attack, target: b}
    - {who: b, move: confide, unanswered: false}
    - {refused: needs-declared-attack}
    - {who: b, move: ember, unanswered: false}
    - {lost: {b: 4}, gained: {b: [burn-1]}}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 2}}
quick-attack: {priority: 1}
rage-powder:
  steps:
    - {who: b, card: {power: 1, priority: 1}, target: c, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, lost: {a: 1}}
    - {who: d, move: tackle, target: c, lost: {a: 2}}
    - {who: b, move: confide, target: c, changed: {c: {special: -1}}}
    - {rounds: 1}
    - {who: b, move: tackle, target: c, lost: {c: 2}}
shadow-sneak: {priority: 1}
spotlight:
  steps:
    - {who: b, card: {power: 1, priority: 2}, unanswered: false}
    - {lost: {}}
    - {roll: accuracy}
    - {roll: outcome, lost: {c: 1}}
    - {who: d, move: tackle, lost: {a: 2}}
sucker-punch:
  steps:
    - {refused: needs-rolled-attack, target: b}
    - {who: b, move: tackle, unanswered: false}
    - {refused: needs-rolled-attack}
    - {roll: accuracy}
    - {target: d, refused: needs-rolled-attack}
    - {lost: {b: 3}}
    - {roll: outcome, lost: {a: 2}}
vacuum-wave: {priority: 1}
water-shuriken: {priority: 1, tags: [ranged, successive]}
zippy-zap:
  priority: 2
  tags: [always-critical]
  c: {final_stage: true}
  steps: [{lost: {b: 4}}, {who: c, refused: needs-not-final-stage}]
helping-hand, for a skill roll as well:
  steps:
    - {}
    - {who: b, move: tackle, target: c, unanswered: false}
    - {roll: accuracy}
    - {who: c, manoeuvre: evade}
    - {roll: outcome, dice: {evade: [12]}}
    - {who: c, move: dragon-rage, dice: {accuracy: [12]}, lost: {b: 2}}
    - {who: c, move: pound, dice: {accuracy: [10]}, lost: {b: 4}}
helping-hand, against a burn:
  c: {conditions: [burn-1]}
  steps: [{}, {who: c, cure: burn-1, dice: {cure: [12]}}, {who: c, cure: burn-1, dice: {cure: [10]}}]
follow-me, draws no Low Priority answer:
  steps:
    - {}
    - {who: c, move: tackle, unanswered: false}
    - {who: b, move: vital-throw}
    - {roll: accuracy}
    - {roll: outcome, lost: {c: 2, b: 2}}
encore, not of a move that comes after it:
  steps:
    - {who: b, move: tackle}
    - {}
    - {who: b, move: pound}
    - {rounds: 1}
    - {who: b, move: tackle}
    - {who: b, move: pound, refused: encore}
fake-out, the flinch waits for the next action:
  steps:
    - {set: {turn: b}}
    - {who: b, pass: true}
    - {gained: {b: [flinched]}}
    - {rounds: 1, expect: {conditions: {b: [flinched]}}}
me-first, without what the foe's state gave the move:
  steps:
    - {who: b, move: laser-focus}
    - {who: b, move: tackle, unanswered: false}
    - {lost: {b: 2}}
me-first, with what its user's state gives the move:
  a: {ability: strong-jaw, conditions: [laser-focused]}
  steps: [{who: b, move: bite, unanswered: false}, {lost: {b: 5}}]
me-first, begins no rampage:
  steps:
    - {who: b, move: thrash, target: a, unanswered: false}
    - {lost: {b: 5}}
    - {roll: accuracy}
    - {roll: outcome}
    - {move: tackle, gained: {}}
magic-coat, not through the sender's decoy:
  b: {conditions: [decoyed]}
  steps: [{}, {who: b, move: glare, gained: {}}]
water-shuriken, strikes on when it cuts in:
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {lost: {b: 1}}
    - {needs: 2, lost: {b: 1}}
    - {roll: accuracy}
    - {refused: already-answered}
    - {roll: outcome, lost: {a: 2}}
    - {refused: move-used, target: b}
spotlight, draws every strike of the turn:
  steps:
    - {}
    - {who: b, move: double-hit, lost: {c: 2}}
    - {who: b, move: double-hit, lost: {c: 2}}
    - {who: d, move: tackle, lost: {a: 2}}
spotlight, ends when a series is broken off:
  steps: [{}, {who: b, move: fury-attack, lost: {c: 1}}, {done: true}, {who: d, move: tackle, lost: {a: 2}}]
fake-out, in the round after its user had to wait:
  c: {bench: true}
  steps: &after-waiting
    - {initiative: true}
    - {switch: c}
    - {rounds: 1}
    - {who: c, expect: {round: 2}}
    - {rounds: 1}
    - {who: c, refused: needs-first-round}
first-impression, in the round after its user had to wait:
  c: {bench: true}
  steps: *after-waiting
fake-out, not in the round after its user came in ready:
  c: {bench: true}
  steps: [{move: u-turn}, {switch: c}, {rounds: 1}, {who: c, refused: needs-first-round}]
fake-out, again after a rest on the bench:
  c: {bench: true}
  steps: [{rounds: 1}, {switch: c}, {rounds: 1}, {who: c, switch: a}, {lost: {b: 2}}]

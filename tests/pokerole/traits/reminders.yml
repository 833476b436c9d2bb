# Abilities that leave something to the GM, who must hear of it when it matters.
battle-bond:
  c: {wounds: 29}
  d: {wounds: 29}
  steps: [{card: {power: 3, target: any}, target: c, reminded: []}, {deal: plain, target: d, reminded: [a]}]
cursed-body:
  steps:
    - {take: tackle, dice: {chance: [3]}, gained: {b: [disabled]}, reminded: []}
    - {rounds: 1}
    - {take: scratch, dice: {chance: []}, reminded: [a]}
    - {take: tackle, refused: barred-by-condition}
dancer:
  steps:
    - {take: swords-dance, reminded: [a]}
    - {who: c, move: fiery-dance, reminded: [a]}
    - {take: harden, reminded: []}
    - {move: dragon-dance, reminded: []}
gluttony: [{a: {item: oran-berry}, steps: [{take: plain, reminded: [a]}]}, {a: {item: charcoal}, steps: [{take: plain, reminded: []}]}]
gorilla-tactics: {steps: [{deal: plain, lost: {b: 4}, reminded: [a]}]}
gulp-missile:
  - steps:
      - {take: plain, lost: {a: 3}, reminded: []}
      - {move: surf, gained: {a: [gulping]}}
      - {take: special, lost: {a: 3, b: 2}, reminded: [a], expect: {conditions: {a: []}}}
  - {a: {wounds: 15}, steps: [{move: surf, gained: {a: [gorging]}}]}
heavy-metal: &on-entering {a: {bench: true}, steps: [{enter: true, reminded: [a]}]}
light-metal: *on-entering
omnitype: [*on-entering, {steps: [{rounds: 1, reminded: [a]}]}]
ripen: [{b: {item: pecha-berry}, deals: {pluck: 4}}, {deals: {pluck: 2}}]
symbiosis:
  a: {item: charcoal}
  c: {item: pecha-berry}
  steps:
    - {take: plain, reminded: []}
    - {give: poisoned, target: c, reminded: [a]}
    - {take: fire, reminded: []}
    - {rounds: 1, reminded: [a]}
ice-face: [{in: hail, a: {types: [ice]}, steps: [{rounds: 1, reminded: [a]}]}, {steps: [{rounds: 1, reminded: []}]}]
liquid-ooze:
  steps:
    - {take: plain, reminded: []}
    - {take: absorb, reminded: [a]}
    - {who: d, take: parabolic-charge, reminded: [a]}
    - {take: strength-sap, reminded: [a]}
    - {take: sappy-seed, reminded: []}
    - {rounds: 1, reminded: [a]}
mirror-armor: {steps: [{move: superpower, reminded: []}, {lower: {special: 1}, reminded: [a]}]}
no-guard:
  steps:
    - {rounds: 1, reminded: [a]}
    - {set: {conditions: {a: [unguarded]}}}
    - {card: {accuracy_penalty: 2}, needs: 1}
    - {take: plain, unanswered: false}
    - {manoeuvre: evade, refused: barred-by-condition}
run-away:
  - gets: {blocked: false}
    b: {ability: arena-trap}
    steps: [{give: bound}, {who: c, leave: true, refused: barred-by-ability}, {leave: true}]
  - steps: [{move: ingrain}, {who: c, move: ingrain}, {who: c, leave: true, refused: barred-by-condition}, {leave: true}]
  - steps: [{move: harden, reminded: []}, {move: run-away, reminded: [a]}]

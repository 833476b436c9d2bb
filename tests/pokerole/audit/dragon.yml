breaking-swipe: {hits: all-foes, target: {strength: -1}}
clanging-scales: {hits: all-foes, user: {defence: -1}, tags: [sound]}
clangorous-soul:
  a: {hp: 31}
  steps:
    - {miss: true, lost: {}, changed: {}}
    - {rounds: 1}
    - {set: {health: {a: 20}}}
    - {lost: {a: 15}, changed: {a: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}}}
core-enforcer:
  b: {ability: blaze}
  steps:
    - {lost: {b: 4}, gained: {}}
    - {who: b, move: tackle, target: c}
    - {rounds: 1}
    - {gained: {}}
    - {who: b, move: tackle, target: a}
    - {who: c, gained: {b: [suppressed]}}
core-enforcer, outlasts a switch:
  b: {ability: levitate}
  d: {bench: true}
  steps:
    - {who: b, move: tackle}
    - {}
    - {rounds: 1}
    - {who: b, switch: d}
    - {rounds: 1}
    - {who: d, switch: b}
    - {move: earthquake, lost: {b: 4, c: 4}}
core-enforcer, spares the abilities that it names:
  b: {ability: comatose}
  steps: [{who: b, move: tackle}, {gained: {}, expect: {abilities: {b: comatose}}}]
draco-meteor: {user: {special: -2}, accuracy: -1, tags: [lethal]}
dragon-breath: {inflicts: {paralysed: 3}}
dragon-dance: {user: {strength: 1, dexterity: 1}}
dragon-darts: {tags: [ranged, double]}
dragon-rage:
  a: {types: [dragon], attributes: {special: 9}}
  b: {types: [dragon]}
  d: {types: [fairy]}
  steps:
    - {spare: 3, lost: {b: 2}, dice: {damage: []}}
    - {rounds: 1}
    - {target: d, lost: {}}
dragon-rush: {inflicts: {flinched: 2}, accuracy: -2}
dual-chop: {tags: [double], accuracy: -1}
dynamax-cannon:
  steps:
    - {lost: {b: 4}, expect: {lethal: {b: 0}}}
    - {rounds: 1}
    - {set: {conditions: {d: [dynamax]}}}
    - {target: d, lost: {d: 8}, expect: {lethal: {d: 8}}}
eternabeam: {tags: [lethal, recharge], accuracy: -1}
outrage: {hits: random-foe, tags: [rampage]}
roar-of-time:
  steps:
    - {needs: 2, lost: {b: 6}, expect: {lethal: {b: 6}}}
    - {who: b, move: tackle, refused: barred-by-condition}
    - {rounds: 1}
    - {who: b, move: tackle, lost: {a: 2}}
spacial-rend: {tags: [lethal, high-critical]}
# Its record is aimed at one foe, but its text speaks of several.
twister: {hits: all-foes, inflicts: {flinched: 2}}
roar-of-time, and its user must recharge:
  steps: [{}, {rounds: 1, expect: {actions: {a: 1, c: 0}}}]
clanging-scales, lowers Defence once, with one target immune:
  b: {types: [fairy]}
  steps: [{lost: {d: 4}, changed: {a: {defence: -1}}}]
roar-of-time, leaves no reaction:
  steps: [{}, {who: c, move: tackle, unanswered: false}, {who: b, manoeuvre: evade, refused: barred-by-condition}]
core-enforcer, on an ability that it does not name:
  given: {fields: [sun]}
  b: {ability: flower-gift}
  steps:
    - {who: b, move: water-gun}
    - {who: b, move: tackle}
    - {changed: {b: {strength: -2, special-defence: -2}, d: {strength: -2, special-defence: -2}}}

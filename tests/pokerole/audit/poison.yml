acid: {hits: all-foes, target: {special-defence: -1}, chance: 1}
acid-armor: {user: {defence: 2}}
acid-spray: {target: {special: -2}}
belch:
  a: {item: pecha-berry}
  steps: [{refused: needs-unmet}, {who: b, move: poison-powder}, {needs: 2, lost: {b: 5}}, {who: c, refused: needs-unmet}]
clear-smog:
  tags: [never-fail]
  steps:
    - {set: {changes: {a: {strength: 1}, b: {strength: 2, defence: -1}, d: {strength: 1}}}}
    - {changed: {b: {strength: -2, defence: 1}}}
coil: {user: {strength: 1, defence: 1, accuracy: 1}}
cross-poison: {inflicts: {poisoned: 1}, tags: [high-critical]}
gastro-acid:
  b: {ability: levitate}
  steps:
    - {move: high-horsepower, lost: {}}
    - {}
    - {rounds: 6}
    - {move: high-horsepower, lost: {b: 3}}
gunk-shot: {inflicts: {poisoned: 3}, accuracy: -2, tags: [ranged]}
poison-fang: {inflicts: {badly-poisoned: 5}}
poison-gas: {hits: all-foes, inflicts: {poisoned: 0}, accuracy: -1}
poison-jab: {inflicts: {poisoned: 3}}
poison-powder: {inflicts: {poisoned: 0}, accuracy: -2}
poison-sting: {inflicts: {poisoned: 3}, tags: [ranged]}
poison-tail: {inflicts: {poisoned: 1}, tags: [high-critical]}
purify:
  steps:
    - {set: {health: {a: 20, c: 20}, conditions: {b: [burn-1], c: [poisoned]}}}
    - {lost: {a: -1}, expect: {conditions: {b: []}}}
    - {who: c, target: d, lost: {}}
    - {who: d, target: c, expect: {conditions: {c: []}}}
sludge: {inflicts: {poisoned: 3}}
sludge-bomb: {inflicts: {poisoned: 3}}
sludge-wave: {hits: area, inflicts: {poisoned: 1}}
smog: {inflicts: {poisoned: 4}, accuracy: -2}
toxic: {inflicts: {badly-poisoned: 0}, accuracy: -1}
toxic-spikes:
  d: {bench: true}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, faces: {chance: 5}, dice: {chance: [1]}, expect: {conditions: {d: [poisoned, toxic-spikes]}}}]
toxic-spikes, on a 6:
  d: {bench: true}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, expect: {conditions: {d: [badly-poisoned, toxic-spikes]}}}]
toxic-thread: {target: {dexterity: -1}, inflicts: {poisoned: 0}}
venom-drench:
  steps:
    - {set: {conditions: {b: [badly-poisoned], c: [poisoned]}}}
    - {changed: {b: {strength: -1, special: -1, dexterity: -1}}}
    - {who: c, move: poison-powder, target: d, changed: {d: {strength: -1, special: -1, dexterity: -1}}}
venom-drench, ends with the round:
  steps: [{changed: {}}, {rounds: 1}, {move: poison-powder, changed: {}}]
venoshock:
  steps:
    - {set: {conditions: {a: [poisoned], b: [burn-1], d: [badly-poisoned]}}}
    - {lost: {b: 2}}
    - {who: c, target: d, lost: {d: 4}}
    - {who: b, lost: {a: 4}}
gastro-acid, brings Levitate down to the terrain:
  b: {ability: levitate, conditions: [asleep]}
  d: {ability: levitate, conditions: [asleep]}
  steps: [{}, {move: electric-terrain, expect: {conditions: {b: [suppressed], d: [asleep]}}}]
toxic-spikes, spares Levitate:
  d: {bench: true, ability: levitate}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, expect: {conditions: {d: [toxic-spikes]}}}]
toxic-spikes, fails in strong winds: {given: {fields: [strong-winds]}, steps: [{gained: {}}]}
purify, finds nothing to cure in Comatose:
  a: {wounds: 3}
  b: {ability: comatose}
  steps: [{lost: {}}]
venom-drench, twice:
  steps: [{}, {who: c}, {move: toxic, changed: {b: {strength: -1, special: -1, dexterity: -1}}}]
purify, on an ally:
  a: {wounds: 3}
  c: {conditions: [poisoned]}
  steps: [{target: a, refused: wrong-target}, {target: c, lost: {a: -1}, expect: {conditions: {c: []}}}]
gastro-acid, on an ability that cannot be copied:
  b: {ability: wonder-guard}
  steps: [{who: c, move: tackle, lost: {}}, {}, {move: tackle, lost: {b: 2}}]
gastro-acid, on an ability that nothing gets past:
  b: {ability: shadow-shield}
  steps: [{}, {move: megahorn, lost: {b: 3}}]

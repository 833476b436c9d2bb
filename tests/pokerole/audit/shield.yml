baneful-bunker:
  steps:
    - {}
    - {who: b, card: {power: 5, tags: [ranged]}, lost: {a: 2}, gained: {b: [poisoned]}}
    - {who: d, card: {power: 5}, lost: {a: 5}, gained: {}}
    - {rounds: 1}
    - {needs: 3}
    - {who: d, card: {category: special, power: 5}, lost: {a: 2}, gained: {}}
crafty-shield:
  steps:
    - {}
    - {who: b, move: tackle, lost: {a: 2}}
    - {who: d, move: leer, changed: {}}
    - {who: b, move: leer, changed: {a: {defence: -1}, c: {defence: -1}}}
    - {rounds: 1}
    - {needs: 3}
detect: &protect
  steps:
    - {}
    - {who: d, card: {power: 5}, target: c, lost: {c: 5}}
    - {who: b, card: {power: 5}, dice: {damage: [5]}, lost: {a: 2}}
    - {who: d, move: tackle, lost: {a: 2}}
    - {rounds: 1}
    - {needs: 3}
    - {who: b, card: {set_damage: 6}, lost: {}}
    - {rounds: 2}
    - {needs: 1}
    - {who: b, move: glare, gained: {}}
endure:
  steps:
    - {set: {health: {a: 3}, conditions: {a: [poisoned]}}}
    - {}
    - {who: b, card: {power: 5}, lost: {a: 2}}
    - {who: d, card: {set_damage: 5}, lost: {}}
    - {rounds: 1, lost: {a: 1}}
endure, not against recoil nor in the next round:
  steps:
    - {set: {health: {a: 3, c: 3}}}
    - {}
    - {who: c}
    - {move: double-edge, lost: {a: 3, b: 4}}
    - {rounds: 1}
    - {who: b, card: {power: 5}, target: c, lost: {c: 3}}
kings-shield:
  steps:
    - {}
    - {who: b, card: {power: 5, tags: [ranged]}, lost: {a: 2}, changed: {b: {strength: -2}}}
    - {rounds: 1}
    - {needs: 3}
    - {who: d, card: {category: special, power: 5}, lost: {a: 2}, changed: {}}
mat-block:
  steps:
    - {}
    - {who: b, card: {power: 5, target: all-foes}, dice: {damage: [2, 2]}, lost: {a: 2, c: 2}}
    - {rounds: 1}
    - {refused: needs-first-round}
obstruct:
  steps:
    - {}
    - {who: b, card: {power: 5}, lost: {a: 2}, changed: {b: {defence: -2}}}
    - {rounds: 1}
    - {needs: 3}
    - {who: d, card: {power: 5, tags: [ranged]}, lost: {a: 2}, changed: {}}
protect: *protect
quick-guard:
  steps:
    - {}
    - {who: b, card: {power: 5}, lost: {a: 5}}
    - {who: d, card: {power: 5, priority: 1}, target: c, lost: {c: 2}}
    - {rounds: 1}
    - {needs: 3}
    - {who: b, move: leer, changed: {}}
spiky-shield:
  steps:
    - {}
    - {who: b, card: {power: 5}, dice: {damage: [5, 2]}, lost: {a: 2, b: 2}}
    - {rounds: 1}
    - {needs: 3}
    - {who: d, card: {power: 5, tags: [ranged]}, lost: {a: 2}}
wide-guard:
  steps:
    - {}
    - {who: b, card: {power: 5, target: all-foes}, dice: {damage: [5, 5]}, lost: {a: 2, c: 2}}
    - {rounds: 1}
    - {needs: 3}
    - {who: d, move: confide, target: c, changed: {c: {special: -1}}}
    - {who: b, card: {set_damage: 6}, target: c, lost: {}}
detect, on Psychic Terrain:
  c: {types: [flying]}
  steps:
    - {who: b, move: psychic-terrain}
    - {refused: barred-by-field}
    - {who: c}
    - {who: d, card: {power: 5}, target: c, lost: {c: 2}}
kings-shield, saps nobody who cannot hit its user:
  a: {types: [ghost]}
  steps: [{}, {who: b, move: tackle, changed: {}, expect: {guards: {a: [kings-shield]}}}]
protect, lets the added effect of a hit through:
  steps: [{}, {who: b, move: ember, lost: {}, gained: {a: [burn-1]}}]
crafty-shield, keeps out no hazard:
  steps: [{}, {who: b, move: stealth-rock, gained: {a: [stealth-rock], c: [stealth-rock]}}]
endure, against flames that scatter:
  steps: [{set: {health: {a: 1}}}, {}, {who: b, move: flame-burst, target: c, lost: {c: 3}}]
mat-block, in the round after its user had to wait:
  c: {bench: true}
  steps:
    - {initiative: true}
    - {switch: c}
    - {rounds: 1}
    - {who: c, expect: {round: 2, guards: {c: [mat-block]}}}

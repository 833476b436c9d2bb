aurora-beam: {target: {strength: -1}, chance: 1}
aurora-veil:
  steps:
    - {refused: needs-unmet}
    - {set: {fields: [hail]}}
    - {}
    - {who: b, move: tackle, lost: {a: 1}}
    - {who: b, move: water-gun, target: c, lost: {c: 1}}
    - {move: tackle, lost: {b: 2}}
    - {move: rain-dance}
    - {who: d, move: tackle, lost: {a: 2}}
aurora-veil, for as long as it hails:
  steps: [{set: {fields: [hail]}}, {}, {rounds: 6}, {who: b, move: tackle, lost: {a: 1}}]
blizzard:
  hits: all-foes
  inflicts: {frozen: 1}
  accuracy: -2
  steps:
    - {set: {fields: [sun]}}
    - {needs: 4}
    - {set: {fields: [hail]}}
    - {who: c, needs: 1, faces: {chance: 5}}
    - {who: b, unanswered: false}
    - {who: a, manoeuvre: evade, refused: cannot-evade}
# Water still resists Ice: 3 + 2 - 1.
freeze-dry:
  d: {types: [water]}
  steps: [{lost: {b: 3}, gained: {}}, {who: c, target: d, lost: {d: 4}}]
freeze-shock: {inflicts: {paralysed: 3}, accuracy: -1, tags: [lethal, ranged, charge]}
freezy-frost:
  d: {final_stage: true}
  steps:
    - {who: d, refused: needs-not-final-stage}
    - {set: {changes: {a: {strength: 1}, b: {strength: 2, defence: -1}, d: {strength: 1}}}}
    - {needs: 2, changed: {b: {strength: -2, defence: 1}}}
frost-breath: {accuracy: -1, tags: [always-critical]}
glaciate: {hits: all-foes, target: {dexterity: -1}, tags: [lethal]}
hail:
  c: {types: [ice]}
  steps:
    - {changed: {c: {defence: 1}}}
    - {rounds: 4, lost: {a: 4, b: 4, d: 4}, expect: {fields: []}}
haze:
  steps:
    - {set: {changes: {a: {strength: 1}, b: {defence: -1}, c: {dexterity: -2}}}}
    - {changed: {a: {strength: -1}, b: {defence: 1}, c: {dexterity: 2}}}
ice-ball:
  accuracy: -1
  tags: [successive]
  steps:
    - {move: defense-curl}
    - {lost: {b: 2}}
    - {last: true, lost: {b: 3}}
ice-beam: {inflicts: {frozen: 1}}
ice-burn: {inflicts: {burn-1: 3}, accuracy: -1, tags: [lethal, ranged, charge]}
ice-fang: {inflicts: {flinched: 2, frozen: 2}, accuracy: -1}
ice-hammer: {user: {dexterity: -1}, accuracy: -1}
ice-punch: {inflicts: {frozen: 1}, tags: [fist]}
icicle-crash: {inflicts: {flinched: 3}, accuracy: -1}
icicle-spear: {tags: [ranged, successive]}
icy-wind: {hits: all-foes, target: {dexterity: -1}}
mist:
  steps:
    - {}
    - {rounds: 3}
    - {who: b, move: icy-wind, changed: {}}
    - {move: charm, changed: {b: {strength: -2}}}
    - {rounds: 1}
    - {who: b, move: icy-wind, changed: {a: {dexterity: -1}, c: {dexterity: -1}}}
powder-snow: {hits: all-foes, inflicts: {frozen: 1}}
sheer-cold:
  steps: [{needs: 6, lost: {b: 30}, expect: {lethal: {b: 1}}}]
blizzard, under Cloud Nine:
  given: {fields: [hail]}
  a: {ability: cloud-nine}
  steps: [{needs: 3}]
aurora-veil, outlasts a Reflect:
  steps:
    - {set: {fields: [hail]}}
    - {}
    - {who: c, move: reflect}
    - {who: b, move: tackle, lost: {a: 1}}
    - {rounds: 5}
    - {who: b, move: tackle, lost: {a: 1}}
    - {set: {fields: []}}
    - {who: d, move: tackle, lost: {a: 2}}
aurora-veil, leaves a Reflect its own rounds:
  steps:
    - {set: {fields: [hail]}}
    - {who: c, move: reflect}
    - {rounds: 1}
    - {}
    - {rounds: 1}
    - {set: {fields: []}}
    - {rounds: 1}
    - {who: b, move: tackle, lost: {a: 1}}
    - {rounds: 1}
    - {who: b, move: tackle, lost: {a: 2}}
mist, begins again:
  steps: [{}, {rounds: 2}, {}, {rounds: 3}, {who: b, move: leer, changed: {}}, {rounds: 1, expect: {conditions: {a: []}}}]
haze, ends a Tailwind and leaves what an ability keeps up:
  b: {ability: huge-power}
  steps: [{who: b, move: tailwind}, {changed: {b: {dexterity: -2}, d: {dexterity: -2}}}]

arm-thrust: {tags: [successive]}
aura-sphere: {tags: [never-fail]}
body-press:
  a: {attributes: {vitality: 6}}
  steps: [{lost: {b: 5}}]
brick-break:
  steps:
    - {move: reflect}
    - {lost: {b: 3}}
    - {who: b, move: reflect}
    - {who: b, move: light-screen}
    - who: c
      lost: {b: 5}
      expect: {screens: {a: {physical: 4}, b: {physical: 0, special: 0}, d: {physical: 0, special: 0}}}
brick-break, is softened by a Shield:
  steps: [{who: b, move: protect}, {damage_dice: 2, lost: {b: 2}}]
bulk-up: {user: {strength: 1, defence: 1}}
close-combat: {user: {defence: -1, special-defence: -1}}
counter:
  steps:
    - {who: b, move: water-gun}
    - {who: d, move: dragon-claw}
    - {target: b, refused: needs-unmet}
    - {target: d, lost: {d: 5}}
    - {rounds: 1}
    - {target: d, refused: needs-unmet}
cross-chop: {accuracy: -2, tags: [high-critical]}
double-kick: {tags: [double]}
drain-punch: {tags: [fist, leech]}
dynamic-punch: {inflicts: {confused: 0}, accuracy: -3, tags: [fist]}
# Its record gives no damage pool. By ruling it is the target's remaining HP and 4.
final-gambit:
  steps:
    - {set: {health: {b: 6}}}
    - {dice: {damage: [10]}, faces: {damage: 1}, lost: {a: 30, b: 1}}
flying-press:
  b: {types: [grass, normal]}
  d: {types: [rock]}
  steps: [{lost: {b: 5}}, {who: c, target: d, lost: {d: 3}}]
focus-blast: {target: {special-defence: -1}, chance: 1, accuracy: -2}
focus-punch:
  tags: [fist, charge]
  steps:
    - {}
    - {who: b, move: tackle, gained: {a: [flinched]}}
    - {rounds: 1}
    - {lost: {}, dice: {accuracy: []}}
    - {lost: {b: 6}}
    - {who: b, move: tackle, gained: {}}
force-palm: {inflicts: {paralysed: 3}}
hammer-arm: {user: {dexterity: -1}, accuracy: -1}
high-jump-kick:
  accuracy: -1
  steps: [{miss: true, lost: {a: 5}}]
jump-kick:
  steps: [{miss: true, lost: {a: 4}}, {who: c, lost: {b: 4}}]
karate-chop: {tags: [high-critical]}
low-kick:
  a: {weight: 49}
  b: {weight: 149}
  d: {weight: 400}
  steps: [{lost: {b: 3}}, {who: c, target: d, lost: {d: 5}}, {who: b, lost: {a: 1}}]
low-sweep: {target: {dexterity: -2}}
meteor-assault: {accuracy: -1, tags: [lethal, recharge]}
no-retreat: {user: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}, suffers: [blocked]}
octolock: {target: {defence: -1, special-defence: -1}, inflicts: {blocked: 0}}
power-up-punch: {user: {strength: 1}, tags: [fist]}
revenge:
  steps:
    - {who: d, move: water-gun}
    - {lost: {b: 4}}
    - {rounds: 1}
    - {lost: {b: 2}}
reversal:
  steps:
    - {set: {health: {a: 28, c: 20}}}
    - {lost: {b: 3}}
    - {who: c, lost: {b: 6}}
    - {who: d, lost: {a: 1}}
rock-smash: {target: {defence: -1}, chance: 5}
rolling-kick: {inflicts: {flinched: 3}, accuracy: -2}
sacred-sword:
  steps:
    - {set: {changes: {b: {defence: 2}, d: {defence: -1}}}}
    - {lost: {b: 3}}
    - {who: c, target: d, lost: {d: 4}}
secret-sword:
  b: {attributes: {defence: 2, special-defence: 6}}
  steps: [{lost: {b: 5}}]
seismic-toss:
  a: {rank: starter}
  b: {rank: beginner}
  c: {rank: ace}
  d: {rank: professional}
  steps: [{lost: {b: 1}}, {who: b, lost: {a: 2}}, {who: c, lost: {b: 4}}, {who: d, lost: {a: 5}}]
sky-uppercut: {accuracy: -1}
storm-throw:
  tags: [always-critical]
  steps: [{lost: {b: 4}}]
submission: {accuracy: -2, tags: [recoil]}
superpower: {user: {strength: -1, defence: -1}, tags: [lethal]}
triple-kick:
  accuracy: -1
  tags: [successive]
  steps: [{lost: {b: 1}}, {lost: {b: 1}}, {last: true, lost: {b: 2}}, {refused: move-used}]
wake-up-slap:
  steps:
    - {set: {conditions: {b: [asleep, poisoned]}}}
    - {lost: {b: 4}, expect: {conditions: {b: [poisoned]}}}
    - {who: c, lost: {b: 2}}
sacred-sword, ignores the Defence that hail gives:
  given: {fields: [hail]}
  b: {types: [ice]}
  steps: [{lost: {b: 4}}]
revenge, after recoil:
  steps: [{move: take-down, lost: {a: 3, b: 3}}, {lost: {b: 4}}, {move: payback, lost: {b: 2}}]
brick-break, on a knockout:
  b: {wounds: 29}
  d: {bench: true}
  steps:
    - {who: b, move: reflect}
    - {lost: {b: 1}}
    - {who: b, switch: d, expect: {screens: {d: {physical: 0}}}}
brick-break, beside one whom it cannot hurt:
  d: {ability: wonder-guard}
  steps: [{who: b, move: reflect}, {expect: {screens: {d: {physical: 0}}}}]
flying-press, gains what a Flying move does:
  a: {types: [flying]}
  given: {fields: [strong-winds]}
  steps: [{lost: {b: 5}}]
counter, drawn to one who did not hit:
  steps: [{who: b, move: tackle}, {who: d, move: follow-me}, {lost: {}}]
body-press, is a roll of Vitality and so ignores pain:
  a: {wounds: 20}
  steps: [{lost: {b: 3}}, {move: karate-chop, lost: {b: 2}}]
final-gambit, has no limit:
  steps: [{dice: {damage: [34]}, faces: {damage: 1}}]

astonish: {inflicts: {flinched: 3}}
confuse-ray: {inflicts: {confused: 0}}
curse:
  a: {hp: 10, types: [ghost]}
  steps:
    - {lost: {a: 5}, dice: {damage: [5]}, gained: {b: [cursed]}}
    - {rounds: 6}
    - {who: b, move: tackle, target: c, needs: 2, lost: {c: 1}}
curse-non-ghost-user:
  user: {strength: 1, defence: 1, dexterity: -1}
  c: {types: [ghost]}
  steps: [{who: c, refused: needs-unmet}]
destiny-bond:
  steps:
    - {set: {health: {a: 3}}}
    - {lost: {}}
    - {who: d, move: tackle, lost: {a: 2}}
    - {who: b, move: tackle, lost: {a: 1, b: 30}}
destiny-bond, ends with the round:
  steps: [{set: {health: {a: 1}}}, {}, {rounds: 1}, {who: b, move: tackle, lost: {a: 1}}]
destiny-bond, not for poison:
  steps: [{set: {health: {a: 1}, conditions: {a: [poisoned]}}}, {}, {rounds: 1, lost: {a: 1}}]
grudge:
  steps: [{lost: {a: 30}, expect: {will: {b: 0, d: 4}}}]
hex:
  steps:
    - {set: {conditions: {d: [poisoned]}}}
    - {lost: {b: 2}}
    - {who: c, target: d, lost: {d: 4}}
lick: {inflicts: {paralysed: 3}}
moongeist-beam:
  tags: [lethal]
  d: {types: [normal]}
  steps:
    - {who: b, move: protect}
    - {who: d, move: light-screen}
    - {lost: {b: 4}}
    - {who: c, target: d, lost: {d: 4}}
    - {rounds: 1}
    - {unanswered: false}
    - {roll: accuracy}
    - {who: b, manoeuvre: special-clash, refused: unclashable}
moongeist-beam, through an ability:
  b: {ability: wonder-guard}
  steps: [{lost: {b: 4}}]
night-shade:
  a: {rank: starter}
  b: {rank: amateur}
  c: {rank: professional}
  steps: [{lost: {b: 1}}, {who: c, lost: {b: 5}}, {who: b, lost: {a: 3}}]
nightmare:
  steps:
    - {refused: needs-unmet}
    - {set: {conditions: {b: [asleep]}}}
    - {lost: {b: 1}}
    - {rounds: 2, lost: {b: 2}}
    - {who: b, cure: asleep, faces: {cure: 4}}
    - {who: b, cure: asleep, faces: {cure: 4}}
    - {rounds: 1, lost: {}}
ominous-wind: {user: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}, chance: 1}
phantom-force:
  tags: [charge]
  steps:
    - {lost: {}}
    - {who: d, move: earthquake, lost: {b: 4, c: 4}}
    - {who: b, move: protect}
    - {lost: {b: 3}, expect: {guards: {b: []}}}
poltergeist:
  d: {item: charcoal}
  steps: [{refused: needs-unmet}, {target: d, lost: {d: 4}}]
poltergeist, once an item has been used:
  d: {item: cheri-berry}
  steps: [{move: stun-spore, target: d, expect: {items: {d: null}}}, {lost: {b: 4}}]
shadow-ball: {target: {special-defence: -1}, chance: 1}
shadow-bone: {target: {defence: -1}, chance: 2}
shadow-claw: {tags: [high-critical]}
shadow-force:
  steps:
    - {lost: {}}
    - {who: d, move: earthquake, lost: {b: 4, c: 4}}
    - {who: b, move: protect}
    - {lost: {b: 5}, expect: {guards: {b: []}, lethal: {b: 5}}}
    - {who: c, move: tackle}
    - {who: d, move: healing-wish, lost: {b: -6, d: 30}, expect: {health: {b: 25}}}
shadow-punch: {tags: [fist, never-fail]}
spectral-thief:
  steps:
    - {set: {changes: {b: {strength: 2, defence: 1, dexterity: -1}}}}
    - {lost: {b: 5}, changed: {a: {strength: 2, defence: 1}, b: {strength: -2, defence: -1}}}
spirit-shackle: {inflicts: {blocked: 0}}
spite:
  steps:
    - {set: {health: {b: 15}}}
    - {who: b, will: pain}
    - {expect: {will: {a: 4, b: 1}}}
    - {who: b, move: tackle, needs: 2}
trick-or-treat:
  b: {types: [fire, flying]}
  steps:
    - {who: c, move: forests-curse}
    - {expect: {typing: {b: [fire, flying, ghost]}}}
    - {move: tackle, lost: {}}
spectral-thief, steals an ability's rise:
  b: {ability: intrepid-sword}
  steps: [{changed: {a: {strength: 2}, b: {strength: -2}}}]
hex, on Comatose:
  b: {ability: comatose}
  steps: [{lost: {b: 4}}, {who: b, move: snore, lost: {a: 2}}]
destiny-bond, knocked out in a clash:
  a: {wounds: 29}
  steps:
    - {}
    - {who: b, move: tackle, unanswered: false}
    - {roll: accuracy}
    - {manoeuvre: physical-clash}
    - {roll: outcome, lost: {a: 1, b: 30}}
destiny-bond, knocked out by scattered flames:
  a: {wounds: 29}
  steps: [{}, {who: b, move: flame-burst, target: c, lost: {a: 1, b: 30, c: 3}}]
curse, is one move with its other form:
  steps: [{move: curse-non-ghost-user}, {refused: move-used}]
spectral-thief, against a decoy:
  b: {conditions: [decoyed]}
  steps: [{set: {changes: {b: {strength: 2}}}}, {changed: {}}]
trick-or-treat, outlasts a switch:
  b: {types: [fire]}
  d: {bench: true}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, expect: {typing: {a: [], b: [fire, ghost]}}}]
phantom-force, out of an ally's reach too:
  a: {wounds: 5}
  steps: [{}, {who: c, move: heal-pulse, lost: {}}, {who: c, move: reflect, expect: {screens: {a: {physical: 4}}}}]
poltergeist, after an item from no listed bag:
  b: {wounds: 5, trainer: misty}
  steps: [{rounds: 1}, {who: b, use: potion}, {lost: {b: 4}}]
shadow-force, leaves nothing to revive:
  given: {lethal: false}
  b: {hp: 5}
  d: {bag: {revive: 1}}
  steps: [{}, {lost: {b: 5}}, {rounds: 1}, {who: d, use: revive, target: b, lost: {}}]
shadow-force, is not undone by Lunar Dance:
  steps:
    - {}
    - {lost: {b: 5}}
    - {set: {health: {b: 0}}}
    - {who: d, move: lunar-dance}
    - {who: d, switch: b, lost: {b: -25}}
destiny-bond, knocked out by a nightmare's first damage:
  a: {wounds: 29}
  steps: [{}, {who: d, move: spore}, {who: b, move: nightmare, lost: {a: 1, b: 30}}]

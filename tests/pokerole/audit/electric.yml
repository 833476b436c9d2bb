aura-wheel: {user: {dexterity: 1}}
aura-wheel, when hangry:
  b: {types: [ground, psychic]}
  steps: [{set: {conditions: {a: [hangry]}}}, {lost: {b: 5}}, {who: c, lost: {}}]
bolt-beak:
  steps:
    - {lost: {b: 4}}
    - {who: b, move: tackle}
    - {who: c, lost: {b: 2}}
bolt-strike: {inflicts: {paralysed: 2}, accuracy: -2}
buzzy-buzz:
  inflicts: {paralysed: 0}
  d: {final_stage: true}
  steps: [{who: d, refused: needs-not-final-stage}]
charge:
  steps:
    - {changed: {}}
    - {move: tackle, lost: {b: 2}}
    - {move: thunder-wave, target: d}
    - {rounds: 1}
    - {card: {type: electric, power: 1}, lost: {b: 3}}
    - {card: {type: electric, power: 1}, lost: {b: 1}}
charge-beam: {user: {special: 1}, chance: 5, accuracy: -1}
discharge: {hits: area, inflicts: {paralysed: 3}}
eerie-impulse: {target: {special: -2}}
electric-terrain:
  d: {types: [flying]}
  steps:
    - {set: {conditions: {b: [asleep], c: [asleep], d: [asleep]}}}
    - {expect: {conditions: {b: [], c: [], d: [asleep]}}}
    - {move: tackle, lost: {b: 2}}
    - {rounds: 3}
    - {who: b, card: {type: electric, power: 1}, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, card: {type: electric, power: 1}, lost: {a: 1}}
electrify:
  a: {types: [water]}
  steps:
    - {}
    - {who: b, move: growl}
    - {who: b, card: {type: normal, power: 2}, lost: {a: 3}}
    - {who: b, card: {type: normal, power: 2}, lost: {a: 2}}
electrify, is spent on a target that is immune:
  a: {types: [ground]}
  steps:
    - {}
    - {who: b, card: {type: normal, power: 2}, lost: {}}
    - {who: b, card: {type: normal, power: 2}, lost: {a: 2}}
electro-ball:
  a: {attributes: {dexterity: 6}}
  c: {attributes: {dexterity: 10}}
  steps:
    - {lost: {b: 4}}
    - {who: c, lost: {b: 6}}
    - {who: b, lost: {a: 2}}
electroweb: {hits: all-foes, target: {dexterity: -1}}
fusion-bolt:
  tags: [lethal]
  steps:
    - {who: d, move: fusion-flare}
    - {lost: {b: 8}}
    - {rounds: 1}
    - {lost: {b: 4}}
ion-deluge:
  b: {types: [water]}
  c: {types: [ground]}
  steps:
    - {}
    - {rounds: 6}
    - {move: tackle, lost: {b: 3}}
    - {move: peck, lost: {b: 2}}
    - {who: b, move: tackle, target: c, lost: {}}
magnet-rise:
  steps:
    - {}
    - {rounds: 3}
    - {who: b, card: {type: ground, power: 2}, lost: {}}
    - {who: b, card: {type: ground, power: 2}, target: c, lost: {c: 2}}
    - {who: b, move: tackle, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, card: {type: ground, power: 2}, lost: {a: 2}}
magnetic-flux:
  b: {types: [electric]}
  c: {types: [steel]}
  steps:
    - {changed: {a: {defence: 1, special-defence: 1}, c: {defence: 1, special-defence: 1}}}
    - {who: b, changed: {b: {defence: 1, special-defence: 1}}}
nuzzle: {inflicts: {paralysed: 0}}
overdrive: {hits: all-foes, tags: [sound]}
parabolic-charge:
  b: {types: [water, flying]}
  steps:
    - {set: {health: {a: 20}}}
    - {lost: {a: -2, b: 4, c: 2, d: 2}}
pika-papow:
  a: {attributes: {happiness: 3}}
  d: {final_stage: true}
  steps: [{lost: {b: 3}}, {who: d, refused: needs-not-final-stage}]
plasma-fists:
  b: {types: [water]}
  steps:
    - {lost: {b: 5}}
    - {rounds: 6}
    - {move: tackle, lost: {b: 3}}
    - {move: peck, lost: {b: 2}}
    - {who: c, move: tackle, lost: {b: 2}}
shock-wave: {tags: [never-fail]}
spark: {inflicts: {paralysed: 3}}
thunder:
  inflicts: {paralysed: 3}
  accuracy: -2
  tags: [lethal]
  steps: [{set: {fields: [sun]}}, {needs: 4}, {set: {fields: [rain]}}, {who: c, needs: 1}]
thunder-fang: {inflicts: {flinched: 2, paralysed: 2}}
thunder-punch: {inflicts: {paralysed: 1}, tags: [fist]}
thunder-shock: {inflicts: {paralysed: 1}}
thunder-wave: {inflicts: {paralysed: 0}, accuracy: -1}
thunderbolt: {inflicts: {paralysed: 1}}
volt-switch:
  c: {bench: true}
  steps:
    - {lost: {b: 2}}
    - {switch: c, expect: {bench: [a]}}
    - {who: b, move: tackle, target: c, unanswered: false}
    - {who: c, manoeuvre: evade, refused: just-arrived}
    - {roll: accuracy}
    - {roll: outcome}
    - {rounds: 1}
    - {who: c, move: tackle, lost: {b: 2}}
volt-tackle: {inflicts: {paralysed: 1}, tags: [recoil]}
wild-charge: {tags: [recoil]}
zap-cannon: {inflicts: {paralysed: 0}, accuracy: -3, tags: [lethal]}
zing-zap: {inflicts: {flinched: 3}}
thunder, under Cloud Nine:
  given: {fields: [rain]}
  a: {ability: cloud-nine}
  steps: [{needs: 3}]
electric-terrain, wakes a replacement:
  c: {bench: true, conditions: [asleep]}
  d: {bench: true, conditions: [asleep], types: [flying]}
  steps:
    - {}
    - {rounds: 1}
    - {switch: c, expect: {conditions: {c: []}}}
    - {set: {turn: b}}
    - {who: b, switch: d, expect: {conditions: {d: [asleep]}}}
plasma-fists, outlasts a switch:
  b: {types: [water]}
  c: {bench: true}
  steps:
    - {}
    - {set: {turn: a}}
    - {switch: c}
    - {rounds: 1}
    - {set: {turn: c}}
    - {who: c, switch: a}
    - {rounds: 1}
    - {move: tackle, lost: {b: 3}}
electrify, spent on a delayed move:
  a: {types: [ground]}
  steps: [{}, {who: b, move: future-sight}, {who: b, move: tackle, lost: {a: 2}}]
electric-terrain, lets nobody on the ground fall asleep:
  d: {types: [flying]}
  steps:
    - {}
    - {who: c, move: spore, gained: {}}
    - {move: spore, target: d, gained: {d: [asleep]}}
    - {rounds: 4}
    - {move: spore, gained: {b: [asleep]}}
plasma-fists, makes a Support move Electric too:
  a: {ability: protean}
  steps: [{}, {move: scary-face}, {set: {types: {a: [fire]}}}, {move: leer, expect: {typing: {a: [electric]}}}]
magnet-rise, lets a Support move through as a type would:
  steps: [{}, {who: b, move: sand-attack, changed: {a: {accuracy: -1}}}]
parabolic-charge, drains a decoy:
  a: {wounds: 5}
  c: null
  d: null
  steps: [{who: b, move: substitute}, {lost: {a: -1}}]
bolt-beak, on one who has just come in:
  c: null
  d: {bench: true}
  steps:
    - {move: tackle}
    - {who: b, move: tackle}
    - {move: peck}
    - {who: b, move: u-turn}
    - {who: b, switch: d}
    - {lost: {d: 4}}
electrify, cuts in on an attack:
  a: {ability: prankster, types: [ground]}
  steps: [{who: b, move: tackle, unanswered: false}, {}, {roll: accuracy}, {roll: outcome, lost: {}}]

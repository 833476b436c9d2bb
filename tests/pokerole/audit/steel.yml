anchor-shot: {inflicts: {blocked: 0}, tags: [ranged]}
autotomize:
  a: {weight: 200}
  steps:
    - {changed: {a: {dexterity: 2}}}
    - {rounds: 6}
    - {who: b, move: grass-knot, lost: {a: 3}}
behemoth-bash: &behemoth
  steps:
    - {lost: {b: 4}, expect: {lethal: {b: 0}}}
    - {set: {conditions: {d: [dynamax]}}}
    - {who: c, target: d, lost: {d: 8}, expect: {lethal: {d: 8}}}
behemoth-blade: *behemoth
doom-desire:
  steps:
    - {lost: {}}
    - {rounds: 2, lost: {}}
    - {who: b, move: protect}
    - {rounds: 1, lost: {b: 6}}
doom-desire, finds another target:
  steps: [{}, {set: {health: {b: 0}}}, {rounds: 3, lost: {d: 6}}]
double-iron-bash: {inflicts: {flinched: 3}}
flash-cannon: {target: {special-defence: -1}, chance: 1}
gear-grind: {accuracy: -1, tags: [double]}
gear-up:
  a: {types: [steel]}
  b: {types: [electric]}
  steps:
    - {who: c, changed: {a: {strength: 1, special: 1}}}
    - {who: d, changed: {b: {strength: 1, special: 1}}}
    - {changed: {}}
gyro-ball:
  b: {attributes: {dexterity: 6}}
  c: {attributes: {dexterity: 1}}
  d: {attributes: {dexterity: 9}}
  steps: [{lost: {b: 3}}, {who: c, target: d, lost: {d: 6}}, {who: b, lost: {a: 1}}]
heavy-slam:
  a: {weight: 160}
  b: {weight: 40}
  c: {weight: 900}
  steps: [{lost: {b: 3}}, {who: c, lost: {b: 5}}, {who: b, lost: {a: 1}}]
iron-defense: {user: {defence: 2}}
iron-head: {inflicts: {flinched: 3}}
iron-tail: {target: {defence: -1}, chance: 3, accuracy: -3}
magnet-bomb: {tags: [ranged, never-fail]}
# Unlike Counter, it meets Defence: see the ruling what-moves-count.
metal-burst:
  b: {attributes: {vitality: 1}}
  d: {attributes: {vitality: 1}}
  steps:
    - {refused: needs-unmet}
    - {who: b, move: water-gun}
    - {target: d, refused: needs-unmet}
    - {lost: {b: 3}}
    - {who: d, move: aqua-tail, target: c, faces: {chance: 5}}
    - {who: c, target: d, lost: {d: 4}}
metal-claw: {user: {strength: 1}, chance: 1, accuracy: -1}
metal-sound: {target: {special-defence: -2}, tags: [sound]}
meteor-mash: {user: {strength: 1}, chance: 2, accuracy: -1, tags: [fist]}
mirror-shot: {inflicts: {confused: 3}, accuracy: -2}
shift-gear: {user: {strength: 1, dexterity: 2}}
smart-strike: {tags: [lethal, never-fail]}
steel-beam: {tags: [recoil]}
steel-wing: {user: {defence: 1}, chance: 1, accuracy: -1}
sunsteel-strike:
  tags: [lethal]
  d: {ability: wonder-guard}
  steps:
    - {who: b, move: protect}
    - {who: d, move: reflect}
    - {lost: {b: 4}}
    - {who: c, target: d, lost: {d: 4}}
    - {rounds: 1}
    - {unanswered: false}
    - {roll: accuracy}
    - {who: b, manoeuvre: physical-clash, refused: unclashable}
metal-burst, after a hit that did no damage:
  b: {attributes: {vitality: 1}}
  steps: [{move: protect}, {who: b, move: tackle, lost: {}}, {lost: {b: 3}}]
metal-burst, after a miss or a hit on another:
  steps:
    - {who: b, move: tackle, miss: true}
    - {refused: needs-unmet}
    - {who: b, move: water-gun, target: c}
    - {refused: needs-unmet}
metal-sound, passes a decoy:
  b: {conditions: [decoyed]}
  steps: [{changed: {b: {special-defence: -2}}}]

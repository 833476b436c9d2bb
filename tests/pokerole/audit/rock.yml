ancient-power: {user: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}, chance: 1}
diamond-storm: {hits: all-foes, user: {defence: 2}, chance: 5, tags: [ranged]}
head-smash: {tags: [recoil], accuracy: -2}
rock-blast: {tags: [ranged, successive], accuracy: -1}
rock-polish: {user: {dexterity: 2}}
rock-slide: {hits: all-foes, inflicts: {flinched: 3}, tags: [ranged], accuracy: -1}
rock-throw: {tags: [ranged], accuracy: -1}
rock-tomb: {target: {dexterity: -1}, tags: [ranged], accuracy: -1}
rock-wrecker: {tags: [ranged, recharge, lethal], accuracy: -1}
rollout, after Defense Curl:
  steps:
    - {move: defense-curl}
    - {needs: 3, lost: {b: 2}}
    - {lost: {b: 2}}
    - {rounds: 1}
    - {lost: {b: 1}}
rollout:
  tags: [successive]
  accuracy: -1
  steps: [{lost: {b: 1}}, {lost: {b: 1}}, {lost: {b: 1}}, {lost: {b: 1}}, {lost: {b: 2}}]
sandstorm:
  c: {types: [rock]}
  d: {types: [steel]}
  steps:
    - {lost: {}, changed: {c: {special-defence: 1}}}
    - {rounds: 3, lost: {a: 3, b: 3}, expect: {fields: [sandstorm]}}
    - {rounds: 1, lost: {a: 1, b: 1}, expect: {fields: []}}
smack-down:
  tags: [ranged]
  inflicts: {grounded: 0}
smack-down, for anyone's Ground move and for good:
  b: {types: [flying]}
  steps:
    - {move: bone-club, lost: {}}
    - {lost: {b: 3}}
    - {rounds: 6}
    - {who: c, card: {type: ground, power: 2}, lost: {b: 2}}
stealth-rock:
  c: {bench: true}
  d: {bench: true, types: [flying]}
  steps:
    - {lost: {}}
    - {rounds: 1}
    - {switch: c, lost: {}}
    - {who: b, switch: d, lost: {d: 1}}
    - {who: c, lost: {}}
    - {rounds: 1}
    - {who: d, switch: b, lost: {b: 1}}
stone-edge: {tags: [ranged, high-critical, lethal], accuracy: -2}
tar-shot:
  target: {dexterity: -1}
  inflicts: {tarred: 0}
  steps:
    - {}
    - {rounds: 6}
    - {who: c, card: {type: fire, power: 2}, lost: {b: 3}}
    - {move: tackle, lost: {b: 2}}
tar-shot, a resistance turns into a weakness:
  b: {types: [water]}
  steps: [{}, {who: c, card: {type: fire, power: 2}, lost: {b: 3}}]
tar-shot, a weakness needs a success:
  steps: [{}, {who: c, card: {type: fire, power: 2}, faces: {damage: 1}, lost: {b: 1}}]
tar-shot, outlasts a switch:
  d: {bench: true}
  steps:
    - {}
    - {set: {turn: b}}
    - {who: b, switch: d}
    - {rounds: 1}
    - {set: {turn: d}}
    - {who: d, switch: b}
    - {rounds: 1}
    - {card: {type: fire, power: 2}, lost: {b: 3}}
stealth-rock, fails in strong winds: {given: {fields: [strong-winds]}, steps: [{gained: {}}]}
sandstorm, once Cloud Nine is suppressed:
  b: {ability: cloud-nine}
  steps: [{}, {rounds: 1, lost: {a: 1, c: 1, d: 1}}, {move: gastro-acid}, {rounds: 1, lost: {a: 1, b: 1, c: 1, d: 1}}]
stealth-rock, meets the replacement of one who faints:
  b: {hp: 1}
  d: {bench: true}
  steps: [{}, {move: tackle}, {who: b, switch: d, lost: {d: 1}}]

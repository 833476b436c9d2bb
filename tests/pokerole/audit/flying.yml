acrobatics:
  a: {item: charcoal}
  b: {item: charcoal}
  steps: [{lost: {b: 2}}, {who: c, lost: {b: 4}}]
aerial-ace: {tags: [never-fail]}
aeroblast: {tags: [lethal, high-critical]}
air-cutter: {hits: all-foes, tags: [high-critical]}
air-slash: {inflicts: {flinched: 3}}
bounce:
  inflicts: {paralysed: 3}
  tags: [charge]
  steps:
    - {}
    - {who: b, move: tackle, lost: {}}
    - {who: d, move: thunder, lost: {}}
    - {lost: {b: 3}}
    - {who: d, move: tackle, lost: {a: 2}}
brave-bird: {tags: [recoil]}
chatter: {inflicts: {confused: 3}, tags: [sound]}
defog:
  steps:
    - {move: reflect}
    - {who: b, move: light-screen}
    - {set: {fields: [rain, misty-terrain]}}
    - {expect: {fields: [rain], screens: {a: {physical: 0}, c: {physical: 0}, b: {special: 0}, d: {special: 0}}}}
defog, clears hazards:
  d: {bench: true}
  steps: [{move: sticky-web}, {who: c}, {rounds: 1}, {who: b, switch: d, changed: {}}]
dragon-ascent: {user: {defence: -1, special-defence: -1}, tags: [lethal]}
feather-dance: {target: {strength: -2}}
floaty-fall:
  inflicts: {flinched: 3}
  d: {final_stage: true}
  steps: [{who: d, refused: needs-not-final-stage}]
fly:
  tags: [charge]
  steps:
    - {}
    - {who: b, move: tackle, lost: {}}
    - {who: b, move: gust, lost: {}}
    - {who: b, move: thunder, faces: {chance: 5}, lost: {a: 5}}
    - {who: d, move: hurricane, faces: {chance: 5}, lost: {a: 5}}
    - {lost: {b: 3}}
    - {who: d, move: tackle, lost: {a: 2}}
hurricane:
  inflicts: {confused: 3}
  accuracy: -2
  tags: [lethal]
  steps: [{set: {fields: [sun]}}, {needs: 3}, {set: {fields: [rain]}}, {who: c, needs: 1}]
mirror-move:
  steps:
    - {target: b, refused: needs-unmet}
    - {who: b, move: lunge, target: c}
    - {who: b, move: nasty-plot}
    - {who: d, move: tackle}
    - {rounds: 1}
    - {target: b, lost: {b: 3}, changed: {b: {strength: -1}}}
oblivion-wing: {tags: [lethal, high-critical]}
pluck:
  b: {item: cheri-berry}
  d: {item: charcoal}
  steps:
    - {set: {conditions: {a: [paralysed]}}}
    - {lost: {b: 2}, expect: {conditions: {a: []}, items: {a: null, b: null}}}
    - {who: c, target: d, expect: {items: {c: null, d: charcoal}}}
roost:
  a: {types: [flying]}
  steps:
    - {set: {health: {a: 24}}}
    - {lost: {a: -3}, expect: {will: {a: 3}}}
    - {rounds: 1}
    - {who: b, card: {type: ground, power: 2}, lost: {a: 2}}
    - {who: b, card: {type: ground, power: 2}, lost: {a: 2}}
    - {move: tackle}
    - {who: b, card: {type: ground, power: 2}, lost: {}}
sky-attack: {inflicts: {flinched: 3}, accuracy: -1, tags: [lethal, high-critical, charge]}
sky-drop:
  d: {types: [flying]}
  steps:
    - {lost: {}, gained: {a: [carrying]}}
    - {lost: {b: 2}, expect: {tasks: [carry-target]}}
    - {who: c, target: d}
    - {who: c, target: d, lost: {}}
tailwind:
  steps:
    - {changed: {a: {dexterity: 2}, c: {dexterity: 2}}}
    - {rounds: 3, changed: {}}
    - {rounds: 1, changed: {a: {dexterity: -2}, c: {dexterity: -2}}}
hurricane, under Cloud Nine:
  given: {fields: [rain]}
  a: {ability: cloud-nine}
  steps: [{needs: 3}]
bug-bite, on a target that it knocks out:
  b: {hp: 1, item: cheri-berry}
  steps:
    - {set: {conditions: {a: [paralysed]}}}
    - {expect: {out: [b], conditions: {a: []}, items: {b: null}}}
pluck, on a target that it knocks out:
  b: {hp: 1, item: cheri-berry}
  steps:
    - {set: {conditions: {a: [paralysed]}}}
    - {expect: {out: [b], conditions: {a: []}, items: {b: null}}}
tailwind, with Simple and Contrary:
  a: {ability: simple}
  c: {ability: contrary}
  steps: [{changed: {a: {dexterity: 3}, c: {dexterity: -2}}}]
pluck, gains nothing where no item works:
  given: {fields: [magic-room]}
  b: {item: sitrus-berry}
  steps: [{set: {health: {a: 20}}}, {lost: {b: 2}}]
mirror-move, is aimed with Will and Channel:
  a: {attributes: {will: 7}}
  steps: [{who: b, move: tackle}, {dice: {accuracy: [13]}, lost: {b: 2}}]
roost, ends with a try at a cure:
  a: {types: [flying], conditions: [burn-1]}
  steps: [{}, {cure: burn-1, expect: {conditions: {a: [burn-1]}}}]

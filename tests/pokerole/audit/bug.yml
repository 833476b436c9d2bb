attack-order: {tags: [high-critical, ranged]}
bug-bite:
  a: {ability: unnerve}  # or b would eat the berry first
  b: {item: cheri-berry}
  d: {item: charcoal}
  steps:
    - {set: {conditions: {a: [paralysed], b: [paralysed]}}}
    - {lost: {b: 2}, expect: {conditions: {a: [], b: [paralysed]}, items: {a: null, b: null}}}
    - {rounds: 1}
    - {target: d, expect: {items: {a: null, d: charcoal}}}
bug-buzz: {target: {special-defence: -1}, chance: 1, tags: [sound]}
defend-order: {user: {defence: 1, special-defence: 1}}
fell-stinger:
  steps:
    - {lost: {b: 1}, changed: {}}
    - {rounds: 1}
    - {set: {health: {b: 1}}}
    - {lost: {b: 1}, changed: {a: {strength: 2}}}
fury-cutter: {tags: [successive]}
heal-order: {tags: [basic-heal]}
infestation:
  inflicts: {bound: 0}
  steps:
    - {}
    - {card: {category: support, tags: [sends-away]}, expect: {out: []}}
    - {rounds: 4, lost: {b: 8}, dice: {ongoing: [2, 2, 2, 2]}}
    - {rounds: 1, lost: {}}
leech-life: {tags: [leech]}
lunge: {target: {strength: -1}}
megahorn: {tags: [lethal], accuracy: -2}
pin-missile: {tags: [ranged, successive]}
pollen-puff:
  steps:
    - {set: {health: {b: 25, c: 25}}}
    - {target: b, lost: {b: 3}}
    - {rounds: 1}
    - {target: c, lost: {c: -1}, dice: {damage: []}, expect: {will: {a: 4}}}
powder:
  steps:
    - {lost: {}}
    - {who: c, move: tackle, lost: {b: 2}}
    - {who: c, card: {type: fire, power: 1}, target: d, lost: {d: 1}}
    - {who: c, card: {type: fire, power: 1}, lost: {b: 4}}
    - {who: c, card: {type: fire, power: 1}, lost: {b: 1}}
quiver-dance: {user: {dexterity: 1, special: 1, special-defence: 1}}
signal-beam: {inflicts: {confused: 1}}
silver-wind: {user: {strength: 1, dexterity: 1, special: 1, defence: 1, special-defence: 1}, chance: 1}
spider-web:
  steps:
    - {gained: {b: [blocked], d: [blocked]}}
    - {rounds: 6, lost: {}, expect: {conditions: {b: [blocked]}}}
steamroller: {inflicts: {flinched: 3}}
sticky-web:
  c: {bench: true}
  given:
    foes:
      - {id: b}
      - {id: d, bench: true, attributes: {dexterity: 4}}
      - {id: e, bench: true, types: [flying], attributes: {dexterity: 4}}
  steps:
    - {changed: {}}
    - {rounds: 1}
    - {who: a, switch: c, changed: {}}
    - {who: b, switch: d, changed: {d: {dexterity: -1}}}
    - {rounds: 1}
    - {who: d, switch: e, expect: {stats: {e: {dexterity: 4}}}}
string-shot: {hits: all-foes, target: {dexterity: -1}}
struggle-bug: {target: {special: -1}}
tail-glow: {user: {special: 3}}
twineedle: {inflicts: {poisoned: 2}, tags: [double, ranged]}
twineedle, rolls for poison with each hit:
  steps:
    - {faces: {chance: 5}, gained: {}}
    - {dice: {chance: [2]}, gained: {b: [poisoned]}}
u-turn:
  c: {bench: true}
  steps:
    - {initiative: true}
    - {lost: {b: 3}}
    - {switch: c, dice: {initiative: [1]}, expect: {bench: [a]}}
    - {who: c, move: tackle, lost: {b: 2}, expect: {round: 1}}
sticky-web, fails in strong winds: {given: {fields: [strong-winds]}, steps: [{gained: {}}]}
spider-web, is sent back:
  steps: [{who: b, move: magic-coat}, {gained: {a: [blocked], c: [blocked]}}]
fell-stinger, on a decoy:
  b: {conditions: [decoyed]}
  steps: [{damage_dice: 2, changed: {}, expect: {conditions: {b: []}}}]
u-turn, knocks out its target:
  b: {hp: 1}
  c: {bench: true}
  steps: [{}, {switch: c, expect: {bench: [a], out: [b]}}]
infestation, ends as its user faints:
  a: {hp: 1}
  steps: [{}, {who: b, move: tackle}, {rounds: 1, lost: {}}]
u-turn, is the only Switcher move of its trainer's round:
  c: {bench: true}
  steps:
    - {}
    - {switch: c}
    - {who: c, refused: switcher-used}
    - {who: c, move: parting-shot, refused: switcher-used}
    - {who: b, target: c, lost: {c: 3}}
    - {rounds: 2}
    - {who: c, lost: {b: 3}}
pollen-puff, on an ally's guard and ability:
  c: {wounds: 5, ability: wonder-guard}
  steps: [{who: c, move: protect}, {target: c, lost: {c: -1}, expect: {guards: {c: [protect]}}}]
pollen-puff, spends no ally's guard:
  c: {wounds: 5}
  steps: [{who: c, move: protect}, {target: c, lost: {c: -1}, expect: {guards: {c: [protect]}}}]

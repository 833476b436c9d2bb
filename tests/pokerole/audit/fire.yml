blast-burn: {accuracy: -1, tags: [lethal, recharge]}
blaze-kick: {inflicts: {burn-2: 2}, accuracy: -1, tags: [high-critical]}
blue-flare: {inflicts: {burn-3: 2}, accuracy: -2}
burn-up:
  a: {types: [fire, flying]}
  c: {types: [fire]}
  steps:
    - {lost: {b: 8}, expect: {lethal: {b: 8}, typing: {a: [flying]}}}
    - {who: c, target: d, expect: {typing: {c: []}}}
    - {rounds: 6}
    - {move: fire-lash, damage_dice: 2, lost: {b: 2}}
    - {who: c, move: tackle, target: d, lost: {d: 2}}
ember: {inflicts: {burn-1: 1}}
eruption:
  hits: all-foes
  tags: [lethal]
  steps:
    - {set: {health: {a: 28, c: 20}}}
    - {lost: {b: 4, d: 4}}
    - {who: c, damage_dice: 2, lost: {b: 3, d: 3}}
fiery-dance: {user: {special: 1}, chance: 5}
fire-blast: {inflicts: {burn-3: 3}, accuracy: -2, tags: [lethal]}
fire-fang: {inflicts: {flinched: 2, burn-1: 2}, accuracy: -1}
fire-lash: {target: {defence: -1}}
fire-pledge:
  steps:
    - {lost: {b: 2, c: 2, d: 2}}
    - {rounds: 6, lost: {a: 6, b: 6, c: 6, d: 6}}
fire-pledge, burns by type:
  b: {types: [water]}
  d: {types: [grass]}
  steps: [{}, {rounds: 1, lost: {a: 1, c: 1, d: 2}}]
fire-punch: {inflicts: {burn-2: 1}, tags: [fist]}
fire-spin:
  inflicts: {bound: 0}
  accuracy: -2
  steps:
    - {}
    - {card: {category: support, tags: [sends-away]}, expect: {out: []}}
    - {rounds: 4, lost: {b: 8}}
    - {rounds: 1, lost: {}}
flame-burst:
  steps: [{lost: {b: 3, d: 1}, dice: {damage: [3, 1]}}]
flame-burst, reaches two more at most:
  given: {foes: [{id: b, hp: 30}, {id: d, types: [grass]}, {id: e}, {id: f}]}
  steps: [{dice: {damage: [7, 1, 1]}, lost: {b: 7, d: 2, e: 1}}]
flame-charge: {user: {dexterity: 1}}
flame-wheel: {inflicts: {burn-1: 1}}
flamethrower: {inflicts: {burn-2: 1}}
flare-blitz: {inflicts: {burn-3: 1}, tags: [recoil]}
fusion-flare:
  tags: [lethal]
  steps:
    - {who: c, move: fusion-bolt, target: d}
    - {lost: {b: 8}}
    - {rounds: 1}
    - {lost: {b: 4}}
heat-crash:
  a: {weight: 160}
  b: {weight: 20}
  c: {weight: 500}
  steps: [{lost: {b: 4}}, {who: c, lost: {b: 6}}, {who: b, lost: {a: 2}}]
heat-wave: {hits: all-foes, inflicts: {burn-1: 1}, accuracy: -1}
incinerate:
  b: {item: cheri-berry}
  c: {item: cheri-berry}
  d: {item: charcoal}
  steps: [{lost: {b: 2, d: 2}, expect: {items: {b: null, c: cheri-berry, d: charcoal}}}]
inferno: {inflicts: {burn-3: 0}, accuracy: -3, tags: [lethal]}
lava-plume: {hits: area, inflicts: {burn-1: 3}}
magma-storm:
  inflicts: {bound-tightly: 0}
  accuracy: -2
  steps:
    - {}
    - {card: {category: support, tags: [sends-away]}, expect: {out: []}}
    - {rounds: 4, lost: {b: 12}}
    - {rounds: 1, lost: {}}
mind-blown:
  c: null
  d: null
  steps: [{lost: {a: 6, b: 6}}]
mind-blown, hits allies too:
  steps: [{faces: {damage: 1}, lost: {b: 1, c: 1, d: 1}}]
mystical-fire: {target: {special: -1}}
overheat: {user: {special: -2}, accuracy: -1, tags: [lethal]}
pyro-ball: {inflicts: {burn-2: 1}, accuracy: -1}
sacred-fire: {inflicts: {burn-3: 5}, tags: [lethal]}
searing-shot: {hits: all-foes, inflicts: {burn-2: 3}, tags: [lethal]}
sizzly-slide:
  inflicts: {burn-1: 0}
  d: {final_stage: true}
  steps: [{who: d, refused: needs-not-final-stage}]
sunny-day:
  steps:
    - {}
    - {rounds: 3, expect: {fields: [sun]}}
    - {who: b, move: fire-lash, lost: {a: 4}}
    - {move: water-gun, lost: {b: 1}}
    - {rounds: 1, expect: {fields: []}}
v-create: {user: {dexterity: -1, defence: -1, special-defence: -1}}
will-o-wisp: {inflicts: {burn-1: 0}, accuracy: -2}
ember, gains no chance dice from harsh sun under Air Lock:
  given: {fields: [harsh-sun]}
  a: {ability: air-lock}
  steps: [{dice: {chance: [1]}}]
burn-up, outlasts a switch:
  a: {types: [fire, flying]}
  c: {bench: true}
  steps:
    - {}
    - {rounds: 1}
    - {switch: c}
    - {rounds: 1}
    - {who: c, switch: a, expect: {typing: {a: [flying]}}}
    - {rounds: 1}
    - {move: fire-lash, damage_dice: 2, lost: {b: 2}}
flame-burst, past one who is out of reach:
  steps: [{who: d, move: fly}, {lost: {b: 3}}]
fire-pledge, when nobody is hurt:
  b: {ability: flash-fire}
  c: null
  d: null
  steps: [{lost: {}, expect: {fields: [sea-of-fire]}}]
fire-pledge, in a typhoon:
  given: {fields: [typhoon]}
  steps: [{lost: {}, expect: {fields: [typhoon]}}]
fire-pledge, its flames spare Flash Fire:
  b: {ability: flash-fire}
  steps: [{}, {rounds: 1, lost: {a: 1, c: 1, d: 1}}]
sunny-day, does not work at night or indoors:
  steps:
    - {set: {fields: [night]}}
    - {expect: {fields: [night]}}
    - {set: {fields: [indoors]}}
    - {who: c, expect: {fields: [indoors]}}
mind-blown, recoils from every target:
  steps: [{dice: {damage: [6, 6, 6, 18]}}]
heat-crash, asks the GM where a sheet has no weight:
  a: {weight: 300}
  d: {weight: 190}
  steps:
    - {lost: {b: 2}, expect: {tasks: [add-weight]}}
    - {who: c, target: d, lost: {d: 2}, expect: {tasks: [add-weight]}}
    - {rounds: 1}
    - {target: d, lost: {d: 4}, expect: {tasks: []}}
sunny-day, does not cut a lasting sun short:
  given: {fields: [sun]}
  steps: [{}, {rounds: 5, expect: {fields: [sun]}}]
flame-burst, scatters onto a decoy:
  steps: [{who: d, move: substitute}, {lost: {b: 3}}, {who: c, lost: {b: 3}, expect: {conditions: {d: []}}}]
fusion-flare, after a mirrored Fusion Bolt:
  steps: [{who: b, move: fusion-bolt}, {rounds: 1}, {who: c, move: mirror-move}, {lost: {b: 8}}]
magma-storm, replaces a looser hold and keeps another off:
  steps:
    - {move: bind}
    - {expect: {conditions: {b: [bound-tightly]}}}
    - {who: c, move: fire-spin, gained: {}}
    - {rounds: 1, lost: {b: 3}}

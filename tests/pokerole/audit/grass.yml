absorb:
  tags: [leech]
  steps: [{set: {health: {a: 20}}}, {damage_dice: 4, lost: {b: 5, a: -2}}]
apple-acid: {target: {special-defence: -1}}
aromatherapy:
  steps:
    - {set: {conditions: {a: [burn-3, paralysed], b: [poisoned], c: [asleep, badly-poisoned, confused, frozen]}}}
    - {expect: {conditions: {a: [], b: [poisoned], c: [confused]}}}
bullet-seed: {tags: [ranged, successive]}
cotton-guard: {user: {defence: 3}}
cotton-spore: {target: {dexterity: -2}}
drum-beating: {target: {dexterity: -1}}
energy-ball: {target: {special-defence: -1}, chance: 1}
forests-curse:
  b: {types: [bug, fighting]}
  steps:
    - {who: c, move: trick-or-treat}
    - {expect: {typing: {b: [bug, fighting, grass]}}}
frenzy-plant: {accuracy: -1, tags: [recharge]}
giga-drain: {tags: [leech]}
grass-knot:
  a: {weight: 49}
  b: {weight: 120}
  d: {weight: 900}
  steps: [{lost: {b: 3}}, {who: c, target: d, lost: {d: 5}}, {who: b, lost: {a: 1}}]
grass-pledge: {hits: area, target: {dexterity: -1}}
grass-whistle: {inflicts: {asleep: 0}, accuracy: -3, tags: [sound]}
grassy-terrain:
  steps:
    - {set: {health: {a: 20, b: 20, c: 20, d: 20}}}
    - {expect: {will: {a: 3}}}
    - {move: vine-whip, lost: {b: 3}}
    - {rounds: 4, lost: {a: -4, c: -4}}
    - {rounds: 1, lost: {}}
    - {move: vine-whip, target: d, lost: {d: 2}}
grav-apple: {target: {defence: -1}, tags: [ranged]}
horn-leech: {tags: [leech]}
ingrain:
  steps:
    - {set: {health: {a: 20, c: 20}}}
    - {lost: {}, expect: {will: {a: 3}}}
    - {rounds: 6, lost: {a: -6}}
leaf-blade: {tags: [lethal, high-critical]}
leaf-storm: {user: {special: -2}, accuracy: -1}
leaf-tornado: {target: {accuracy: -1}, chance: 5, accuracy: -1}
leafage: {tags: [ranged]}
leech-seed:
  d: {types: [grass]}
  steps:
    - {set: {health: {a: 20}}}
    - {needs: 2, lost: {}, expect: {will: {a: 3}}}
    - {who: c, target: d, gained: {}}
    - {rounds: 6, lost: {a: -6, b: 6}}
    - {rounds: 1, faces: {ongoing: 1}, dice: {ongoing: [1]}, lost: {}}
magical-leaf: {tags: [never-fail]}
mega-drain: {tags: [leech]}
needle-arm: {inflicts: {flinched: 3}}
petal-blizzard: {hits: area}
petal-dance: {hits: random-foe, tags: [rampage]}
power-whip: {accuracy: -2}
razor-leaf: {hits: all-foes, tags: [ranged, high-critical]}
sappy-seed:
  d: {final_stage: true}
  steps:
    - {who: d, refused: needs-not-final-stage}
    - {set: {health: {a: 20}}}
    - {needs: 2, lost: {b: 3}, expect: {will: {a: 4}}}
    - {rounds: 1, lost: {a: -1, b: 1}}
    - {rounds: 1, lost: {}}
sappy-seed, spares no type:
  b: {types: [grass]}
  steps: [{lost: {b: 2}}, {rounds: 1, lost: {b: 1}}]
seed-bomb: {tags: [ranged]}
seed-flare: {target: {special-defence: -2}, chance: 4, tags: [lethal]}
sleep-powder: {inflicts: {asleep: 0}, accuracy: -2}
snap-trap:
  inflicts: {blocked: 0}
  steps:
    - {}
    - {rounds: 3, lost: {}, expect: {conditions: {b: [blocked]}}}
    - {rounds: 1, expect: {conditions: {b: []}}}
solar-beam: &solar
  tags: [charge]
  steps:
    - {set: {fields: [sun]}}
    - {lost: {b: 5}}
    - {set: {fields: [rain]}}
    - {who: c, lost: {}}
    - {who: c, lost: {}}
    - {who: c, needs: 3, lost: {b: 5}}
    - {set: {fields: [hail]}}
    - {who: b, lost: {}}
    - {who: b, lost: {}}
    - {who: b, lost: {a: 5}}
    - {set: {fields: [sandstorm]}}
    - {who: d, lost: {}}
    - {who: d, lost: {}}
    - {who: d, lost: {a: 5}}
solar-blade: *solar
spore: {inflicts: {asleep: 0}}
# The text gives no order: see the ruling what-moves-count.
strength-sap:
  b: {attributes: {strength: 2}}
  d: {attributes: {strength: 8}}
  steps:
    - {set: {health: {a: 20, c: 20}}}
    - {lost: {a: -2}, changed: {b: {strength: -1}}}
    - {who: c, target: d, lost: {c: -3}}
stun-spore: {inflicts: {paralysed: 0}, accuracy: -2}
synthesis:
  steps:
    - {set: {health: {a: 16, b: 16, c: 16, d: 16}}}
    - {lost: {a: -3}, expect: {will: {a: 3}}}
    - {set: {fields: [sun]}}
    - {who: b, lost: {b: -5}, expect: {will: {b: 3}}}
    - {set: {fields: [rain]}}
    - {who: c, lost: {c: -1}, expect: {will: {c: 3}}}
    - {set: {fields: [sandstorm]}}
    - {who: d, lost: {d: -1}}
trop-kick: {target: {strength: -1}}
wood-hammer: {tags: [recoil]}
worry-seed:
  b: {ability: blaze}
  steps:
    - {expect: {abilities: {b: insomnia}}}
    - {rounds: 6}
    - {move: spore, gained: {}}
solar-beam, under Cloud Nine:
  given: {fields: [sun]}
  a: {ability: cloud-nine}
  steps: [{lost: {}}]
worry-seed, outlasts a switch:
  b: {ability: blaze}
  d: {bench: true}
  steps:
    - {}
    - {set: {turn: b}}
    - {who: b, switch: d}
    - {rounds: 1}
    - {set: {turn: d}}
    - {who: d, switch: b}
    - {rounds: 1}
    - {move: spore, gained: {}, expect: {abilities: {b: insomnia}}}
worry-seed, the old ability does not enter:
  b: {ability: drizzle}
  d: {bench: true}
  steps:
    - {}
    - {set: {turn: b}}
    - {who: b, switch: d}
    - {rounds: 1}
    - {set: {turn: d}}
    - {who: d, switch: b}
    - {rounds: 1}
    - {card: {type: water, power: 2}, lost: {b: 2}}
worry-seed, wakes a sleeper:
  steps: [{who: c, move: spore, gained: {b: [asleep]}}, {expect: {conditions: {b: [worried]}}}]
worry-seed, leaves no mark on an ability that cannot change:
  b: {ability: wonder-guard}
  steps: [{gained: {}, expect: {abilities: {b: wonder-guard}}}]
leech-seed, costs no Will unless it takes:
  d: {types: [grass]}
  steps:
    - {unanswered: false}
    - {who: b, manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome, gained: {}}
    - {who: b, move: protect}
    - {who: c, gained: {}}
    - {rounds: 1}
    - {target: d, gained: {}, expect: {will: {a: 4, c: 4}}}
solar-beam, is ready once the sun comes out:
  given: {fields: [rain]}
  steps: [{lost: {}}, {who: c, move: sunny-day}, {lost: {b: 5}}]
grass-knot, needs only the target's weight:
  b: {weight: 60}
  steps: [{lost: {b: 2}, expect: {tasks: []}}, {who: c, target: d, lost: {d: 1}, expect: {tasks: [add-weight]}}]
forests-curse, outlasts a switch:
  d: {bench: true}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, expect: {typing: {b: [grass]}}}]

aqua-ring:
  steps:
    - {set: {health: {a: 20, c: 20}}}
    - {lost: {}, expect: {will: {a: 3}}}
    - {rounds: 4, lost: {a: -4}}
    - {rounds: 1, lost: {}}
aqua-tail: {inflicts: {flinched: 3}, accuracy: -1}
bouncy-bubble:
  tags: [leech]
  d: {final_stage: true}
  steps: [{who: d, refused: needs-not-final-stage}]
brine:
  steps:
    - {set: {health: {b: 16, d: 15}}}
    - {lost: {b: 2}}
    - {who: c, target: d, lost: {d: 5}}
bubble: {hits: all-foes, target: {dexterity: -1}, chance: 1}
bubble-beam: {target: {dexterity: -1}, chance: 1}
clamp:
  steps:
    - {needs: 2, lost: {b: 2}}
    - {rounds: 4, lost: {b: 8}}
    - {rounds: 1, lost: {}, expect: {conditions: {b: []}}}
crabhammer: {accuracy: -1, tags: [high-critical]}
dive:
  tags: [charge]
  steps:
    - {lost: {}}
    - {who: d, move: earthquake, lost: {b: 4, c: 4}}
    - {lost: {b: 2}}
    - {who: b, move: tackle, lost: {a: 2}}
fishious-rend:
  steps:
    - {lost: {b: 5}}
    - {who: b, move: tackle}
    - {who: c, lost: {b: 3}}
hydro-cannon: {accuracy: -1, tags: [recharge]}
hydro-pump: {accuracy: -1}
life-dew:
  steps:
    - {set: {health: {a: 20, b: 20, c: 20}}}
    - {lost: {}, expect: {will: {a: 3, c: 4}}}
    - {rounds: 4, lost: {a: -4, c: -4}}
    - {rounds: 1, lost: {}}
liquidation: {target: {defence: -1}, chance: 2, tags: [lethal]}
muddy-water: {hits: all-foes, target: {accuracy: -1}, chance: 3, accuracy: -2}
octazooka: {target: {accuracy: -1}, chance: 5, accuracy: -2}
origin-pulse: {accuracy: -2, tags: [lethal]}
rain-dance:
  steps:
    - {}
    - {rounds: 3}
    - {who: b, move: water-gun, lost: {a: 3}}
    - {rounds: 1, expect: {fields: []}}
razor-shell: {target: {defence: -1}, chance: 1}
scald: {inflicts: {burn-1: 3}}
snipe-shot:
  tags: [high-critical]
  steps: [{who: d, move: follow-me}, {target: b, lost: {b: 3}}]
snipe-shot, past an ability:
  d: {ability: storm-drain}
  steps: [{lost: {b: 3}}]
soak:
  b: {types: [fire, flying]}
  steps: [{expect: {typing: {a: [], b: [water]}}}]
sparkling-aria:
  hits: area
  tags: [sound]
  steps:
    - {set: {conditions: {a: [burn-1], b: [burn-3], c: [burn-1, poisoned], d: [poisoned]}}}
    - {lost: {d: 3}, expect: {conditions: {a: [burn-1], b: [], c: [poisoned], d: [poisoned]}}}
splishy-splash:
  inflicts: {paralysed: 3}
  d: {final_stage: true}
  steps: [{who: d, refused: needs-not-final-stage}]
steam-eruption: {inflicts: {burn-2: 3}, accuracy: -1, tags: [lethal]}
surf: {hits: area}
water-pledge:
  steps:
    - {lost: {b: 2, c: 2, d: 2}}
    - {rounds: 3}
    - {move: scald, dice: {chance: [5]}}
    - {who: b, move: bubble-beam, dice: {chance: [3]}}
    - {rounds: 1}
    - {move: scald, target: d, dice: {chance: [3]}}
water-pulse: {inflicts: {confused: 3}}
water-sport:
  steps:
    - {}
    - {rounds: 3}
    - {move: ember, damage_dice: 3, faces: {chance: 5}, lost: {b: 3}}
    - {who: b, move: ember, damage_dice: 3, faces: {chance: 5}, lost: {a: 3}}
    - {rounds: 1}
    - {move: ember, damage_dice: 3, lost: {b: 5}}
water-sport, cutting in:
  a: {ability: prankster}
  steps:
    - {who: b, move: ember, damage_dice: 3, unanswered: false}
    - {roll: accuracy}
    - {}
    - {roll: outcome, faces: {chance: 5}, lost: {a: 3}}
water-spout:
  hits: all-foes
  steps:
    - {set: {health: {a: 28, c: 20}}}
    - {lost: {b: 4, d: 4}}
    - {who: c, damage_dice: 2, lost: {b: 3, d: 3}}
waterfall: {inflicts: {flinched: 3}}
whirlpool:
  steps:
    - {needs: 3, lost: {b: 2}}
    - {rounds: 4, lost: {b: 8}}
    - {rounds: 1, lost: {}, expect: {conditions: {b: []}}}
withdraw: {user: {defence: 1}}
life-dew, beside Aqua Ring:
  a: {wounds: 12}
  steps:
    - {move: aqua-ring}
    - {rounds: 3, lost: {a: -3}}
    - {}
    - {rounds: 1, lost: {a: -2}}
    - {rounds: 4, lost: {a: -3}}
whirlpool, does not hold in strong winds:
  given: {fields: [strong-winds]}
  d: {bench: true}
  steps: [{}, {rounds: 1, lost: {b: 2}}, {who: b, switch: d, expect: {conditions: {b: []}}}]
rain-dance, does not cut Drizzle short:
  c: {ability: drizzle}
  steps: [{}, {rounds: 5, expect: {fields: [rain]}}]
rain-dance, begins again:
  steps: [{}, {rounds: 2}, {}, {rounds: 3, expect: {fields: [rain]}}, {rounds: 1, expect: {fields: []}}]

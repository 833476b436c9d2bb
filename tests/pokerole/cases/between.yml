a Breakpoint's stance outlasts the raiders' Will and a U-turn's switch:
  allies: {a: {}, c: {bench: true}}
  boss: {hp: 2, stars: 3}
  steps:
    - {who: a, move: u-turn, unanswered: true, rolls: [4, 1, 4, 4, 4]}
    - {who: a, will: reroll}
    - {who: a, switch: c}
  expect: {stances_due: 1}

a Breakpoint's stance outlasts the GM's part of the move:
  boss: {hp: 2, stars: 3}
  steps:
    - {who: a, move: secret-power, unanswered: true, rolls: [4, 1, 4, 4, 4]}
    - {done: true}
  expect: {stances_due: 1}

a Breakpoint at the round's end outlasts a trainer's action:
  allies: {a: {trainer: Ana, wounds: 2}}
  boss: {hp: 2, stars: 3, wounds: 1, conditions: [poisoned]}
  steps: [{end_round: true}, {who: a, use: potion}]
  expect: {stances_due: 1, health: {a: 10}}

a trainer whose only Pokémon has fainted may still revive it:
  allies: {a: {trainer: Ana, bag: {revive: 1}}, c: {}}
  steps:
    - {hit: 10, target: a}
    - {end_round: true, expect: {between_rounds: true}}
    - {who: a, use: revive}
  expect: {health: {a: 1}, round: 2}

between rounds Will buys no rerolls, which would be gone before any roll:
  allies: {a: {trainer: Ana, wounds: 5}}
  steps:
    - {end_round: true}
    - {who: a, will: reroll, refused: will-wasted}
    - {who: a, will: pain}
  expect: {will: {a: 1}}

all the damage of a lethal hit is lethal, though less would have knocked out:
  lethal: true
  foes: {b: {wounds: 9}}
  steps: [{who: a, card: {power: 3, tags: [lethal]}, unanswered: true, rolls: [4, 1, 4, 4, 4]}]
  expect: {lethal: {b: 3}}

the last two fall together by recoil, and nobody wins:
  allies: {a: {hp: 1}}
  foes: {b: {hp: 1}}
  steps: [{who: a, card: {power: 1, tags: [recoil]}, unanswered: true, rolls: [4, 1, 4, 4]}]
  expect: {winner: nobody}

a fainted Pokémon's replacement is out of harm's way until the next round, and a switched one is not:
  fields: [hail]
  allies: {a: {}, c: {bench: true}}
  foes: {b: {hp: 1}, d: {bench: true, conditions: [poisoned]}}
  steps:
    - {hit: 1, target: b}
    - {who: b, switch: d}
    - {who: a, move: tackle, unanswered: true, rolls: [4, 1], expect: {health: {d: 10}}}
    - {who: a, switch: c}
  expect: {round: 2, health: {c: 9, d: 10}, conditions: {d: [poisoned]}}

the frozen get one try in a round:
  allies: {a: {conditions: [frozen]}}
  steps: [{who: a, cure: frozen}, {who: b, pass: true}]
  expect: {round: 2, conditions: {a: [frozen]}}

confusion takes a success off a try at a cure:
  allies: {a: {attributes: {dexterity: 4}, conditions: [burn-1, confused]}}
  steps: [{who: a, cure: burn-1, rolls: [4, 4, 4, 4]}]
  expect: {conditions: {a: [burn-1, confused]}}

whoever faints in the air or on a rampage is revived on the ground and calm:
  allies: {a: {trainer: Ana}, c: {trainer: Bo}, d: {}}
  steps:
    - {who: a, move: fly}
    - {who: c, card: {tags: [rampage]}, unanswered: true, rolls: [1, 1]}
    - {hit: 10, target: a}
    - {hit: 10, target: c}
    - {end_round: true}
    - {who: a, use: revive}
    - {who: c, use: revive}
    - {who: a, pass: true}
    - {who: c, pass: true}
  expect: {health: {a: 1, c: 1}, conditions: {a: [], c: []}}

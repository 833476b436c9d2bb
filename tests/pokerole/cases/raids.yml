# Played by plain Pokémon: see cast.py.
a raid has five stars unless it is given others:
  boss: {}
  steps: []
  expect: {hp: 50, breakpoints: [40, 30, 20, 10]}

Sleep Talk does not pick a move above a boss's rank:
  boss: {moves: [sleep-talk, harden, swords-dance], above_rank: [harden], conditions: [asleep]}
  steps: [{set: {turn: b}}, {who: b, move: sleep-talk, rolls: [4, 4]}]
  expect: {stats: {b: {strength: 4}}}

a one-star raid has no Breakpoint:
  boss: {stars: 1}
  steps: [{hit: 9, expect: {stances_due: 0}}, {hit: 9}]
  expect: {winner: raiders}

the boss wins when the last raider faints:
  boss: {}
  steps: [{hit: 10, target: a}]
  expect: {winner: boss}

the graze of a raider's clash can reach a Breakpoint:
  boss: {}
  steps:
    - {hit: 9}
    - {who: b, move: aqua-jet}
    - {who: a, manoeuvre: physical-clash}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 1]}
  expect: {hp: 40, phase: 2, stances_due: 1}

a stance waits for the Low Priority answers to the attack that brought it:
  boss: {}
  allies: {a: {}, c: {}}
  steps:
    - {hit: 9}
    - {who: b, card: {priority: 1, target: all-foes}}
    - {who: a, manoeuvre: physical-clash}
    - {who: c, move: vital-throw}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 1, 4, 1, 4, 4], expect: {hp: 38, stances_due: 1}}
    - {stance: defensive}

a stance may come in the middle of the boss's attack:
  boss: {hp: 1}
  steps:
    - {who: b, move: aqua-jet}
    - {who: a, move: feint, unanswered: true, rolls: [4, 1, 4]}
    - {stance: evolving, changes: {strength: 1}}
    - {roll: accuracy, rolls: [4, 1]}
    - {roll: outcome, rolls: [4, 4, 4]}
  expect: {hp: 4, health: {a: 7}}

screens take a point off a rolled hit, but none off set damage:
  boss: {}
  allies: {a: {}, c: {}}
  steps:
    - {hit: 10}
    - {stance: defensive}
    - {who: a, card: {power: 3}, unanswered: true, rolls: [4, 1, 4, 4, 4], expect: {hp: 38}}
    - {who: c, card: {set_damage: 3}, unanswered: true, rolls: [4, 1]}
  expect: {hp: 35}

raising the screens again restarts their count and adds nothing:
  boss: {}
  steps: [{hit: 10}, {stance: defensive}, {end_round: true}, {hit: 10}, {stance: defensive}, {hit: 3, category: special}]
  expect: {hp: 28, screens: {b: {special: 4}}}

an aggressive boss cannot spread a Support move, nor a raider anything:
  boss: {}
  steps:
    - {hit: 10}
    - {stance: aggressive}
    - {who: b, move: baby-doll-eyes, spread: true, refused: cannot-spread}
    - {who: a, move: aqua-jet, spread: true, refused: cannot-spread}

a confident boss may raise its own attributes, for no action:
  boss: {}
  steps:
    - {hit: 10}
    - {stance: confident, card: {category: support, target: user, changes: [{stats: {strength: 2}}]}}
  expect: {stats: {b: {strength: 4}, a: {strength: 2}}, actions: {b: 0}}

a stance takes only what belongs to it:
  boss: {}
  steps:
    - {hit: 10}
    - {stance: sleepy, refused: unknown-stance}
    - {stance: confident, refused: stance-needs-move}
    - {stance: confident, move: aqua-jet, refused: not-a-stat-move}
    - {stance: defensive, move: aqua-jet, refused: stance-has-no-move}
    - {stance: defensive, types: [fire], refused: stance-has-no-form}
    - {who: a, manoeuvre: duck, refused: unknown-manoeuvre}
  expect: {stances_due: 1}

a raider takes no stance, and its healing never goes to the boss:
  boss: {}
  steps:
    - {hit: 10}
    - {who: a, stance: defensive, refused: stray-key}
    - {who: a, heal: 2, refused: stray-key}
  expect: {hp: 40, stances_due: 1}

a boss is never sent away:
  boss: {}
  steps:
    - {who: b, move: aqua-jet}
    - {who: a, move: roar}
    - {roll: accuracy, rolls: [1, 1]}
    - {roll: outcome, rolls: [4, 1]}
  expect: {out: []}

the GM's new HP moves the phase on, but gives no stance:
  boss: {}
  steps:
    - {set: {hp: 25}, expect: {phase: 3, stances_due: 0}}
    - {set: {hp: 50, phase: 1, stances_due: 1}}
    - {stance: shining}
    - {hit: 12}
  expect: {hp: 40, phase: 2}

Transform copies a Mega form, and not a Dynamax one:
  allies: {a: {}, c: {bench: true}}
  boss: {stars: 3}
  steps:
    - {hit: 10}
    - {stance: evolving, changes: {strength: 3}}
    - {hit: 10}
    - {stance: gigantic, changes: {special: 2}}
    - {who: a, move: transform, rolls: [4, 1], expect: {stats: {a: {strength: 5, special: 2}}}}
    - {end_round: true}
    - {who: a, switch: c}
  expect: {stats: {a: {strength: 2}}}

an aggressive boss's Super Fang spares only the raider with 1 HP:
  allies: {a: {hp: 1}, c: {hp: 4}}
  boss: {stars: 2}
  steps:
    - {hit: 10}
    - {stance: aggressive}
    - {set: {turn: b, pain: {b: 0}}}
    - {who: b, move: super-fang, spread: true, unanswered: true, rolls: [4, 4, 4, 4]}
  expect: {health: {a: 1, c: 2}}

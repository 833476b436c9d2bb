assurance:
  steps:
    - {who: d, move: tackle}
    - {lost: {b: 2}}
    - {rounds: 1}
    - {who: b, move: tackle}
    - {lost: {b: 4}}
    - {rounds: 1}
    - {lost: {b: 2}}
baddy-bad:
  d: {final_stage: true}
  steps:
    - {who: d, refused: needs-not-final-stage}
    - {lost: {b: 3}}
    - {who: b, move: tackle, target: c, lost: {c: 1}}
    - {who: b, move: water-gun, lost: {a: 2}}
    - {move: tackle, lost: {b: 2}}
    - {rounds: 3}
    - {who: b, move: tackle, lost: {a: 1}}
    - {rounds: 1}
    - {who: b, move: tackle, lost: {a: 2}}
baddy-bad, does not stack:
  steps: [{}, {who: c}, {who: c, move: reflect}, {who: b, move: tackle, lost: {a: 1}}]
beat-up:
  steps:
    - {joined_by: [b], refused: cannot-join-in}
    - {joined_by: [a], refused: cannot-join-in}
    - {move: tackle, joined_by: [c], refused: stray-key}
    - {joined_by: [c], lost: {b: 4}}
    - {who: c, move: tackle, needs: 2}
    - {who: b, lost: {a: 2}}
    - {rounds: 1}
    - {set: {conditions: {c: [asleep]}}}
    - {joined_by: [c], refused: cannot-join-in}
beat-up, with three allies at most:
  steps:
    - {join: {id: e}}
    - {join: {id: f}}
    - {join: {id: g}}
    - {joined_by: [c, e, f, g], refused: cannot-join-in}
    - {joined_by: [c, e, f], lost: {b: 8}}
bite: {inflicts: {flinched: 3}}
brutal-swing: {hits: all-foes, tags: [lethal]}
crunch: {target: {defence: -1}, chance: 1, tags: [lethal]}
dark-pulse: {hits: random-foe, inflicts: {flinched: 2}}
dark-void: {hits: all-foes, inflicts: {asleep: 0}, accuracy: -3}
darkest-lariat:
  steps:
    - {set: {changes: {b: {defence: 2, vitality: 1}, d: {defence: -1}}}}
    - {lost: {b: 3}}
    - {who: c, target: d, lost: {d: 4}}
embargo:
  b: {item: charcoal}
  d: {item: charcoal}
  steps:
    - {lost: {}, expect: {items: {b: charcoal}}}
    - {rounds: 6}
    - {who: b, card: {type: fire, power: 1}, lost: {a: 1}}
    - {who: d, card: {type: fire, power: 1}, lost: {a: 2}}
embargo, on a trainer's items:
  b: {wounds: 6, bag: {potion: 1}}
  steps: [{}, {rounds: 1}, {who: b, use: potion, refused: barred-by-condition}]
fake-tears: {target: {special-defence: -2}}
false-surrender: {tags: [never-fail]}
feint-attack: {tags: [never-fail]}
flatter: {target: {special: 1}, inflicts: {confused: 0}}
fling:
  a: {item: charcoal}
  steps: [{expect: {tasks: [throw-item]}}]
foul-play:
  a: {types: [dark], attributes: {strength: 1}}
  b: {attributes: {strength: 6}}
  steps: [{lost: {b: 6}}]
hone-claws: {user: {strength: 1, accuracy: 1}}
hyperspace-fury:
  user: {defence: -1}
  tags: [never-fail]
  steps: [{who: b, move: protect}, {lost: {b: 4}}]
jaw-lock: {inflicts: {held-in-jaws: 0}, suffers: [blocked]}
jaw-lock, holds until its user has fainted:
  a: {hp: 1}
  c: {bench: true}
  d: {bench: true}
  steps:
    - {}
    - {who: b, switch: d, refused: barred-by-condition}
    - {who: b, move: tackle}
    - {switch: c, expect: {conditions: {b: []}}}
knock-off:
  b: {item: charcoal}
  steps:
    - {miss: true, expect: {items: {b: charcoal}}}
    - {who: c, lost: {b: 2}, expect: {items: {b: null, c: null}}}
memento:
  steps:
    - {miss: true, lost: {}, changed: {}}
    - {rounds: 1}
    - {lost: {a: 30}, changed: {b: {strength: -2, dexterity: -2, special: -2, defence: -2, special-defence: -2}}}
    - {rounds: 6, changed: {}}
nasty-plot: {user: {special: 2}}
night-daze: {target: {accuracy: -1}, chance: 4}
night-slash: {tags: [lethal, high-critical]}
parting-shot:
  c: {bench: true}
  steps:
    - {initiative: true}
    - {lost: {}, changed: {b: {strength: -1, special: -1}}}
    - {switch: c, dice: {initiative: [1]}, expect: {bench: [a]}}
    - {who: c, move: tackle, lost: {b: 2}, expect: {round: 1}}
payback:
  steps:
    - {who: d, move: tackle}
    - {lost: {b: 2}}
    - {rounds: 1}
    - {who: b, move: water-gun}
    - {lost: {b: 4}}
power-trip:
  steps:
    - {set: {changes: {a: {defence: 2, dexterity: 1, special: -1}, b: {special: 3}, c: {defence: 5, special: 4}}}}
    - {lost: {b: 4}}
    - {who: c, lost: {b: 8}}
punishment:
  steps:
    - {set: {changes: {a: {special: 3}, b: {dexterity: 1, strength: 1, special: -1}, d: {special: 5, strength: 4}}}}
    - {lost: {b: 3}}
    - {who: c, target: d, lost: {d: 8}}
pursuit:
  a: {moves: [pursuit]}
  d: {bench: true}
  steps:
    - {set: {turn: b}}
    - {who: b, switch: d}
    - {lost: {b: 4}}
pursuit, as a round ends:
  a: {moves: [pursuit]}
  d: {bench: true}
  steps: [{rounds: 1}, {who: b, switch: d}, {lost: {b: 4}}]
pursuit, on a foe that stays:
  steps: [{lost: {b: 2}, expect: {tasks: []}}]
quash:
  steps:
    - {expect: {order: [a, c, d, b]}}
    - {rounds: 6, expect: {order: [a, c, d, b]}}
snarl: {target: {special: -1}, tags: [sound]}
snatch:
  steps:
    - {set: {changes: {b: {strength: 2, defence: -1}}}}
    - {changed: {a: {strength: 2, defence: -1}, b: {strength: -2, defence: 1}}}
snatch, leaves the user its own changes:
  steps:
    - {set: {changes: {a: {special: 2, dexterity: -1}, b: {strength: 1}}}}
    - {changed: {a: {strength: 1}, b: {strength: -1}}}
switcheroo:
  a: {item: charcoal}
  b: {item: cheri-berry}
  steps:
    - {expect: {items: {a: cheri-berry, b: charcoal}}}
    - {rounds: 1}
    - {target: d, expect: {items: {a: null, d: cheri-berry}}}
    - {who: c, expect: {items: {b: null, c: charcoal}}}
taunt:
  steps:
    - {}
    - {who: b, move: tackle, lost: {a: 2}}
    - {move: tackle, unanswered: false}
    - {who: b, manoeuvre: special-clash, refused: barred-by-condition}
    - {who: b, manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome, lost: {}}
    - {rounds: 3}
    - {who: b, move: growl, refused: barred-by-condition}
    - {rounds: 1}
    - {who: b, move: growl}
thief:
  b: {item: charcoal}
  steps: [{lost: {b: 2}, expect: {items: {a: charcoal, b: null}}}]
throat-chop:
  steps:
    - {lost: {b: 3}}
    - {rounds: 6}
    - {who: b, move: snarl, refused: barred-by-condition}
    - {who: b, move: tackle}
    - {who: d, move: snarl}
topsy-turvy:
  steps:
    - {set: {changes: {a: {special: 1}, b: {strength: 2, defence: -1}}}}
    - {changed: {b: {strength: -4, defence: 2}}}
torment:
  steps:
    - {}
    - {rounds: 2}
    - {who: b, move: tackle}
    - {rounds: 1}
    - {who: b, move: tackle, refused: barred-by-condition}
    - {who: b, move: water-gun}
    - {rounds: 1}
    - {who: b, move: water-gun}
power-trip, counts an ability's rise:
  a: {ability: dauntless-shield}
  steps: [{lost: {b: 3}}]
punishment, counts an ability's rise:
  b: {ability: intrepid-sword}
  steps: [{lost: {b: 3}}]
quash, stays last when a slower one comes in:
  d: {bench: true, attributes: {dexterity: 1}}
  steps: [{initiative: true}, {}, {who: d, enter: true, expect: {order: [a, c, d, b]}}]
quash, stays last without initiative:
  d: {bench: true}
  steps: [{}, {who: d, enter: true, expect: {order: [a, c, d, b]}}]
snatch, takes an ability's rise:
  b: {ability: intrepid-sword}
  steps: [{changed: {a: {strength: 2}, b: {strength: -2}}}]
topsy-turvy, turns an ability's rise:
  b: {ability: intrepid-sword}
  steps: [{changed: {b: {strength: -4}}}]
knock-off, on a target that it knocks out:
  b: {hp: 1, item: charcoal}
  steps: [{expect: {out: [b], items: {a: null, b: null}}}]
throat-chop, outlasts a switch:
  d: {bench: true}
  steps:
    - {}
    - {set: {turn: b}}
    - {who: b, switch: d}
    - {rounds: 1}
    - {set: {turn: d}}
    - {who: d, switch: b}
    - {rounds: 1}
    - {who: b, move: snarl, refused: barred-by-condition}
memento, once snatched, lets no later fall outlast a switch:
  d: {bench: true}
  steps:
    - {}
    - {who: c, move: snatch, expect: {stats: {b: {strength: 4}}}}
    - {who: c, card: {category: support, changes: [{stats: {strength: -1}}]}, changed: {b: {strength: -1}}}
    - {who: b, switch: d}
    - {rounds: 2}
    - {who: d, switch: b, expect: {stats: {b: {strength: 4}}}}
memento, through a switch:
  d: {bench: true}
  steps:
    - {who: c, move: sand-attack}
    - {}
    - {who: b, switch: d}
    - {rounds: 2}
    - {who: d, switch: b, expect: {stats: {b: {strength: 2, dexterity: 2, accuracy: 0}, d: {strength: 4}}}}
quash, stays with its target through a switch:
  a: {attributes: {dexterity: 2}}
  c: {attributes: {dexterity: 1}}
  d: {bench: true}
  steps:
    - {initiative: true}
    - {}
    - {rounds: 1}
    - {who: b, switch: d, expect: {order: [d, a, c, b]}}
    - {rounds: 2}
    - {who: d, switch: b, expect: {order: [a, c, d, b]}}
taunt, through a switch:
  d: {bench: true}
  steps:
    - {gained: {b: [taunted]}}
    - {rounds: 1, expect: {conditions: {b: [taunted]}}}
    - {who: b, switch: d, expect: {conditions: {b: [], d: []}}}
thief, on a target that it knocks out:
  b: {hp: 1, item: charcoal}
  steps: [{expect: {items: {a: charcoal, b: null}}}]
torment, bars every form of a move:
  steps:
    - {}
    - {who: b, move: photon-geyser-physical}
    - {rounds: 1}
    - {who: b, move: photon-geyser-special, refused: barred-by-condition}
torment, counts a move that was clashed with:
  steps:
    - {}
    - {move: tackle, unanswered: false}
    - {roll: accuracy}
    - {who: b, manoeuvre: physical-clash, with: scratch}
    - {roll: outcome}
    - {rounds: 1}
    - {who: b, move: scratch, refused: barred-by-condition}
jaw-lock, lets go as its user faints with nobody to replace it:
  a: {hp: 1}
  steps: [{}, {who: b, move: tackle, expect: {out: [a], conditions: {b: []}}}]
flatter, on an ally:
  steps: [{target: c, changed: {c: {special: 1}}, gained: {c: [confused]}}]
foul-play, against Unaware:
  b: {ability: unaware}
  c: {ability: unaware}
  steps: [{set: {changes: {b: {strength: 2}, d: {strength: 2}}}}, {lost: {b: 5}}, {who: c, target: d, lost: {d: 3}}]
punishment, counts raised traits:
  steps: [{set: {changes: {b: {special-defence: 1, accuracy: 1, evasion: 1}}}}, {lost: {b: 4}}]

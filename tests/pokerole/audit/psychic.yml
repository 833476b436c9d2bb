agility: {user: {dexterity: 2}}
ally-switch:
  c: {bench: true}
  steps: [{}, {switch: c}, {who: b, move: tackle, target: c, lost: {c: 2}}]
amnesia: {user: {special-defence: 2}}
barrier: {user: {defence: 2}}
calm-mind: {user: {special: 1, special-defence: 1}}
confusion: {inflicts: {confused: 1}}
cosmic-power: {user: {defence: 1, special-defence: 1}}
dream-eater:
  steps:
    - {refused: needs-unmet}
    - {set: {health: {a: 20}, conditions: {b: [asleep]}}}
    - {lost: {a: -2, b: 4}}
extrasensory: {inflicts: {flinched: 1}}
future-sight:
  steps:
    - {lost: {}}
    - {rounds: 1, lost: {}}
    - {who: b, move: protect}
    - {rounds: 1, lost: {b: 5}}
    - {rounds: 1, lost: {}}
future-sight, finds another target:
  steps: [{}, {set: {health: {b: 0}}}, {rounds: 2, lost: {d: 5}}]
glitzy-glow:
  d: {final_stage: true}
  steps:
    - {who: d, refused: needs-not-final-stage}
    - {lost: {b: 3}}
    - {who: c, move: light-screen}
    - {rounds: 3}
    - {who: b, move: bubble, faces: {chance: 5}, lost: {a: 1, c: 1}}
    - {who: b, move: tackle, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, move: water-gun, lost: {a: 2}}
glitzy-glow, alone:
  steps: [{}, {rounds: 3}, {who: b, move: bubble, lost: {a: 1, c: 1}}]
gravity:
  b: {types: [flying]}
  c: {ability: levitate}
  steps:
    - {}
    - {rounds: 3}
    - {move: earthquake, lost: {b: 4, c: 4, d: 4}}
    - {rounds: 1}
    - {move: earthquake, lost: {d: 4}}
guard-split:
  b: {attributes: {vitality: 8, insight: 2}}
  steps: [{changed: {a: {defence: 2, special-defence: -1}, b: {defence: -2, special-defence: 1}}}]
guard-swap:
  b: {attributes: {vitality: 8, insight: 2}}
  steps: [{changed: {a: {defence: 4, special-defence: -2}, b: {defence: -4, special-defence: 2}}}]
heal-block:
  steps:
    - {set: {health: {a: 20, b: 20, c: 20}}}
    - {}
    - {rounds: 3}
    - {who: b, move: giga-drain, target: c, lost: {c: 3}}
    - {who: c, move: giga-drain, target: d, lost: {d: 3}}
    - {move: giga-drain, target: d, lost: {d: 3}}
    - {rounds: 1}
    - {who: b, move: giga-drain, lost: {a: 3, b: -1}}
heal-pulse: {hits: ally, tags: [basic-heal]}
healing-wish:
  steps:
    - {who: b, move: leaf-blade, target: c}
    - {set: {health: {c: 2}, conditions: {c: [burn-2, confused]}}}
    - {lost: {a: 30, c: -28}, expect: {conditions: {c: []}, lethal: {c: 0}}}
heart-stamp: {inflicts: {flinched: 3}}
heart-swap:
  steps:
    - {set: {changes: {a: {defence: -1}, b: {special-defence: 2}}}}
    - {changed: {a: {defence: 1, special-defence: 2}, b: {defence: -1, special-defence: -2}}}
hyperspace-hole:
  tags: [never-fail]
  steps: [{who: b, move: protect}, {lost: {b: 7}}]
hypnosis:
  inflicts: {asleep: 0}
  accuracy: -4
  b: {types: [dark]}
imprison:
  a: {moves: [imprison, tackle]}
  steps:
    - {}
    - {rounds: 6}
    - {who: b, move: tackle, refused: barred-by-condition}
    - {who: b, move: water-gun, lost: {a: 2}}
    - {who: d, move: tackle, lost: {a: 2}}
imprison, outlasts a switch:
  a: {moves: [imprison, tackle]}
  d: {bench: true}
  steps: [{}, {set: {turn: b}}, {who: b, switch: d, expect: {conditions: {b: [imprisoned]}}}]
instruct:
  steps: [{who: b, move: tackle}, {lost: {}, changed: {}, gained: {}}]
kinesis: {target: {accuracy: -1}}
light-screen:
  steps:
    - {}
    - {rounds: 3}
    - {who: b, move: surf, lost: {a: 2, c: 2, d: 3}}
    - {who: b, move: tackle, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, move: water-gun, lost: {a: 2}}
lunar-dance:
  steps:
    - {set: {health: {c: 0}, conditions: {c: [burn-1]}}}
    - {lost: {a: 30}}
    - {switch: c, lost: {c: -30}, expect: {conditions: {c: []}}}
    - {who: c, move: tackle, lost: {b: 2}}
luster-purge:
  target: {special-defence: -1}
  chance: 5
  steps:
    - {}
    - {who: c, changed: {b: {special-defence: -1}}}
    - {rounds: 1}
    - {changed: {b: {special-defence: -1}}}
    - {who: c, changed: {}}
magic-powder:
  b: {types: [fire, flying]}
  steps: [{expect: {typing: {a: [], b: [psychic]}}}]
magic-room:
  a: {item: charcoal}
  b: {item: charcoal}
  steps:
    - {}
    - {rounds: 3}
    - {move: fire-lash, target: d, lost: {d: 3}}
    - {who: b, move: fire-lash, target: c, lost: {c: 3}}
    - {rounds: 1}
    - {move: fire-lash, lost: {b: 4}}
meditate: {user: {strength: 1}}
miracle-eye:
  b: {types: [dark]}
  steps:
    - {changed: {}}
    - {who: c, move: psybeam, lost: {}}
    - {move: psyshock, lost: {b: 3}}
    - {who: d, move: sand-attack, changed: {}}
    - {who: d, move: charm, changed: {a: {strength: -2}}}
miracle-eye, against raised Evasion:
  steps:
    - {}
    - {set: {changes: {b: {evasion: 2}}}}
    - {move: tackle, unanswered: false}
    - {roll: accuracy}
    - {who: b, manoeuvre: evade}
    - {roll: outcome, dice: {evade: [10]}}
mirror-coat:
  steps:
    - {refused: needs-unmet}
    - {who: d, move: tackle}
    - {target: d, refused: needs-unmet}
    - {who: b, move: water-gun}
    - {lost: {b: 4}}
mist-ball:
  target: {special: -1}
  chance: 5
  steps:
    - {}
    - {who: c, changed: {b: {special: -1}}}
    - {rounds: 1}
    - {changed: {b: {special: -1}}}
    - {who: c, changed: {}}
photon-geyser:
  a: {attributes: {strength: 6}}
  c: {attributes: {special: 7}}
  steps: [{who: b, move: light-screen}, {lost: {b: 6}}, {who: c, lost: {b: 6}}]
power-split:
  b: {attributes: {strength: 8, special: 2}}
  steps: [{changed: {a: {strength: 2, special: -1}, b: {strength: -2, special: 1}}}]
power-swap:
  b: {attributes: {strength: 8, special: 2}}
  steps: [{changed: {a: {strength: 4, special: -2}, b: {strength: -4, special: 2}}}]
power-trick:
  a: {attributes: {strength: 1, vitality: 6, special: 5, insight: 3}}
  steps: [{changed: {a: {strength: 5, defence: -5, special: -2, special-defence: 2}}}]
prismatic-laser: {tags: [lethal, recharge]}
psybeam: {inflicts: {confused: 1}}
psychic: {target: {special-defence: -1}, chance: 1}
psychic-fangs:
  steps:
    - {who: b, move: reflect}
    - {who: d, move: light-screen}
    - {who: c, move: reflect}
    - {lost: {b: 3}}
    - {who: c, move: water-gun, target: d, lost: {d: 2}}
    - {who: b, move: tackle, lost: {a: 1}}
psychic-terrain:
  d: {types: [flying]}
  steps:
    - {}
    - {rounds: 3}
    - {who: b, move: psyshock, lost: {a: 4}}
    - {who: b, move: quick-attack, refused: barred-by-field}
    - {who: d, move: quick-attack, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, move: psyshock, lost: {a: 3}}
psychic-terrain, spares those who levitate:
  b: {ability: levitate}
  steps: [{}, {who: b, move: quick-attack, lost: {a: 2}}]
psycho-boost: {user: {special: -2}, accuracy: -1, tags: [lethal]}
psycho-cut: {tags: [high-critical]}
psycho-shift:
  steps:
    - {set: {conditions: {a: [blocked, burn-2, poisoned]}}}
    - {expect: {conditions: {a: [blocked], b: [burn-2, poisoned]}}}
psyshock:
  b: {attributes: {vitality: 2, insight: 6}}
  steps: [{lost: {b: 5}}]
psystrike:
  b: {attributes: {vitality: 2, insight: 6}}
  steps: [{lost: {b: 6}}]
psywave:
  a: {rank: beginner}
  c: {rank: ace}
  steps: [{lost: {b: 2}}, {who: c, lost: {b: 4}}]
reflect:
  steps:
    - {}
    - {rounds: 3}
    - {who: b, move: earthquake, lost: {a: 3, c: 3, d: 4}}
    - {who: b, move: water-gun, lost: {a: 2}}
    - {rounds: 1}
    - {who: b, move: tackle, lost: {a: 2}}
rest:
  steps:
    - {set: {health: {a: 16}}}
    - {lost: {a: -5}, expect: {will: {a: 3}}}
    - {rounds: 1}
    - {move: tackle, refused: barred-by-condition}
    - {rounds: 1}
    - {move: tackle, lost: {b: 2}}
role-play:
  a: {ability: blaze}
  b: {ability: levitate}
  d: {ability: wonder-guard}
  steps:
    - {expect: {abilities: {a: levitate, b: levitate}}}
    - {rounds: 1}
    - {target: d, expect: {abilities: {a: levitate}}}
skill-swap:
  a: {ability: blaze}
  b: {ability: levitate}
  d: {ability: wonder-guard}
  steps:
    - {expect: {abilities: {a: levitate, b: blaze}}}
    - {rounds: 1}
    - {target: d, expect: {abilities: {a: levitate, d: wonder-guard}}}
speed-swap:
  b: {attributes: {dexterity: 7}}
  steps: [{changed: {a: {dexterity: 3}, b: {dexterity: -3}}}]
# A die for each point: see the ruling what-moves-count.
stored-power:
  steps:
    - {set: {changes: {a: {defence: 2, evasion: 1, strength: -1}}}}
    - {lost: {b: 4}}
    - {who: c, lost: {b: 1}}
synchronoise:
  b: {types: [fire]}
  c: {types: [grass, water]}
  d: {types: [water]}
  steps: [{type: water, lost: {c: 5, d: 5}}, {rounds: 1}, {lost: {b: 5}}, {move: tackle, type: fire, refused: stray-key}]
telekinesis:
  steps:
    - {}
    - {rounds: 1}
    - {move: high-horsepower, lost: {}}
    - {who: c, move: tackle, unanswered: false}
    - {who: b, manoeuvre: evade, refused: barred-by-condition}
    - {roll: accuracy}
    - {roll: outcome}
    - {rounds: 1}
    - {move: high-horsepower, lost: {b: 3}}
teleport:
  c: {bench: true}
  steps: [{}, {switch: c}, {who: b, move: tackle, target: c, lost: {c: 2}}]
trick:
  a: {item: charcoal}
  b: {item: eviolite}
  steps: [{expect: {items: {a: eviolite, b: charcoal}}}]
trick-room:
  steps:
    - {}
    - {rounds: 3, expect: {turn: d}}
    - {rounds: 1, expect: {turn: a}}
wonder-room:
  b: {attributes: {vitality: 2, insight: 5}}
  steps:
    - {changed: {b: {defence: 3}}}
    - {rounds: 3, changed: {}}
    - {rounds: 1, changed: {b: {defence: -3}}}
zen-headbutt: {inflicts: {flinched: 3}, accuracy: -1}
heart-swap, swaps an ability's rise:
  b: {ability: dauntless-shield}
  steps: [{changed: {a: {defence: 2}, b: {defence: -2}}}]
photon-geyser-physical:
  a: {attributes: {special: 6}}
  steps: [{who: b, move: light-screen}, {lost: {b: 4}}]
photon-geyser-special:
  a: {attributes: {strength: 6}}
  steps: [{who: b, move: reflect}, {lost: {b: 4}}]
stored-power, counts the rises of an ability and an item:
  a: {ability: huge-power, item: eviolite}
  steps: [{lost: {b: 4}}]
power-swap, until it is switched out:
  b: {attributes: {strength: 8, special: 2}}
  c: {bench: true}
  steps:
    - {}
    - {move: u-turn, target: d}
    - {switch: c, changed: {a: {strength: -4, special: 2}}}
heal-block, holds for a replacement:
  c: {bench: true, wounds: 6}
  steps:
    - {}
    - {rounds: 1}
    - {switch: c}
    # With a bench, it takes one step to end a round and another to begin the next.
    - {rounds: 4}
    - {who: c, move: giga-drain, lost: {b: 3}, expect: {round: 4}}
    - {rounds: 1}
    - {who: c, move: giga-drain, lost: {b: 3, c: -1}}
gravity, with a Support move:
  b: {ability: levitate}
  steps:
    - {who: c, move: sand-attack, expect: {stats: {b: {accuracy: 0}}}}
    - {}
    - {move: sand-attack, expect: {stats: {b: {accuracy: -1}}}}
photon-geyser, is one move with its forms:
  steps:
    - {move: photon-geyser-physical}
    - {move: photon-geyser-special, refused: move-used}
    - {refused: move-used}
    - {rounds: 1}
    - {}
heal-block, holds for whoever joins:
  c: {bench: true, wounds: 6}
  steps: [{}, {who: c, enter: true}, {rounds: 1}, {who: c, move: giga-drain, lost: {b: 3}}]
dream-eater, on Comatose:
  b: {ability: comatose}
  steps: [{lost: {b: 4}}, {who: c, move: gastro-acid}, {who: c, refused: needs-unmet}]
imprison, bars a clash too:
  a: {moves: [imprison, tackle]}
  b: {moves: [tackle, scratch]}
  steps:
    - {}
    - {move: tackle, unanswered: false}
    - {who: b, manoeuvre: physical-clash, with: tackle, refused: nothing-to-clash-with}
    - {who: b, manoeuvre: physical-clash, with: scratch}
rest, needs sleep:
  a: {wounds: 9, ability: insomnia}
  c: {wounds: 9}
  steps: [{refused: needs-unmet}, {who: b, move: uproar}, {who: c, refused: needs-unmet}]
dream-eater, drawn to one who is awake:
  b: {conditions: [asleep]}
  steps: [{who: d, move: follow-me}, {lost: {}}]
heal-block, beside Aroma Veil:
  b: {ability: aroma-veil, wounds: 5}
  a: {wounds: 5}
  steps: [{}, {who: b, move: heal-order, lost: {b: -3}}, {move: heal-order, lost: {}}]
lunar-dance, while nobody may heal:
  steps: [{set: {health: {c: 0}}}, {who: b, move: heal-block}, {refused: needs-unmet}]
light-screen, behind a decoy:
  c: {conditions: [decoyed]}
  steps: [{expect: {screens: {c: {special: 4}}}}]
magic-coat, makes the seed its own:
  a: {wounds: 5}
  steps: [{}, {who: b, move: leech-seed, gained: {b: [seeded]}}, {rounds: 1, lost: {a: -1, b: 1}}]
miracle-eye, against Flash:
  steps: [{}, {who: b, move: flash}, {move: tackle, needs: 2}]
future-sight, lands on a replacement after its user has left:
  c: {bench: true}
  d: {bench: true}
  steps: [{}, {rounds: 1}, {switch: c}, {who: b, switch: d}, {rounds: 1, lost: {d: 5}}]
heal-block, stops a trainer's medicine:
  b: {wounds: 6, bag: {potion: 1}}
  steps: [{}, {rounds: 1}, {who: b, use: potion, lost: {}}]
lunar-dance, from the bench, as the last one standing:
  c: {bench: true, wounds: 30}
  steps: [{lost: {a: 30}}, {switch: c, lost: {c: -30}}, {who: c, move: tackle, lost: {b: 2}, expect: {round: 1}}]
psycho-shift, onto one who is immune:
  a: {conditions: [burn-1]}
  b: {types: [fire]}
  steps: [{expect: {conditions: {a: [], b: []}}}]
power-trick, twice:
  a: {attributes: {strength: 1, vitality: 6}}
  steps: [{}, {rounds: 1}, {changed: {a: {strength: -5, defence: 5}}}]
psychic-fangs, on a target that it knocks out:
  b: {hp: 1}
  steps: [{who: d, move: reflect}, {expect: {out: [b], screens: {d: {physical: 0}}}}]
teleport, while blocked:
  given: {wild: true}
  a: {conditions: [blocked]}
  steps: [{expect: {out: []}}]
teleport, ends a battle in the wild:
  given: {wild: true}
  c: {bench: true}
  steps: [{expect: {over: true}}]
glitzy-glow, on a miss:
  steps: [{miss: true}, {who: b, move: water-gun, lost: {a: 2}}]
imprison, bars every form of a move:
  a: {moves: [imprison, photon-geyser-special, curse]}
  steps:
    - {}
    - {who: b, move: photon-geyser, refused: barred-by-condition}
    - {who: b, move: curse-non-ghost-user, refused: barred-by-condition}
wonder-room, after defences were swapped:
  b: {attributes: {vitality: 8, insight: 2}}
  steps:
    - {move: guard-swap}
    - {changed: {a: {defence: -4, special-defence: 2}, b: {defence: -2, special-defence: -2}}}
gravity, brings everyone down to the terrain:
  b: {types: [flying]}
  steps: [{}, {who: c, move: misty-terrain}, {move: glare, gained: {}}]
imprison, by two Pokémon:
  a: {moves: [imprison, tackle]}
  c: {moves: [imprison, scratch]}
  steps:
    - {}
    - {who: c}
    - {who: b, move: tackle, refused: barred-by-condition}
    - {who: b, move: scratch, refused: barred-by-condition}
    - {who: b, move: water-gun, lost: {a: 2}}
role-play, copies Shadow Shield:
  b: {ability: shadow-shield}
  steps: [{expect: {abilities: {a: shadow-shield}}}]
healing-wish, not for the bench:
  c: {bench: true, wounds: 6}
  steps: [{target: c, refused: wrong-target}]
healing-wish, not for the fainted:
  steps: [{set: {health: {c: 0}}}, {target: c, refused: wrong-target}]

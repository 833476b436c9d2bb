acupressure:
  steps:
    - {faces: {one-of: 1}, changed: {a: {strength: 1}}}
    - {rounds: 1}
    - {faces: {one-of: 3}, changed: {a: {strength: -1, vitality: 1, defence: 1}}}
after-you:
  steps:
    - {expect: {order: [c, a, b, d]}}
    - {rounds: 6, expect: {order: [c, a, b, d], turn: c}}
assist: {steps: [{lost: {}, expect: {tasks: [party-move]}}]}
attract:
  a: {gender: male}
  c: {gender: female}
  b: {gender: female}
  d: {gender: none}
  steps:
    - {who: c, target: b, refused: needs-unmet}
    - {target: d, refused: needs-unmet}
    - {gained: {b: [in-love]}}
    - {who: b, card: {power: 5}, target: c, lost: {c: 2}}
barrage: {tags: [ranged, successive], accuracy: -1}
baton-pass:
  c: {bench: true}
  steps:
    - {set: {changes: {a: {strength: 2, defence: -1}}}}
    - {}
    - {switch: c, changed: {a: {strength: -2, defence: 1}, c: {strength: 2}}}
    - {rounds: 1}
    - {who: c, switch: a}
    - {move: swords-dance, changed: {}}
belly-drum:
  a: {hp: 31}
  steps:
    - {miss: true, lost: {}, changed: {}}
    - {rounds: 1}
    - {set: {health: {a: 20}}}
    - {lost: {a: 15}, changed: {a: {strength: 3}}}
bestow:
  a: {item: charcoal}
  d: {item: eviolite}
  steps:
    - {target: d, expect: {items: {a: charcoal, d: eviolite}}}
    - {rounds: 1}
    - {expect: {items: {a: null, b: charcoal}}}
bide: {steps: [{lost: {}, expect: {tasks: [bide]}}]}
bind:
  inflicts: {bound: 0}
  accuracy: -2
  steps: &bound
    - {}
    - {rounds: 4, dice: {ongoing: [2, 2, 2, 2]}, lost: {b: 8}}
    - {rounds: 1, lost: {}, expect: {conditions: {b: []}}}
block: {inflicts: {blocked: 0}}
body-slam: {inflicts: {paralysed: 3}}
boomburst: {hits: area, tags: [sound]}
camouflage:
  c: {bench: true}
  steps:
    - {type: rock}
    - {who: b, move: tackle, lost: {a: 1}}
    - {rounds: 1}
    - {switch: c}
    - {rounds: 2}
    - {who: c, switch: a}
    - {who: b, move: water-gun, lost: {a: 3}}
captivate:
  a: {gender: male}
  c: {gender: female}
  b: {gender: female}
  d: {gender: male}
  steps: [{changed: {b: {special: -2}}}, {who: c, changed: {d: {special: -2}}}]
chip-away:
  steps:
    - {set: {changes: {b: {defence: 2}, d: {defence: -2}}}}
    - {lost: {b: 3}}
    - {who: c, target: d, lost: {d: 3}}
chip-away, an evasion rolls its unchanged pool:
  steps:
    - {set: {changes: {b: {evasion: 2}}}}
    - {unanswered: false}
    - {roll: accuracy}
    - {who: b, manoeuvre: evade}
    - {roll: outcome, dice: {evade: [10]}}
comet-punch: {tags: [successive, fist]}
confide: {target: {special: -1}}
constrict: {inflicts: {bound: 0}, steps: *bound}
conversion:
  a: {types: [normal, flying]}
  steps:
    - {faces: {type: 1}, dice: {type: [1]}, expect: {typing: {a: [bug]}}}
    - {rounds: 1}
    - {faces: {type: 18}, expect: {typing: {a: [water], b: []}}}
conversion-2:
  steps:
    - {refused: needs-unmet}
    - {who: b, move: ember}
    - {rounds: 1}
    - {type: grass, refused: type-unfit}
    - {type: water}
    - {who: b, move: ember, lost: {a: 1}}
copycat:
  a: {moves: [copycat], attributes: {special: 6}}
  steps:
    - {target: b, refused: needs-unmet}
    - {who: b, move: swords-dance}
    - {who: d, move: swift}
    - {target: b, changed: {a: {strength: 2}}}
    - {target: d, refused: move-used}
    - {rounds: 1}
    - {target: d, lost: {b: 4, d: 4}}
copycat, of a move that charges:
  steps:
    - {who: b, move: skull-bash}
    - {who: b, move: skull-bash}
    - {lost: {}, changed: {a: {defence: 1}}}
    - {who: b, move: howl}
    - {lost: {b: 4}, changed: {}}
court-change:
  steps:
    - {who: b, move: reflect}
    - {who: d, move: spikes}
    - {who: b, move: tailwind}
    - expect:
        conditions: {a: [tailwind], c: [tailwind], b: [spikes], d: [spikes]}
        screens: {a: {physical: 4}, b: {physical: 0}}
covet:
  c: {item: eviolite}
  b: {item: charcoal}
  steps:
    - {who: c, lost: {b: 2}, expect: {items: {c: eviolite, b: charcoal}}}
    - {lost: {b: 2}, expect: {items: {a: charcoal, b: null}}}
crush-claw: {target: {defence: -2}, chance: 5, tags: [lethal]}
crush-grip:
  b: {hp: 9}
  steps:
    - {lost: {b: 3}, expect: {lethal: {b: 3}}}
    - {who: c, target: d, lost: {d: 10}}
defense-curl: {user: {defence: 1}}
disable:
  steps:
    - {who: b, move: pound}
    - {who: b, move: tackle}
    - {gained: {b: [disabled]}}
    - {rounds: 3}
    - {who: b, move: tackle, refused: barred-by-condition}
    - {who: b, move: pound}
    - {who: d, move: tackle}
    - {rounds: 1}
    - {who: b, move: tackle}
dizzy-punch: {inflicts: {confused: 2}, tags: [fist]}
double-edge: {tags: [recoil]}
double-hit: {tags: [double], accuracy: -1}
double-slap: {tags: [successive], accuracy: -2}
double-team: &elusive
  suffers: [elusive]
  steps:
    - {}
    - {rounds: 6}
    - {who: b, move: tackle, unanswered: false}
    - {manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome, lost: {}}
    - {who: d, move: tackle, unanswered: false}
    - {manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome, lost: {}}
echoed-voice:
  b: {hp: 100}
  steps:
    - {lost: {b: 2}}
    - {lost: {b: 3}}
    - {lost: {b: 4}}
    - {lost: {b: 5}}
    - {lost: {b: 6}}
    - {rounds: 1}
    - {lost: {b: 7}}
    - {lost: {b: 8}}
    - {lost: {b: 9}}
    - {lost: {b: 10}}
    - {lost: {b: 10}}
    - {rounds: 1}
    - {move: harden}
    - {lost: {b: 2}}
echoed-voice, an evasion starts it afresh:
  steps:
    - {}
    - {who: b, move: tackle, unanswered: false}
    - {manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome}
    - {lost: {b: 2}}
egg-bomb: {tags: [ranged], accuracy: -2}
endeavor:
  steps:
    - {set: {health: {a: 24, c: 17, d: 20}}}
    - {lost: {b: 6}}
    - {who: c, target: d, dice: {damage: [10]}, lost: {d: 3}}
    - {rounds: 1}
    - {target: d, lost: {}}
entrainment:
  a: {ability: blaze}
  b: {ability: sturdy}
  steps: [{expect: {abilities: {a: blaze, b: blaze, d: null}}}]
explosion:
  steps: [{lost: {a: 30, c: 10, b: 10, d: 10}, expect: {lethal: {a: 0, b: 10}}}]
facade:
  steps:
    - {set: {conditions: {a: [poisoned], c: [blocked], b: [poisoned]}}}
    - {lost: {b: 6}}
    - {who: c, lost: {b: 3}}
false-swipe:
  steps:
    - {set: {health: {b: 2}}}
    - {lost: {b: 1}}
    - {who: c, lost: {}}
flail:
  steps:
    - {set: {health: {a: 27, c: 20}}}
    - {lost: {b: 4}}
    - {who: c, lost: {b: 6}}
flash:
  steps:
    - {lost: {}}
    - {rounds: 6}
    - {who: b, move: tackle, needs: 2}
    - {who: d, move: tackle, needs: 1}
focus-energy:
  suffers: [focused]
  steps:
    - {}
    - {move: tackle, spare: 2, lost: {b: 4}}
    - {rounds: 6}
    - {move: pound, spare: 1, lost: {b: 2}}
    - {move: tackle, spare: 2, lost: {b: 4}}
foresight: &seen
  b: {types: [ghost, normal]}
  steps:
    - {lost: {}}
    - {move: tackle, lost: {b: 2}}
    - {card: {type: ghost, power: 1}, lost: {b: 2}}
    - {card: {type: fighting, power: 1}, lost: {b: 2}}
    - {who: c, move: tackle, lost: {}}
foresight, only the user's moves cannot be evaded: &sure
  steps:
    - {}
    - {rounds: 6}
    - {move: tackle, unanswered: false}
    - {who: b, manoeuvre: evade, refused: cannot-evade}
    - {roll: accuracy}
    - {roll: outcome}
    - {who: c, move: tackle, unanswered: false}
    - {who: b, manoeuvre: evade}
    - {roll: accuracy}
    - {roll: outcome, lost: {}}
frustration:
  a: {attributes: {happiness: 1, missing-happiness: 4}}
  steps: [{lost: {b: 4}}]
fury-attack: {tags: [successive], accuracy: -1}
fury-swipes: {tags: [successive], accuracy: -1}
giga-impact: {tags: [recharge, lethal], accuracy: -1}
glare: {inflicts: {paralysed: 0}, accuracy: -1}
growl: {hits: all-foes, target: {strength: -1}, tags: [sound]}
growl, the better of Tough and Cute:
  a: {attributes: {cute: 6}}
  c: {attributes: {tough: 5}}
  steps: [{dice: {accuracy: [12]}}, {who: c, dice: {accuracy: [11]}}]
growl-cute: {hits: all-foes, target: {strength: -1}, tags: [sound]}
growl-tough: {hits: all-foes, target: {strength: -1}, tags: [sound]}
growth: {user: {strength: 1, special: 1}}
guillotine: &knock-out
  d: {types: [ghost]}
  steps:
    - {needs: 6, lost: {b: 30}, expect: {lethal: {b: 1}}}
    - {who: c, lost: {}}
harden: {user: {defence: 1}}
head-charge: {tags: [recoil]}
headbutt: {inflicts: {flinched: 3}}
heal-bell:
  steps:
    - {set: {conditions: {a: [burn-2, blocked], c: [asleep, badly-poisoned, confused], b: [poisoned]}}}
    - {expect: {conditions: {a: [blocked], c: [], b: [poisoned]}}}
heal-bell, on the bench too:
  c: {bench: true, conditions: [poisoned]}
  d: {bench: true, conditions: [poisoned]}
  steps: [{expect: {conditions: {c: [], d: [poisoned]}}}]
hidden-power: {steps: [{lost: {}, expect: {tasks: [choose-power-and-type]}}]}
horn-drill: *knock-out
howl: {user: {strength: 1}}
hyper-beam: {tags: [recharge, lethal], accuracy: -1}
hyper-fang: {inflicts: {flinched: 1}}
hyper-voice: {hits: all-foes, tags: [sound]}
judgment:
  b: {types: [ghost]}
  steps:
    - {who: b, move: protect}
    - {unanswered: false}
    - {who: b, manoeuvre: special-clash, refused: unclashable}
    - {roll: accuracy}
    - {roll: outcome, lost: {b: 4}, expect: {tasks: [judgment]}}
laser-focus:
  steps:
    - {}
    - {move: scratch, miss: true}
    - {rounds: 2}
    - {move: tackle, lost: {b: 4}}
    - {move: pound, lost: {b: 2}}
last-resort:
  a: {moves: [last-resort, tackle, harden]}
  steps:
    - {move: tackle}
    - {target: b, refused: needs-unmet}
    - {rounds: 1}
    - {move: harden}
    - {lost: {b: 6}}
leer: {hits: all-foes, target: {defence: -1}}
lock-on:
  steps:
    - {}
    - {rounds: 1}
    - {move: mega-kick, miss: true, lost: {b: 5}}
    - {rounds: 1}
    - {move: tackle, miss: true, lost: {}}
lock-on, a move that is no attack leaves it:
  steps: [{}, {move: harden}, {rounds: 1}, {move: tackle, miss: true, lost: {b: 2}}]
lovely-kiss: {inflicts: {asleep: 0}}
lucky-chant:
  steps:
    - {gained: {a: [lucky], c: [lucky]}}
    - {rounds: 6}
    - {who: c, move: tackle, faces: {damage: 1}, dice: {reroll: [1, 1]}}
    - {who: b, move: tackle, spare: 3, dice: {reroll: []}, lost: {a: 2}}
mean-look: {inflicts: {blocked: 0}}
# The 2.0 data leaves the keyword out, as it does for Round. That of 3.0 has both.
mega-punch: {tags: [fist], accuracy: -1}
metronome:
  b: {types: [grass]}
  steps: [{faces: {power: 5}, lost: {b: 5}}, {who: c, type: fire, faces: {power: 2}, lost: {b: 3}}]
milk-drink: {tags: [basic-heal]}
mimic:
  a: {moves: [mimic]}
  steps:
    - {who: b, move: pound}
    - {who: b, move: slam}
    - {lost: {}}
    - {rounds: 6}
    - {move: pound, refused: not-learnt}
    - {refused: not-learnt}
    - {move: slam, lost: {b: 3}}
mind-reader:
  steps:
    - {}
    - {rounds: 1}
    - {move: tackle, target: d, miss: true, lost: {}}
    - {move: pound, miss: true, lost: {b: 2}}
    - {rounds: 1}
    - {move: tackle, miss: true, lost: {}}
mind-reader, for an evasion:
  steps:
    - {}
    - {who: b, move: tackle, unanswered: false}
    - {roll: accuracy}
    - {manoeuvre: evade}
    - {roll: outcome, faces: {evade: 1}, lost: {}}
    - {rounds: 1}
    - {move: tackle, miss: true, lost: {}}
minimize: *elusive
morning-sun:
  tags: [basic-heal]
  steps:
    - {set: {health: {a: 16}, fields: [sun]}}
    - {lost: {a: -5}, expect: {will: {a: 3}}}
    - {rounds: 1}
    - {set: {fields: [rain]}}
    - {lost: {a: -1}, expect: {will: {a: 2}}}
    - {rounds: 1}
    - {set: {fields: [sandstorm]}}
    - {lost: {a: -1}}
morning-sun, at night:
  steps: [{set: {health: {a: 20}, fields: [night]}}, {lost: {a: -1}}]
morning-sun, indoors:
  steps: [{set: {health: {a: 20}, fields: [indoors, sun]}}, {lost: {a: -1}}]
multi-attack: &own-type
  a: {types: [water, flying]}
  b: {types: [fire]}
  steps: [{lost: {b: 5}}]
natural-gift: {steps: [{lost: {b: 3}, expect: {tasks: [throw-berry]}}]}
nature-power: {b: {types: [fire]}, steps: [{type: water, lost: {b: 4}}, {who: c, type: grass, lost: {b: 2}}]}
noble-roar: {target: {strength: -1, special: -1}}
odor-sleuth: *seen
odor-sleuth, only the user's moves cannot be evaded: *sure
pain-split:
  steps:
    - {set: {health: {a: 1}}}
    - {lost: {}, expect: {pain: {a: 0, b: 2}}}
    - {who: b, will: pain, refused: will-wasted}
    - {set: {health: {b: 10}}, expect: {pain: {b: 3}}}
    - {who: b, will: pain, expect: {pain: {b: 2}}}
pay-day: {tags: [ranged], suffers: [in-the-money]}
perish-song, not for one that it does not reach:
  steps: [{who: b, move: protect}, {gained: {a: [perishing], c: [perishing], d: [perishing]}}]
perish-song:
  d: {hp: 40}
  steps:
    - {lost: {}}
    - {rounds: 2, lost: {}}
    - {rounds: 1, lost: {a: 30, c: 30, b: 30, d: 40}}
play-nice: {target: {strength: -1}}
present:
  steps:
    - {set: {health: {b: 20}}}
    - {needs: 2, faces: {instead: 1}, lost: {b: 2}}
    - {who: c, faces: {instead: 2}, lost: {b: -2}}
psych-up:
  steps:
    - {set: {changes: {b: {strength: 2, defence: -1, accuracy: 1}}}}
    - {changed: {a: {strength: 2, defence: -1, accuracy: 1}}}
    - {rounds: 6, changed: {}}
rage:
  steps:
    - {lost: {b: 1}, changed: {}}
    - {who: b, move: confide, changed: {a: {special: -1}}}
    - {who: b, move: tackle, changed: {a: {strength: 1}}}
    - {who: d, card: {power: 1}, effectiveness: -1, lost: {}, changed: {}}
    - {who: d, move: tackle, changed: {a: {strength: 1}}}
    - {rounds: 1}
    - {who: b, move: tackle, changed: {a: {strength: 1}}}
    - {who: d, move: tackle, changed: {}}
rapid-spin:
  user: {dexterity: 1}
  steps:
    - {set: {conditions: {a: [spikes], c: [seeded, spikes], b: [seeded, spikes]}}}
    - {expect: {conditions: {a: [], c: [], b: [seeded, spikes]}}}
razor-wind: {hits: all-foes, tags: [high-critical, charge]}
recover:
  tags: [basic-heal]
  steps:
    - {who: b, move: slash, expect: {lethal: {a: 3}}}
    - {lost: {a: -3}, expect: {lethal: {a: 0}}}
recycle:
  a: {item: cheri-berry}
  steps:
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {rounds: 1}
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {rounds: 1}
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {rounds: 1}
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {rounds: 1}
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {rounds: 1}
    - {who: b, move: glare}
    - {expect: {items: {a: null}}}
reflect-type:
  a: {types: [normal]}
  b: {types: [fire, flying]}
  d: {types: [water]}
  steps:
    - {expect: {typing: {a: [fire, flying], b: [fire, flying]}}}
    - {rounds: 6}
    - {target: d, expect: {typing: {a: [water]}}}
refresh:
  steps:
    - {set: {conditions: {a: [burn-3, badly-poisoned, paralysed, in-love], c: [poisoned]}}}
    - {expect: {conditions: {a: [in-love], c: [poisoned]}}}
relic-song: {hits: all-foes, inflicts: {asleep: 1}, tags: [sound]}
retaliate:
  steps:
    - {lost: {b: 3}}
    - {hit: 30, target: c}
    - {rounds: 1}
    - {lost: {b: 6}}
retaliate, once for each ally:
  steps: [{hit: 30, target: c}, {lost: {b: 6}}, {rounds: 1}, {lost: {b: 3}}]
retaliate, not two rounds later:
  steps: [{hit: 30, target: c}, {rounds: 2}, {lost: {b: 3}}]
return:
  a: {attributes: {happiness: 3}}
  steps: [{lost: {b: 3}}]
revelation-dance: *own-type
rock-climb: {inflicts: {confused: 2}, accuracy: -2}
round: {tags: [sound], steps: [{lost: {b: 2}, expect: {tasks: [sing-together]}}]}
safeguard:
  steps:
    - {set: {conditions: {c: [paralysed]}}}
    - {expect: {conditions: {c: [paralysed, safeguarded]}}}
    - {rounds: 3}
    - {who: b, move: glare, gained: {}}
    - {who: d, move: supersonic, target: c, gained: {}}
    - {who: b, move: fake-tears, changed: {a: {special-defence: -2}}}
    - {move: glare, gained: {b: [paralysed]}}
    - {rounds: 1}
    - {who: d, move: glare, gained: {a: [paralysed]}}
scary-face: {target: {dexterity: -2}}
screech: {target: {defence: -2}, tags: [sound]}
secret-power: {steps: [{lost: {b: 3}, expect: {tasks: [effect-of-place]}}]}
self-destruct:
  steps: [{lost: {a: 30, c: 8, b: 8, d: 8}, expect: {lethal: {b: 0}}}]
sharpen: {user: {strength: 1}}
shell-smash: {user: {strength: 2, special: 2, dexterity: 2, defence: -2, special-defence: -2}}
simple-beam:
  b: {ability: sturdy}
  steps: [{expect: {abilities: {a: null, b: simple}}}]
sing: {inflicts: {asleep: 0}, tags: [sound], accuracy: -3}
sketch: {steps: [{who: b, move: tackle}, {expect: {tasks: [learn-for-good]}}]}
skull-bash:
  steps:
    - {lost: {}, changed: {a: {defence: 1}}, dice: {accuracy: []}}
    - {needs: 2, lost: {b: 5}, changed: {}, expect: {conditions: {a: []}}}
slack-off: {tags: [basic-heal]}
slash: {tags: [high-critical, lethal]}
sleep-talk:
  a: {moves: [sleep-talk, harden, slam, spit-up]}
  steps:
    - {refused: needs-unmet}
    - {set: {conditions: {a: [asleep]}}}
    - {faces: {own-move: 1}, changed: {a: {defence: 1}}}
    - {rounds: 1}
    - {faces: {own-move: 3, random-foe: 2}, needs: 3, lost: {d: 3}, expect: {conditions: {a: [asleep]}}}
smelling-salts:
  steps:
    - {set: {conditions: {b: [paralysed, poisoned]}}}
    - {lost: {b: 5}, expect: {conditions: {b: [poisoned]}}}
    - {who: c, lost: {b: 3}}
smokescreen: {target: {accuracy: -1}}
snore:
  steps:
    - {target: b, refused: needs-unmet}
    - {set: {conditions: {a: [asleep]}}}
    - {lost: {b: 2}, dice: {chance: [3]}, gained: {b: [flinched]}, expect: {conditions: {a: [asleep]}}}
soft-boiled: {tags: [basic-heal]}
sonic-boom:
  a: {types: [normal], attributes: {special: 9}}
  b: {types: [rock]}
  steps: [{spare: 3, lost: {b: 1}, dice: {damage: []}}]
spike-cannon: {tags: [ranged, successive]}
spit-up:
  steps:
    - {target: b, refused: needs-unmet}
    - {move: stockpile}
    - {rounds: 1}
    - {lost: {b: 4}, changed: {a: {defence: -1, special-defence: -1}}}
    - {rounds: 1}
    - {target: b, refused: needs-unmet}
splash:
  steps: [{lost: {}, changed: {}, gained: {}, expect: {tasks: []}}]
stockpile:
  user: {defence: 1, special-defence: 1}
  suffers: [stockpiled]
  steps: [{}, {rounds: 1}, {changed: {}}, {move: harden, changed: {}}]
stomp: {inflicts: {flinched: 3}}
stuff-cheeks:
  a: {item: cheri-berry}
  c: {item: charcoal}
  steps:
    - {who: c, refused: needs-unmet}
    - {changed: {a: {defence: 2}}, expect: {items: {a: null}}}
stuff-cheeks, the berry works:
  a: {item: sitrus-berry}
  steps: [{set: {health: {a: 20}}}, {lost: {a: -3}}]
substitute:
  steps:
    - {lost: {a: 2}}
    - {who: b, move: glare, gained: {}}
    - {who: d, card: {power: 1, inflicts: [{condition: poisoned}]}, lost: {}, gained: {}}
    - {who: b, move: close-combat, lost: {}, changed: {b: {defence: -1, special-defence: -1}}}
    - {who: d, move: tackle, lost: {a: 2}}
super-fang:
  steps:
    - {set: {health: {d: 7}}}
    - {needs: 2, lost: {b: 10}}
    - {who: c, target: d, lost: {d: 3}}
    - {rounds: 1}
    - {set: {health: {d: 1}}}
    - {target: d, refused: needs-unmet}
supersonic: {tags: [sound], inflicts: {confused: 0}, accuracy: -3}
swagger: {target: {strength: 2}, inflicts: {confused: 0}}
swallow:
  steps:
    - {set: {health: {a: 20}}}
    - {refused: needs-unmet}
    - {move: stockpile}
    - {lost: {a: -2}, changed: {a: {defence: -1, special-defence: -1}}, expect: {will: {a: 3}, tasks: []}}
    - {rounds: 1}
    - {move: stockpile}
    - {refused: needs-unmet}
sweet-scent: *sure
swift: {hits: all-foes, tags: [never-fail]}
swords-dance: {user: {strength: 2}}
tail-slap: {tags: [successive], accuracy: -1}
tail-whip: {hits: all-foes, target: {defence: -1}}
take-down: {tags: [recoil], accuracy: -2}
tearful-look: {target: {strength: -1, special: -1}}
teatime:
  a: {item: cheri-berry}
  c: {item: cheri-berry}
  b: {item: sitrus-berry}
  d: {item: charcoal}
  steps:
    - {set: {health: {b: 20}}}
    - {lost: {}, expect: {items: {a: cheri-berry, c: null, b: null, d: charcoal}}}
techno-blast: {tags: [lethal]}
techno-blast, with a Drive:
  a: {species: genesect, item: douse-drive}
  b: {types: [fire]}
  c: {item: douse-drive}
  steps: [{lost: {b: 6}}, {who: c, lost: {b: 5}}]
teeter-dance: {hits: area, inflicts: {confused: 0}}
thrash: {hits: random-foe, tags: [rampage]}
tickle: {target: {strength: -1, defence: -1}}
transform:
  a: {moves: [transform], types: [normal]}
  b: {moves: [slam], types: [water], ability: sturdy, attributes: {strength: 7}}
  steps:
    - {set: {changes: {b: {defence: 1}}}}
    - {lost: {}, changed: {a: {strength: 3, defence: 1}}, expect: {typing: {a: [water]}, abilities: {a: sturdy}}}
    - {move: slam, target: d, lost: {d: 6}}
    - {refused: not-learnt}
transform, until it is recalled:
  a: {moves: [transform]}
  c: {bench: true}
  b: {moves: [slam], attributes: {strength: 7}}
  steps:
    - {}
    - {rounds: 1}
    - {switch: c, changed: {a: {strength: -3}}}
    - {rounds: 1}
    - {who: c, switch: a}
    - {move: slam, refused: not-learnt}
tri-attack: {inflicts: {paralysed: 2, burn-1: 2, frozen: 2}}
trump-card:
  steps:
    - {set: {will: {a: 3, c: 2, b: 0}}}
    - {lost: {b: 2}}
    - {who: c, lost: {b: 3}}
    - {who: b, lost: {a: 10}}
uproar:
  steps:
    - {set: {conditions: {c: [asleep], d: [asleep]}}}
    - {lost: {b: 3}, expect: {conditions: {c: [], d: []}}}
    - {who: c, move: sing, gained: {}}
    - {who: b, move: sing, gained: {}}
    - {rounds: 1}
    - {who: c, move: sing, gained: {b: [asleep]}}
uproar, at a random foe: {hits: random-foe, tags: [sound]}
veevee-volley:
  a: {attributes: {happiness: 3}}
  c: {final_stage: true}
  steps: [{lost: {b: 3}}, {who: c, refused: needs-not-final-stage}]
weather-ball:
  b: {types: [ghost, fire], hp: 60}
  steps:
    - {lost: {}}
    - {who: c, target: d, lost: {d: 2}}
    - {rounds: 1}
    - {set: {fields: [rain]}}
    - {lost: {b: 6}}
    - {set: {fields: [sun]}}
    - {who: c, lost: {b: 4}}
    - {rounds: 1}
    - {set: {fields: [hail]}}
    - {lost: {b: 3}}
    - {set: {fields: [sandstorm]}}
    - {who: c, lost: {b: 5}}
    - {rounds: 1}
    - {set: {fields: [strong-winds]}}
    - {lost: {b: 5}}
    - {set: {fields: [grassy-terrain]}}
    - {who: c, target: d, lost: {d: 2}}
wish:
  steps:
    - {set: {health: {a: 20}}}
    - {lost: {}, expect: {will: {a: 3}}}
    - {rounds: 1, lost: {a: -3}}
    - {rounds: 1, lost: {}}
wish, it counts towards the next round's healing:
  steps:
    - {set: {health: {a: 20}}}
    - {move: recover, lost: {a: -3}}
    - {}
    - {rounds: 1, lost: {a: -3}}
    - {move: recover, lost: {}}
work-up: {user: {strength: 1, special: 1}}
wrap: {inflicts: {bound: 0}, accuracy: -1, steps: *bound}
wring-out:
  steps:
    - {set: {health: {b: 28, d: 20}}}
    - {lost: {b: 3}}
    - {who: c, target: d, lost: {d: 1}}
yawn:
  steps:
    - {gained: {b: [drowsy]}}
    - {who: b, move: tackle, lost: {a: 2}}
    - {rounds: 1, gained: {b: [asleep]}}
after-you, stays first when a quicker one comes in:
  d: {bench: true, attributes: {dexterity: 9}}
  steps: [{initiative: true}, {}, {who: d, enter: true, expect: {order: [c, d, a, b]}}]
baton-pass, passes an ability's rise:
  a: {ability: intrepid-sword}
  c: {bench: true}
  steps: [{}, {switch: c, expect: {stats: {c: {strength: 6}}}}]
frustration, goes by Happiness:
  a: {attributes: {happiness: 2}}
  steps: [{lost: {b: 3}}]
lovely-kiss, goes by Beauty and cannot be evaded:
  a: {attributes: {beauty: 1}}
  steps:
    - {unanswered: false}
    - {who: b, manoeuvre: evade, refused: cannot-evade}
    - {roll: accuracy, dice: {accuracy: [10]}}
psych-up, copies an ability's rise:
  b: {ability: intrepid-sword}
  steps: [{changed: {a: {strength: 2}}}]
skull-bash, loses its Defence with a miss:
  steps: [{changed: {a: {defence: 1}}}, {miss: true, changed: {a: {defence: -1}}}]
weather-ball, under Cloud Nine:
  given: {fields: [rain]}
  a: {ability: cloud-nine}
  b: {types: [ghost]}
  steps: [{lost: {}}]
yawn, a switch as the round ends escapes it:
  d: {bench: true}
  steps: [{}, {rounds: 1, gained: {}}, {who: b, switch: d, expect: {round: 2, conditions: {b: [], d: []}}}]
yawn, Safeguard keeps the sleep off:
  steps: [{who: b, move: safeguard}, {}, {rounds: 1, expect: {conditions: {b: [safeguarded]}}}]
lucky-chant, with chance dice and a critical hit:
  a: {ability: anger-point}
  steps:
    - {}
    - {who: c, move: ember, faces: {chance: 1, reroll: 6}, gained: {b: [burn-1]}}
    - {who: b, move: tackle, spare: 3, lost: {a: 2}, changed: {}}
    - {who: d, move: ember, faces: {chance: 1, reroll: 6}, gained: {}}
recycle, counts only what it restores:
  a: {item: cheri-berry}
  steps:
    - {}
    - {rounds: 1}
    - {}
    - {rounds: 1}
    - {}
    - {rounds: 1}
    - {}
    - {rounds: 1}
    - {}
    - {rounds: 1}
    - {who: b, move: glare, expect: {items: {a: null}}}
    - {expect: {items: {a: cheri-berry}}}
    - {who: b, move: knock-off}
    - {rounds: 1}
    - {expect: {items: {a: null}}}
bind, until the binder is switched out:
  c: {bench: true}
  steps:
    - {gained: {b: [bound]}}
    - {move: u-turn, target: d}
    - {switch: c, expect: {conditions: {b: []}}}
lucky-chant, outlasts a switch:
  c: {bench: true}
  steps:
    - {}
    - {rounds: 1}
    - {switch: c, gained: {}}
    - {rounds: 1}
    - {who: c, switch: a}
    - {who: b, move: tackle, spare: 3, lost: {a: 2}}
baton-pass, passes the rise of Acupressure:
  c: {bench: true}
  steps:
    - {move: acupressure, faces: {one-of: 1}}
    - {}
    - {switch: c, expect: {stats: {a: {strength: 4}, c: {strength: 5}}}}
acupressure, with Simple and Contrary:
  a: {ability: simple}
  c: {ability: contrary}
  steps: [{faces: {one-of: 1}, changed: {a: {strength: 2}}}, {who: c, faces: {one-of: 1}, changed: {c: {strength: -1}}}]
flash, beside a rise of Accuracy:
  steps: [{set: {changes: {b: {accuracy: 1}}}}, {changed: {}}, {who: b, move: tackle, needs: 2, dice: {accuracy: [11]}}]
safeguard, does not stop love or its user's rest:
  steps: [{}, {who: b, move: attract, gained: {a: [in-love]}}, {who: c, move: rest, gained: {c: [resting]}}]
psych-up, through a switch:
  c: {bench: true}
  steps:
    - {set: {changes: {b: {strength: 2, dexterity: -1}}}}
    - {}
    - {move: nasty-plot}
    - {rounds: 1}
    - {switch: c}
    - {rounds: 2}
    - {who: c, switch: a, expect: {stats: {a: {strength: 6, dexterity: 3, special: 4}}}}
reflect-type, through a switch:
  b: {types: [fire]}
  c: {bench: true}
  steps: [{}, {rounds: 1}, {switch: c}, {rounds: 2}, {who: c, switch: a}, {who: b, move: water-gun, lost: {a: 3}}]
reflect-type, is aimed at its user:
  a: {types: [normal]}
  c: {types: [normal]}
  b: {types: [fire], ability: magic-bounce}
  d: {types: [water]}
  steps:
    - {who: b, move: protect}
    - {who: d, move: substitute}
    - {unanswered: false, target: b, expect: {window: 0, typing: {a: [fire]}, guards: {b: [protect]}}}
    - {who: c, target: d, expect: {typing: {c: [water]}}}
transform, is aimed at its user:
  a: {types: [normal]}
  c: {types: [normal]}
  b: {types: [fire], ability: magic-bounce}
  d: {types: [water]}
  steps:
    - {who: b, move: protect}
    - {who: d, move: substitute}
    - {unanswered: false, target: b, expect: {window: 0, typing: {a: [fire]}, guards: {b: [protect]}}}
    - {who: c, target: d, expect: {typing: {c: [water]}}}
disable, bars a clash too:
  b: {moves: [scratch]}
  steps:
    - {who: b, move: scratch}
    - {}
    - {rounds: 1}
    - {move: tackle, unanswered: false}
    - {who: b, manoeuvre: physical-clash, refused: nothing-to-clash-with}
attract, drawn to the same gender:
  a: {gender: male}
  b: {gender: female}
  d: {gender: male}
  steps: [{who: d, move: follow-me}, {gained: {}}]
copycat, under the original's bars:
  d: {ability: damp}
  steps:
    - {who: d, move: explosion, miss: true}
    - {set: {health: {d: 30}}}
    - {target: d, refused: barred-by-ability}
growl-cute, the same move as the other:
  steps: [{miss: true}, {move: growl-tough, refused: move-used}, {move: growl, refused: move-used}]
heal-bell, behind a decoy:
  c: {conditions: [decoyed, poisoned]}
  steps: [{expect: {conditions: {c: [decoyed]}}}]
attract, sent back:
  b: {ability: magic-bounce}
  steps: [{gained: {a: [in-love]}}, {move: tackle, lost: {b: 1}}]
captivate, sent back:
  a: {gender: male}
  b: {gender: female, ability: magic-bounce}
  d: null
  steps: [{changed: {a: {special: -2}}}]
metronome, adds no power where its type cannot:
  given: {fields: [water-sport]}
  steps: [{type: fire, faces: {power: 6}, lost: {b: 1}}]
perish-song, is heard by its singer alone:
  c: null
  d: null
  b: {ability: soundproof}
  steps: [{gained: {a: [perishing]}}]
rapid-spin, frees an ally that it could not hurt:
  c: {ability: wonder-guard, conditions: [seeded]}
  steps: [{expect: {conditions: {c: []}}}]
stuff-cheeks, not where no item works:
  given: {fields: [magic-room]}
  a: {item: cheri-berry}
  steps: [{refused: needs-unmet}]
stuff-cheeks, not while unnerved:
  a: {item: cheri-berry}
  b: {ability: unnerve}
  steps: [{refused: needs-unmet}]
teatime, spares its user when it reaches nobody:
  a: {item: cheri-berry}
  c: null
  d: null
  steps: [{who: b, move: protect}, {expect: {items: {a: cheri-berry}}}]
uproar, is not heard through Soundproof:
  c: {ability: soundproof, conditions: [asleep]}
  d: {ability: soundproof}
  steps: [{expect: {conditions: {c: [asleep]}}}, {move: spore, target: d, gained: {d: [asleep]}}]
wish, is a heal to Triage:
  a: {ability: triage}
  steps:
    - {who: b, move: tackle, unanswered: false}
    - {gained: {a: [wishing]}}
transform, takes the ability in place of Imposter:
  a: {ability: imposter}
  b: {ability: sturdy}
  steps: [{expect: {abilities: {a: sturdy}}}]
perish-song, spares a singer with Soundproof:
  a: {ability: soundproof}
  steps: [{gained: {b: [perishing], c: [perishing], d: [perishing]}}]
perish-song, is heard by its singer beside Soundproof:
  b: {ability: soundproof}
  steps: [{gained: {a: [perishing], c: [perishing], d: [perishing]}}]
rage, builds on the largest rise:
  steps:
    - {move: swords-dance}
    - {}
    - {who: b, move: tackle, changed: {a: {strength: 1}}}
    - {who: d, move: tackle, changed: {}}
copycat, of a rampage:
  steps: [{who: b, move: thrash}, {target: b}, {target: b}, {target: b, gained: {a: [confused]}}]
perish-song, sung again, keeps the first count:
  steps: [{}, {rounds: 1}, {}, {rounds: 2, lost: {a: 30, b: 30, c: 30, d: 30}}]
baton-pass, costs nothing if its user cannot leave:
  c: {bench: true}
  steps: [{who: b, move: block}, {gained: {}}, {move: swords-dance, changed: {a: {strength: 2}}}]
entrainment, not on a Dynamax form: &gigantic
  a: {ability: blaze}
  b: {ability: sturdy, conditions: [dynamax]}
  steps: [{expect: {abilities: {b: sturdy}}}]
simple-beam, not on a Dynamax form: *gigantic
copycat, of a sound while silenced:
  a: {conditions: [silenced]}
  steps: [{who: b, move: hyper-voice}, {target: b, refused: barred-by-condition}]
super-fang, drawn to a foe with 1 HP:
  steps: [{set: {health: {d: 1}}}, {who: d, move: follow-me}, {lost: {}}]
laser-focus, is spent on a decoy:
  b: {conditions: [decoyed]}
  steps: [{}, {move: tackle, lost: {}}, {move: pound, lost: {b: 2}}]
crush-grip, goes by base HP alone:
  b: {hp: 9}
  steps: [{who: b, move: transform, target: c}, {lost: {b: 6}}]
  c: {attributes: {vitality: 1}}
crush-grip, counts no HP that a rank gives:
  b: {hp: 11, rank: master, attributes: {vitality: 4}}
  steps: [{damage_dice: 2, lost: {b: 3}}]
sleep-talk, not a disabled move:
  a: {moves: [sleep-talk, harden, slam]}
  steps:
    - {move: harden}
    - {who: b, move: disable}
    - {rounds: 1}
    - {set: {conditions: {a: [asleep, disabled]}}}
    - {faces: {own-move: 1}, lost: {b: 3}, changed: {}}
substitute, breaks although its owner endures:
  steps:
    - {set: {health: {a: 3}}}
    - {}
    - {move: endure}
    - {who: b, move: tackle, lost: {}, expect: {conditions: {a: []}}}
substitute, is no first hit for Disguise:
  a: {ability: disguise}
  steps:
    - {}
    - {who: b, move: tackle, lost: {}, expect: {conditions: {a: []}}}
    - {who: d, move: tackle, lost: {}}
present, is no Support move when it heals:
  b: {ability: magic-bounce}
  d: {types: [ghost]}
  steps:
    - {set: {health: {a: 20, b: 20, d: 20}}}
    - {faces: {instead: 2}, lost: {b: -2}}
    - {who: c, target: d, faces: {instead: 2}, lost: {}}
teatime, the berries are eaten:
  b: {item: cheri-berry, ability: sticky-hold}
  steps:
    - {expect: {items: {b: null}}}
    - {who: b, move: belch}
    - {who: b, move: recycle, expect: {items: {b: cheri-berry}}}
false-swipe, breaks the decoy of a foe with 1 HP:
  b: {hp: 1, conditions: [decoyed]}
  steps: [{lost: {}, expect: {conditions: {b: []}}}]

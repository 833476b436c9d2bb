# Attacking
adaptability: {a: {types: [fire]}, deals: {fire: 5, water: 3}}
aerilate: {b: {types: [grass]}, deals: {normal: 5, flying: 5, dark: 3}}
refrigerate: {b: {types: [grass]}, deals: {normal: 5, ice: 5, dark: 3}}
pixilate: {b: {types: [dragon]}, deals: {normal: 5, fairy: 5, dark: 3}}
galvanize: {b: {types: [water]}, deals: {normal: 5, electric: 5, dark: 3}}
intoxicate: {b: {types: [grass]}, deals: {normal: 5, poison: 5, dark: 3}}
foundry: {b: {types: [grass]}, deals: {rock: 5, fire: 5, normal: 3}}
normalize: [{deals: {fire: 4}}, {b: {types: [ghost]}, deals: {fire: 0, struggle: 1}}]
liquid-voice: {b: {types: [fire]}, deals: {normal sound: 4, normal: 3}}
analytic: {deals: {plain: 3}, a: {skills: {alert: 0}}, steps: [{initiative: true}, {deal: plain, lost: {b: 4}}]}
blaze: [{a: {wounds: 15}, deals: {fire: 4, water: 2}}, {a: {wounds: 14}, deals: {fire: 3}}]
torrent: [{a: {wounds: 15}, deals: {water: 4, fire: 2}}, {a: {wounds: 14}, deals: {water: 3}}]
overgrow: [{a: {wounds: 15}, deals: {grass: 4, fire: 2}}, {a: {wounds: 14}, deals: {grass: 3}}]
swarm: [{a: {wounds: 15}, deals: {bug: 4, fire: 2}}, {a: {wounds: 14}, deals: {bug: 3}}]
spirit-call: [{a: {wounds: 15}, deals: {ghost: 4, fire: 2}}, {a: {wounds: 14}, deals: {ghost: 3}}]
shadow-call: [{a: {wounds: 15}, deals: {dark: 4, fire: 2}}, {a: {wounds: 14}, deals: {dark: 3}}]
psycho-call: [{a: {wounds: 15}, deals: {psychic special: 4, fire: 2}}, {a: {wounds: 14}, deals: {psychic special: 3}}]
compound-eyes:
  steps: [{card: {accuracy_penalty: 1}, dice: {accuracy: [12]}}, {deal: plain, dice: {accuracy: [10]}}]
gale-wings:
  in: psychic-terrain
  steps: [{deal: flying, refused: barred-by-field}, {deal: fire, lost: {b: 3}}]
hustle: [{steps: [{deal: plain, needs: 2, lost: {b: 5}}]}, {steps: [{deal: special, needs: 1, lost: {b: 3}}]}]
infiltrator:
  - {steps: [{take: substitute}, {deal: plain, lost: {b: 3}}]}
  - {steps: [{take: reflect}, {deal: plain, lost: {b: 3}}]}
  - {in: hail, steps: [{take: aurora-veil}, {deal: plain, lost: {b: 3}}]}
  - {b: {conditions: [safeguarded]}, steps: [{who: c, give: asleep, gained: {}}, {who: a, give: asleep, gained: {b: [asleep]}}]}
iron-fist: {deals: {fist: 4, plain: 3}}
irrelephant:
  - {b: {types: [ghost, flying]}, deals: {normal: 3, ground: 3}}
  - {b: {types: [grass]}, steps: [{move: stun-spore, gained: {b: [paralysed]}}]}
long-reach: {b: {ability: rough-skin}, deals: {plain: 3}}
mold-breaker:
  - {b: {ability: levitate, types: [ghost]}, deals: {ground: 3, normal: 3}}
  - b: {types: [flying]}
    c: {ability: levitate}
    d: {ability: levitate}
    steps: [{card: {power: 3, type: ground, target: area}, lost: {b: 3, d: 3}}]
  - {c: {ability: telepathy}, steps: [{card: {power: 3, target: area}, lost: {b: 3, d: 3}}]}
  - {c: {ability: damp}, steps: [{move: self-destruct, refused: barred-by-ability}]}
  - {c: {ability: limber}, steps: [{who: a, give: paralysed, target: c, gained: {}}]}
  - {b: {ability: thick-fat}, deals: {fire: 2}}
  - {b: {ability: dazzling}, deals: {quick-attack: 2}}
  - {b: {ability: damp}, steps: [{move: self-destruct, expect: {out: [a]}}]}
  - {b: {types: [grass]}, steps: [{move: stun-spore, gained: {b: [paralysed]}}]}
  - {d: {ability: vaporization}, deals: {water: 3}}
neuroforce:
  - {b: {types: [grass]}, deals: {fire: 5, normal: 3}}
  - {c: {types: [grass]}, steps: [{deal: fire, target: c, lost: {c: 4}}]}
  - {b: {types: [grass], ability: prism-armor}, deals: {fire: 3}}
prankster: {in: psychic-terrain, steps: [{move: leer, refused: barred-by-field}, {deal: plain, lost: {b: 3}}]}
propeller-tail: &unswerving {d: {ability: storm-drain}, deals: {water: 3}}
stalwart: *unswerving
punk-rock: {deals: {sound: 4, plain: 3}, takes: {sound: 1, plain: 3}}
reckless: {deals: {plain: 3}, steps: [{deal: recoil, lost: {b: 5, a: 5}}]}
rock-head: {deals: {recoil: 3}, takes: {plain: 3}}
scrappy:
  - {b: {types: [ghost, rock]}, deals: {normal: 2, fighting: 4}}
  - {b: {types: [flying]}, deals: {ground: 0}}
serene-grace:
  - {steps: [{move: ember, dice: {chance: [3]}}, {take: ember, dice: {chance: [1]}}]}
  - {a: {item: kings-rock}, steps: [{deal: plain, dice: {chance: [3]}}]}
sheer-force: {deals: {plain: 3}, steps: [{move: ember, lost: {b: 4}, gained: {}}]}
skill-link: {steps: [{deal: plain, dice: {accuracy: [10]}}, {deal: successive, dice: {accuracy: [12]}}]}
sniper: {deals: {critical: 6, plain: 3}}
steelworker: {deals: {steel: 4, rock: 3}}
strong-jaw: {deals: {bite: 3, crunch: 4, fire-fang: 3, tackle: 2}}
super-luck:
  - {steps: [{deal: plain, spare: 2, lost: {b: 5}}, {deal: fire, spare: 1, lost: {b: 3}}]}
  - {deals: {high-critical: 3}, steps: [{deal: high-critical, spare: 1, lost: {b: 5}}]}
technician: {deals: {tackle: 3, plain: 3}}
tinted-lens: {b: {types: [water, dragon]}, deals: {steel: 3, fire: 2, normal: 3}}
tough-claws: {deals: {plain: 4, ranged: 3, special: 3}}
triage:
  in: psychic-terrain
  c: {wounds: 30}
  steps:
    - {move: recover, refused: barred-by-field}
    - {move: lunar-dance, refused: barred-by-field}
    - {move: grassy-terrain, refused: barred-by-field}
    - {move: leech-seed, refused: barred-by-field}
    - {move: defog}
unaware:
  steps:
    - {set: {changes: {b: {strength: 2, defence: 2}, a: {strength: 1}}}}
    - {deal: plain, lost: {b: 4}}
    - {take: plain, lost: {a: 3}}
protean: &changes-type
  - steps: [{deal: fire, lost: {b: 4}, expect: {typing: {a: [fire]}}}]
  - steps:
      - {take: fire, unanswered: false}
      - {roll: accuracy}
      - {who: a, manoeuvre: special-clash, with: water-gun, expect: {typing: {a: [water]}}}
      - {roll: outcome, lost: {b: 1}}
libero: *changes-type
poison-touch:
  steps:
    - {deal: ranged, gained: {}}
    - {deal: fire, target: c, gained: {}}
    - {deal: plain, dice: {chance: [2]}, gained: {b: [poisoned]}}
magician: {b: {item: magnet}, steps: [{deal: special, expect: {items: {a: magnet}}}]}
pickpocket:
  - {b: {item: magnet}, steps: [{deal: special, expect: {items: {b: magnet}}}, {deal: plain, expect: {items: {a: magnet}}}]}
  - {a: {item: charcoal}, b: {item: magnet}, steps: [{deal: plain, expect: {items: {a: charcoal, b: magnet}}}]}
wandering-spirit:
  - b: {ability: blaze}
    steps:
      - {deal: ranged, expect: {abilities: {b: blaze}}}
      - {deal: plain, expect: {abilities: {a: blaze, b: wandering-spirit}}}
  - {b: {ability: blaze, wounds: 29}, steps: [{deal: plain, expect: {out: [b], abilities: {a: blaze}}}]}

# Defending
shell-armor: &no-criticals
  - {takes: {critical: 3}, deals: {critical: 5}}
  - {steps: [{who: c, card: {power: 3, target: area}, spare: 3, lost: {a: 5, b: 5, d: 5}}]}
battle-armor: *no-criticals
bulletproof: {takes: {special: 2, ranged: 2, plain: 3}}
dazzling: &no-priority
  takes: {plain: 3}
  deals: {quick-attack: 2}
  steps: [{take: quick-attack, target: a, refused: barred-by-ability}, {take: quick-attack, target: c, lost: {c: 2}}]
queenly-majesty: *no-priority
disguise:
  - {in: hail, steps: [{rounds: 1, lost: {a: 1, b: 1, c: 1, d: 1}}, {take: plain, lost: {}}, {take: fire, lost: {a: 3}}]}
  - {b: {ability: rough-skin}, steps: [{deal: plain, lost: {a: 1, b: 3}}, {take: plain, lost: {}}]}
ethereal-shroud: {takes: {normal: 0, fighting: 0, poison: 2, bug: 2, dark: 3}}
solid-rock: &softens {a: {types: [grass, bug]}, takes: {ice: 3, fire: 4, normal: 3}}
filter: [*softens, {a: {types: [grass]}, steps: [{who: c, card: {power: 3, type: ice, target: area}, lost: {a: 4, b: 3, d: 3}}]}]
prism-armor: {a: {types: [grass, bug]}, takes: {ice: 3, fire: 3, normal: 3, water: 2}}
fluffy: {takes: {plain: 1, special: 3, fire special: 5, fire: 3}}
friend-guard: {steps: [{who: c, card: {power: 3, target: area}, lost: {a: 1, b: 3, d: 3}}, {take: plain, lost: {a: 3}}]}
telepathy: {steps: [{who: c, card: {power: 3, target: area}, lost: {b: 3, d: 3}}, {take: plain, lost: {a: 3}}]}
fur-coat: {takes: {plain: 1, ranged: 1, special: 3}}
ice-scales: {takes: {special: 1, plain: 3}}
heatproof:
  - {takes: {fire: 1, ice: 3}, steps: [{give: burn-1}, {rounds: 1, lost: {}}]}
  - {steps: [{give: burn-2}, {rounds: 1, lost: {a: 2}}]}
levitate:
  - {takes: {ground: 0, rock: 3}, steps: [{take: sand-attack, changed: {}}]}
  - {a: {conditions: [grounded]}, takes: {ground: 3}}
  - {a: {conditions: [rooted]}, takes: {ground: 3}}
  - {in: misty-terrain, a: {conditions: [rooted]}, gets: {poisoned: false}}
  - {in: gravity, takes: {ground: 3}}
  - {in: misty-terrain, gets: {poisoned: true}}
magic-bounce:
  - {takes: {plain: 3}, steps: [{give: confused, gained: {b: [confused]}}]}
  - {steps: [{who: c, card: {category: support, target: any, inflicts: [{condition: confused}]}, target: a, gained: {a: [confused]}}]}
  - {steps: [{take: spikes, gained: {b: [spikes], d: [spikes]}}]}
magic-guard:
  - {in: hail, a: {conditions: [poisoned, burn-2]}, steps: [{rounds: 1, lost: {b: 1, c: 1, d: 1}}]}
  - {b: {item: rocky-helmet}, deals: {recoil: 3}, takes: {plain: 3}}
  - {b: {ability: rough-skin}, steps: [{deal: plain, lost: {a: 1, b: 3}}]}
multiscale: {steps: [{take: plain, lost: {a: 2}}, {take: fire, lost: {a: 3}}]}
shadow-shield: {b: {ability: mold-breaker}, steps: [{take: plain, lost: {a: 1}}, {take: fire, lost: {a: 3}}]}
shield-dust:
  - {gets: {confused: true}, steps: [{take: ember, lost: {a: 2}, gained: {}}]}
  - {b: {ability: poison-touch, item: kings-rock}, steps: [{take: plain, dice: {chance: []}, gained: {}}]}
  - {b: {ability: static}, steps: [{deal: plain, gained: {a: [paralysed]}}]}
wonder-skin:
  - {steps: [{take: ember, gained: {}}, {take: dragon-breath, dice: {chance: [1]}}]}
  - {b: {ability: static}, steps: [{deal: plain, dice: {chance: [1]}}]}
soundproof:
  - {takes: {sound: 0, plain: 3}, steps: [{take: growl, changed: {c: {strength: -1}}}]}
  - {steps: [{take: perish-song, expect: {conditions: {a: [], c: [perishing]}}}]}
sturdy:
  - {a: {wounds: 28}, steps: [{take: plain, lost: {a: 1}}, {take: fire, lost: {a: 1}}]}
  - {a: {wounds: 29, conditions: [poisoned]}, steps: [{rounds: 1, lost: {a: 1}}]}
  - a: {wounds: 29}
    steps:
      - {take: plain, unanswered: false}
      - {roll: accuracy}
      - {who: a, manoeuvre: physical-clash}
      - {roll: outcome, lost: {b: 1}}
tangled-feet:
  - {a: {conditions: [confused]}, steps: [{take: plain, needs: 3}, {who: c, move: helping-hand, needs: 1}]}
  - {steps: [{take: plain, needs: 1}]}
  - a: {conditions: [confused]}
    c: {ability: tangled-feet, conditions: [confused]}
    steps: [{take: hyper-voice, needs: 3}]
thick-fat: {takes: {fire: 2, ice: 2, water: 3}}
water-bubble: {takes: {fire: 2}, deals: {water: 5, fire: 3}, gets: {burn-1: false, burn-2: false, burn-3: true}}
wonder-guard:
  - {steps: [{take: perish-song}, {rounds: 3, expect: {health: {a: 30, c: 0}}}]}
  - {a: {conditions: [asleep, nightmare, sapped]}, steps: [{rounds: 1, lost: {}}]}
  - {steps: [{move: jump-kick, miss: true, lost: {}}, {who: b, move: spiky-shield}, {deal: plain, lost: {}}]}
  - {a: {types: [bug]}, takes: {fire: 4, water: 0, grass: 0}}
  - {in: hail, steps: [{rounds: 1, lost: {b: 1, c: 1, d: 1}}, {give: poisoned}, {rounds: 1, expect: {health: {a: 29}}}]}
  - steps:
      - {deal: plain, unanswered: false}
      - {roll: accuracy}
      - {who: b, manoeuvre: physical-clash}
      - {roll: outcome, lost: {b: 1}}
water-absorb: {a: {wounds: 5}, takes: {water: -1, fire: 3}}
volt-absorb: {a: {wounds: 5}, takes: {electric: -1, fire: 3}}
flash-fire:
  deals: {fire: 3}
  steps: [{take: fire, lost: {}}, {take: fire special, lost: {}}, {deal: fire, lost: {b: 4}}, {deal: ice, lost: {b: 3}}]
wind-force: {deals: {fire: 3}, steps: [{take: flying, lost: {a: 3}}, {deal: fire, lost: {b: 4}}]}
lightning-rod:
  steps:
    - {take: electric, target: c, lost: {}, changed: {a: {special: 1}}}
    - {take: electric special, lost: {}, changed: {}}
    - {take: fire, target: c, lost: {c: 3}}
    - {who: c, deal: electric, lost: {}}
storm-drain:
  steps:
    - {take: water, target: c, lost: {}, changed: {a: {special: 1}}}
    - {take: water special, lost: {}, changed: {}}
    - {take: fire, target: c, lost: {c: 3}}
motor-drive: {steps: [{take: electric, lost: {}, changed: {a: {dexterity: 1}}}, {take: electric fist, lost: {}, changed: {}}]}
sap-sipper: {steps: [{take: grass, lost: {}, changed: {a: {strength: 1}}}, {take: grass fist, lost: {}, changed: {}}]}
water-compaction: {steps: [{take: water, lost: {}, changed: {a: {defence: 2}}}, {take: water fist, lost: {}, changed: {}}]}
aftermath: [{a: {wounds: 28}, takes: {ranged: 2}, steps: [{take: plain, lost: {a: 2, b: 2}}]}, {takes: {plain: 3}}]
innards-out: [{a: {wounds: 28}, steps: [{take: special, lost: {a: 2, b: 2}}]}, {takes: {plain: 3}}]
color-change:
  - {steps: [{take: fire, expect: {typing: {a: [fire]}}}, {take: water, lost: {a: 4}}]}
  - {steps: [{take: normal}, {take: ghost, lost: {}}, {take: fire}, {who: b, card: {type: ice, power: 1}, lost: {}, expect: {typing: {a: [fire]}}}]}
cute-charm:
  - a: {gender: female}
    b: {gender: male}
    steps: [{take: ranged, gained: {}}, {take: plain, dice: {chance: [3]}, gained: {b: [in-love]}}]
  - {a: {gender: male}, b: {gender: male}, steps: [{take: plain, gained: {}}]}
  - {a: {gender: female}, c: {gender: male}, steps: [{who: c, card: {power: 3, target: area}, gained: {}}]}
effect-spore:
  - {steps: [{take: ranged, gained: {}}, {take: plain, faces: {one-of: 1}, dice: {chance: [3]}, gained: {b: [poisoned]}}]}
  - {steps: [{take: plain, faces: {one-of: 2}, gained: {b: [paralysed]}}]}
  - {steps: [{take: plain, faces: {one-of: 3}, gained: {b: [asleep]}}]}
flame-body: {steps: [{take: ranged, gained: {}}, {take: plain, dice: {chance: [3]}, gained: {b: [burn-1]}}]}
poison-point: {steps: [{take: ranged, gained: {}}, {take: plain, dice: {chance: [3]}, gained: {b: [poisoned]}}]}
static: {steps: [{take: ranged, gained: {}}, {take: plain, dice: {chance: [3]}, gained: {b: [paralysed]}}]}
stench: {steps: [{take: ranged, gained: {}}, {take: plain, dice: {chance: [1]}, gained: {b: [flinched]}}]}
tangling-hair: &slows
  steps:
    - {take: ranged, changed: {}}
    - {who: c, card: {power: 3, target: area}, changed: {}}
    - {take: plain, changed: {b: {dexterity: -1}}}
    - {take: fire, changed: {}}
gooey: *slows
iron-barbs: &pricks {takes: {ranged: 3}, steps: [{take: plain, lost: {a: 3, b: 1}, dice: {damage: [3, 1]}}]}
rough-skin: *pricks
prism-guard: {takes: {plain: 3}, steps: [{take: special, lost: {a: 3, b: 1}, dice: {damage: [3, 1]}}]}
mummy:
  b: {ability: blaze}
  c: {ability: blaze}
  steps:
    - {take: ranged, expect: {abilities: {b: blaze}}}
    - {take: plain, expect: {abilities: {b: mummy}}}
    - {deal: plain, target: d, expect: {abilities: {d: mummy}}}
    - {deal: fire, target: c, expect: {abilities: {c: blaze}}}
perish-body:
  steps: [{take: ranged, gained: {}}, {take: plain}, {rounds: 2, lost: {}}, {rounds: 1, lost: {b: 30}}]

# Attributes
anger-point:
  steps:
    - {take: plain, changed: {}}
    - {who: c, card: {power: 3, target: area}, spare: 3, changed: {}}
    - {take: critical, changed: {a: {strength: 3}}}
    - {take: fire critical, changed: {a: {strength: 3}}}
    - {take: ice critical, changed: {}}
athenian: {has: {special: 5, strength: 4}}
huge-power: &strong {has: {strength: 5, special: 4}}
pure-power: *strong
beast-boost:
  a: {attributes: {special: 6}}
  d: {wounds: 29}
  steps: [{deal: plain, changed: {}}, {deal: fire, target: d, changed: {a: {special: 1}}}]
moxie: {d: {wounds: 29}, steps: [{deal: plain, changed: {}}, {deal: fire, target: d, changed: {a: {strength: 1}}}]}
hubris: &proud {d: {wounds: 29}, steps: [{deal: plain, changed: {}}, {deal: fire, target: d, changed: {a: {special: 1}}}]}
soul-heart: *proud
berserk: [{a: {wounds: 15}, has: {special: 5}}, {a: {wounds: 14}, has: {special: 4}}]
big-pecks: {steps: [{lower: {defence: 1, strength: 1}, changed: {a: {strength: -1}}}]}
hyper-cutter:
  - {steps: [{lower: {defence: 1, strength: 1}, changed: {a: {defence: -1}}}]}
  - {d: {ability: intimidate}, steps: [{move: superpower, expect: {stats: {a: {strength: 4}}}}]}
keen-eye:
  - {steps: [{lower: {accuracy: 1, strength: 1}, changed: {a: {strength: -1}}}]}
  - {b: {ability: tangled-feet, conditions: [confused]}, steps: [{deal: plain, needs: 1}]}
  - {a: {wounds: 15}, steps: [{deal: plain, needs: 2}]}
  - {a: {conditions: [cursed]}, steps: [{deal: plain, needs: 1}]}
  - {steps: [{set: {changes: {a: {accuracy: -2}}}}, {deal: plain, needs: 1}]}
clear-body:
  - steps: [{lower: {strength: 1}, changed: {}}, {take: swagger, changed: {}}, {move: harden, changed: {a: {defence: 1}}}]
  - {steps: [{who: c, move: tailwind, changed: {c: {dexterity: 2}}}]}
  - {steps: [{move: tailwind, changed: {a: {dexterity: 2}, c: {dexterity: 2}}}]}
full-metal-body: &unlowered
  steps: [{lower: {strength: 1}, changed: {}}, {move: draco-meteor, changed: {a: {special: -2}}}]
white-smoke: *unlowered
competitive:
  - {steps: [{lower: {strength: 1}, changed: {a: {strength: -1, special: 2}}}, {take: leer, expect: {stats: {a: {special: 6}}}}]}
  - {steps: [{move: draco-meteor, changed: {a: {special: -2}}}]}
  - {steps: [{set: {abilities: {b: intimidate}}, changed: {a: {strength: -1, special: 2}, c: {strength: -1}}}]}
defiant:
  - {steps: [{lower: {special: 1}, changed: {a: {special: -1, strength: 2}}}, {take: leer, expect: {stats: {a: {strength: 6}}}}]}
  - {steps: [{move: draco-meteor, changed: {a: {special: -2, strength: 2}}}]}
contrary:
  - {steps: [{lower: {strength: 1}, changed: {a: {strength: 1}}}, {move: harden, changed: {a: {defence: -1}}}]}
  - {b: {ability: intimidate}, has: {strength: 5}}
simple: {steps: [{lower: {strength: 1}, changed: {a: {strength: -2}}}, {move: harden, changed: {a: {defence: 2}}}]}
dauntless-shield: {has: {defence: 6, special-defence: 4}}
intrepid-sword: {has: {strength: 6}}
flare-boost: [{a: {conditions: [burn-2]}, has: {special: 6}}, {a: {conditions: [poisoned]}, has: {special: 4}}]
toxic-boost: [{a: {conditions: [badly-poisoned]}, has: {strength: 6}}, {a: {conditions: [burn-1]}, has: {strength: 4}}]
guts: [{a: {conditions: [burn-1]}, has: {strength: 6}}, {has: {strength: 4}}]
marvel-scale: [{a: {conditions: [poisoned]}, has: {defence: 6}}, {has: {defence: 4}}]
quick-feet:
  - {a: {conditions: [poisoned]}, has: {dexterity: 6}}
  - {a: {conditions: [paralysed]}, has: {dexterity: 6}}
  - {a: {conditions: [paralysed], attributes: {dexterity: 8}}, has: {dexterity: 10}}
  - {has: {dexterity: 4}}
intimidate: {d: {ability: inner-focus}, steps: [{take: plain, lost: {a: 2}}, {who: d, take: plain, lost: {a: 3}}]}
justified: {steps: [{take: fire, changed: {}}, {take: dark, changed: {a: {strength: 1}}}, {take: dark fist, changed: {}}]}
rattled: {steps: [{take: fire, changed: {}}, {take: ghost, changed: {a: {dexterity: 1}}}, {take: bug, changed: {}}]}
steam-engine: {steps: [{take: ice, changed: {}}, {take: fire, changed: {a: {dexterity: 3}}}, {take: water, changed: {}}]}
weak-armor:
  steps: [{take: special, changed: {}}, {take: ranged, changed: {a: {dexterity: 1, defence: -1}}}, {take: plain, changed: {}}]
minus: [{c: {ability: plus}, has: {special: 6}}, {b: {ability: plus}, c: {ability: minus}, has: {special: 4}}]
plus: [{c: {ability: minus}, has: {special: 6}}, {b: {ability: minus}, c: {ability: plus}, has: {special: 4}}]
rivalry:
  - {a: {gender: male}, b: {gender: male}, has: {strength: 5}}
  - {a: {gender: male}, b: {gender: female}, has: {strength: 3}}
  - {a: {gender: male}, c: {gender: male}, has: {strength: 4}}
speed-boost: {steps: [{rounds: 1, changed: {a: {dexterity: 1}}}, {rounds: 3, changed: {a: {dexterity: 2}}}]}
stall:
  - steps:
      - {who: c, move: after-you, target: a, expect: {order: [c, b, d, a]}}
      - {who: b, move: quash, target: c, expect: {order: [b, d, c, a]}}
  - a: {skills: {alert: 7}}
    c: {bench: true}
    steps: [{initiative: true}, {rounds: 1}, {switch: c, expect: {order: [c, b, d, a]}}]
  - {steps: [{initiative: true, expect: {order: [c, b, d, a]}}]}
  - {a: {bench: true}, steps: [{initiative: true}, {rounds: 1}, {who: c, switch: a, expect: {turn: b}}]}
stamina: {steps: [{take: plain, changed: {a: {defence: 1, special-defence: 1}}}, {take: fire, changed: {}}]}
steadfast: {steps: [{give: flinched, changed: {a: {dexterity: 1}}}, {rounds: 2}, {give: flinched, changed: {}}]}
unburden: {a: {item: pecha-berry}, has: {dexterity: 4}, steps: [{give: poisoned, changed: {a: {dexterity: 2}}}]}

# Conditions
immunity: {steps: [{give: badly-poisoned, gained: {a: [badly-poisoned]}}, {rounds: 1, lost: {}}]}
inner-focus:
  - {b: {ability: intimidate}, has: {strength: 4}, gets: {flinched: false, confused: true}}
  - {a: {conditions: [flinched]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}
  - {b: {ability: intimidate}, d: {ability: neutralizing-gas}, has: {strength: 3}}
vital-spirit: &wakeful {gets: {asleep: false, confused: true}}
insomnia: [*wakeful, {a: {conditions: [asleep]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}, {b: {conditions: [asleep]}, steps: [{move: skill-swap, expect: {conditions: {b: []}}}]}, {b: {ability: insomnia}, a: {ability: trace, bench: true, conditions: [asleep]}, d: null, steps: [{enter: true, expect: {conditions: {a: []}}}]}]
limber:
  - {gets: {paralysed: false, asleep: true}}
  - {a: {conditions: [paralysed]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}
magma-armor:
  - {gets: {frozen: false, burn-1: true}}
  - {a: {conditions: [frozen]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}
own-tempo:
  - {gets: {confused: false, asleep: true}}
  - {a: {conditions: [confused]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}
  - {b: {conditions: [confused]}, steps: [{move: entrainment, expect: {conditions: {b: []}}}]}
water-veil: {gets: {burn-1: false, burn-3: false, poisoned: true}}
oblivious:
  - {gets: {in-love: false, confused: true}, steps: [{take: taunt, gained: {}}, {take: charm, changed: {}}]}
  - {a: {conditions: [in-love, taunted]}, steps: [{set: {turn: a}, expect: {conditions: {a: []}}}]}
early-bird:
  - {a: {conditions: [asleep], attributes: {insight: 2}}, steps: [{cure: asleep, faces: {cure: 6}, expect: {conditions: {a: []}}}]}
  - a: {conditions: [asleep], attributes: {insight: 1}}
    steps: [{cure: asleep, faces: {cure: 6}, expect: {conditions: {a: [asleep]}}}]
natural-cure: &self-curing
  steps:
    - {rounds: 1, dice: {chance: []}}
    - {give: paralysed}
    - {rounds: 1, faces: {chance: 5}, dice: {chance: [3]}, expect: {conditions: {a: [paralysed]}}}
    - {rounds: 1, expect: {conditions: {a: []}}}
shed-skin: *self-curing
synchronize:
  b: {types: [fire]}
  steps: [{give: poisoned, gained: {a: [poisoned], b: [poisoned]}}, {rounds: 1}, {give: burn-1, gained: {a: [burn-1]}}]
bad-dreams: {b: {conditions: [asleep]}, c: {conditions: [asleep]}, steps: [{rounds: 1, lost: {b: 1, c: 1}}]}
suction-cups: {steps: [{take: sends-away, expect: {out: []}}, {take: fire sends-away, target: c, expect: {out: [c]}}]}
slow-start:
  steps:
    - {initiative: true, expect: {order: [c, b, d, a]}}
    - {who: c, move: after-you, target: a, expect: {order: [c, b, d, a]}}
    - {rounds: 4, changed: {}}
    - {rounds: 1, changed: {a: {strength: 2, dexterity: 2}}, expect: {turn: a}}
    - {who: b, move: quash, target: a, expect: {order: [a, c, b, d]}}
    - {leave: true}
    - {enter: true, expect: {order: [c, b, d, a], stats: {a: {strength: 4}}}}
poison-heal:
  - {a: {wounds: 9, conditions: [badly-poisoned]}, steps: [{rounds: 4, lost: {a: -3}, expect: {conditions: {a: []}}}]}
  - a: {wounds: 9}
    steps: [{rounds: 1, lost: {}}, {give: poisoned}, {rounds: 4, lost: {a: -3}, expect: {conditions: {a: []}}}]
shadow-tag:
  - {b: {ability: shadow-tag}, d: {ability: arena-trap}, steps: [{leave: true}]}
  - {d: {types: [ghost]}, steps: [{who: b, leave: true, refused: barred-by-ability}, {who: d, leave: true}, {who: c, leave: true}]}
  - {b: {ability: shadow-tag}, steps: [{who: d, leave: true, refused: barred-by-ability}, {who: b, leave: true}]}
  - {b: {ability: shadow-tag, conditions: [blocked]}, steps: [{who: b, leave: true, refused: barred-by-condition}]}
wimp-out: &bolts
  - a: {wounds: 9, conditions: [blocked]}
    c: {bench: true}
    steps: [{take: plain, expect: {to_replace: []}}, {take: fire, expect: {to_replace: [a]}}, {switch: c, expect: {bench: [a]}}]
  - {a: {wounds: 15}, c: {bench: true}, steps: [{take: plain, expect: {to_replace: []}}]}
emergency-exit: *bolts

# Weather and terrain
drought: {steps: [{rounds: 5, expect: {fields: [sun]}}, {hit: 30, target: a, expect: {fields: []}}]}
drizzle: {steps: [{rounds: 5, expect: {fields: [rain]}}, {hit: 30, target: a, expect: {fields: []}}]}
sand-stream: {steps: [{rounds: 5, expect: {fields: [sandstorm]}}, {hit: 30, target: a, expect: {fields: []}}]}
snow-warning: {steps: [{rounds: 5, expect: {fields: [hail]}}, {hit: 30, target: a, expect: {fields: []}}]}
desolate-land: {steps: [{rounds: 5, expect: {fields: [harsh-sun]}}, {hit: 30, target: a, expect: {fields: []}}]}
primordial-sea: {steps: [{rounds: 5, expect: {fields: [typhoon]}}, {hit: 30, target: a, expect: {fields: []}}]}
delta-stream: {steps: [{rounds: 5, expect: {fields: [strong-winds]}}, {hit: 30, target: a, expect: {fields: []}}]}
speed-swap: {steps: [{rounds: 5, expect: {fields: [trick-room]}}, {hit: 30, target: a, expect: {fields: []}}]}
electric-surge: {steps: [{rounds: 3, expect: {fields: [electric-terrain]}}, {rounds: 1, expect: {fields: []}}]}
grassy-surge: {steps: [{rounds: 3, expect: {fields: [grassy-terrain]}}, {rounds: 1, expect: {fields: []}}]}
misty-surge: {steps: [{rounds: 3, expect: {fields: [misty-terrain]}}, {rounds: 1, expect: {fields: []}}]}
psychic-surge: {steps: [{rounds: 3, expect: {fields: [psychic-terrain]}}, {rounds: 1, expect: {fields: []}}]}
sand-spit:
  steps:
    - {take: ranged, expect: {fields: []}}
    - {take: plain}
    - {rounds: 3, expect: {fields: [sandstorm]}}
    - {rounds: 1, expect: {fields: []}}
chlorophyll: [{in: sun, has: {dexterity: 6}}, {in: rain, has: {dexterity: 4}}]
swift-swim: [{in: rain, has: {dexterity: 6}}, {in: sun, has: {dexterity: 4}}]
surge-surfer: [{in: electric-terrain, has: {dexterity: 6}}, {has: {dexterity: 4}}]
grass-pelt: [{in: grassy-terrain, has: {defence: 6}}, {has: {defence: 4}}]
ice-cleats: [{in: hail, has: {dexterity: 5}, steps: [{rounds: 1, expect: {health: {a: 29}}}]}, {has: {dexterity: 4}}]
sand-rush: [{in: sandstorm, has: {dexterity: 5}, steps: &sheltered [{rounds: 1, lost: {b: 1, c: 1, d: 1}}]}, {has: {dexterity: 4}}]
slush-rush: [{in: hail, has: {dexterity: 5}, steps: *sheltered}, {has: {dexterity: 4}}]
sand-veil: [{in: sandstorm, has: {evasion: 7}, steps: *sheltered}, {has: {evasion: 6}}]
snow-cloak: [{in: hail, has: {evasion: 7}, steps: *sheltered}, {has: {evasion: 6}}]
sand-force: [{in: sandstorm, deals: {rock: 4, ground: 4, steel: 4, fire: 3}, steps: *sheltered}, {deals: {rock: 3}}]
ice-body:
  - {in: hail, a: {wounds: 5}, steps: [{rounds: 1, lost: {a: -1, b: 1, c: 1, d: 1}}]}
  - {a: {wounds: 5}, steps: [{rounds: 1, lost: {}}]}
rain-dish: [{in: rain, a: {wounds: 5}, steps: [{rounds: 1, lost: {a: -1}}]}, {a: {wounds: 5}, steps: [{rounds: 1, lost: {}}]}]
hydration:
  - {in: rain, a: {conditions: [paralysed]}, steps: [{rounds: 1, expect: {conditions: {a: []}}}]}
  - {a: {conditions: [paralysed]}, steps: [{rounds: 1, expect: {conditions: {a: [paralysed]}}}]}
leaf-guard: [{in: sun, a: {conditions: [paralysed]}, has: {dexterity: 2}, gets: {poisoned: false}}, {gets: {poisoned: true}}, {in: sun, steps: [{move: rest, refused: needs-unmet}]}]
solar-power:
  - {in: sun, has: {special: 6}, steps: [{rounds: 1, lost: {a: 1}}]}
  - {has: {special: 4}, steps: [{rounds: 1, lost: {}}]}
dry-skin:
  - {a: {wounds: 5}, takes: {fire: 4, water: -1, ice: 3}, steps: [{rounds: 1, lost: {}}]}
  - {in: sun, steps: [{rounds: 1, lost: {a: 1}}]}
flower-gift:
  steps: [{move: sunny-day, changed: {a: {strength: 2, special-defence: 2}, c: {strength: 2, special-defence: 2}}}]
forecast:
  - a: {types: [normal]}
    steps:
      - {move: rain-dance, expect: {typing: {a: [water]}}}
      - {rounds: 4, expect: {typing: {a: [normal]}}}
      - {move: sunny-day, expect: {typing: {a: [fire]}}}
      - {join: {id: e, ability: delta-stream}, expect: {typing: {a: [normal]}}}
  - in: rain
    a: {types: [normal]}
    steps:
      - {join: {id: e, ability: air-lock}, expect: {typing: {a: [normal]}}}
      - {who: e, leave: true, expect: {typing: {a: [water]}}}
overcoat: [{in: hail, steps: *sheltered}, {in: sandstorm, steps: *sheltered}]
cloud-nine: [{in: hail, steps: *sheltered}, {in: sun, deals: {fire: 3}}, {in: harsh-sun, deals: {fire: 4}}]

# Bearing on others
magnet-pull: {b: {types: [steel]}, steps: [{who: b, leave: true, refused: barred-by-ability}, {who: d, leave: true}]}
arena-trap:
  d: {ability: levitate}
  steps: [{who: b, leave: true, refused: barred-by-ability}, {who: d, leave: true}, {who: c, leave: true}]
damp: {steps: [{take: explosion, refused: barred-by-ability}, {who: c, move: self-destruct, refused: barred-by-ability}]}
pressure:
  b: {attributes: {will: 5}}
  steps: [{rounds: 1, expect: {will: {a: 4, b: 2, c: 4, d: 2}}}, {hit: 30, target: a, expect: {will: {b: 5, d: 4}}}]
aroma-veil: {gets: {confused: true}, steps: [{take: taunt, target: c, gained: {}}, {move: taunt, gained: {b: [taunted]}}]}
flower-veil: {gets: {poisoned: false}, steps: [{lower: {strength: 1}, target: c, changed: {}}, {give: asleep, target: c, gained: {}}]}
pastel-veil: {gets: {badly-poisoned: false, burn-1: true}, steps: [{give: poisoned, target: c, gained: {}}]}
sweet-veil:
  gets: {asleep: false}
  steps: [{give: asleep, target: c, gained: {}}, {who: a, give: asleep, gained: {b: [asleep]}}]
battery: {deals: {special: 3}, steps: [{who: c, deal: special, lost: {b: 5}}, {who: c, deal: plain, lost: {b: 3}}]}
steely-spirit: {deals: {steel: 4, rock: 3}, takes: {steel: 3}, steps: [{who: c, deal: steel, lost: {b: 4}}]}
victory-star:
  steps: [{who: c, deal: plain, unanswered: false}, {roll: accuracy}, {who: b, manoeuvre: evade, refused: cannot-evade}]
healer:
  a: {conditions: [paralysed]}
  b: {conditions: [paralysed]}
  c: {conditions: [paralysed]}
  steps: [{rounds: 1, dice: {chance: [3]}, expect: {conditions: {a: [paralysed], b: [paralysed], c: []}}}]
curious-medicine:
  a: {bench: true}
  steps: [{set: {changes: {c: {strength: -1, special: 2}, b: {strength: 1}}}}, {who: a, enter: true, changed: {c: {strength: 1, special: -2}}}]
screen-cleaner:
  a: {bench: true}
  steps: [{take: reflect}, {who: c, move: light-screen}, {who: a, enter: true}, {take: special, target: c, lost: {c: 3}}, {who: c, deal: plain, lost: {b: 3}}]
aura-break: [{b: {ability: dark-aura}, takes: {dark: 1}, deals: {dark: 5}}, {b: {ability: fairy-aura}, takes: {fairy: 1}}, {b: {ability: dark-aura}, c: {ability: neutralizing-gas}, takes: {dark: 3}}]
neutralizing-gas:
  - {b: {ability: levitate}, c: {ability: huge-power}, deals: {ground: 3}, steps: [{who: c, deal: plain, lost: {b: 4}}]}
  - b: &sleepless {ability: insomnia, conditions: [asleep]}
    steps: [{set: {turn: a}, expect: {conditions: {b: [asleep]}}}, {leave: true, expect: {conditions: {b: []}}}]
  - {b: *sleepless, steps: [{hit: 30, target: a, expect: {conditions: {b: []}}}]}
trace:
  - {b: {ability: zen-mode}, d: null, steps: [{rounds: 1, expect: {abilities: {a: trace}}}]}
  - {b: {ability: levitate}, d: null, steps: [{rounds: 1, expect: {abilities: {a: levitate}}}]}
  - {b: {ability: wonder-guard}, d: null, steps: [{rounds: 1}, {take: plain, lost: {a: 3}}]}
  - {in: rain, a: {skills: {alert: 5}}, b: {ability: swift-swim}, steps: [{initiative: true, expect: {order: [b, a, c, d]}}]}
receiver:
  - {c: {ability: levitate}, steps: [{hit: 30, target: c, expect: {abilities: {a: levitate}}}]}
  - c: {ability: wonder-guard}
    steps: [{hit: 30, target: c}, {join: {id: e, ability: blaze}}, {hit: 30, target: e, expect: {abilities: {a: blaze}}}]
  - c: {ability: levitate}
    steps: [{hit: 30, target: c}, {join: {id: e}}, {leave: true}, {enter: true, expect: {abilities: {a: levitate}}}]

# Held items
cheek-pouch:
  - {a: {item: pecha-berry, wounds: 5}, steps: [{give: poisoned, lost: {a: -2}}]}
  - {a: {item: oran-berry, wounds: 13}, takes: {plain: 2}}
klutz: {a: {item: charcoal}, deals: {fire: 3}}
sticky-hold: {a: {item: charcoal}, b: {ability: magician}, steps: [{take: plain, expect: {items: {a: charcoal}}}]}
unnerve:
  b: {item: pecha-berry}
  c: {item: pecha-berry}
  steps: [{who: a, give: poisoned, gained: {b: [poisoned]}}, {give: poisoned, target: c, gained: {}}]
comatose:
  - {gets: {poisoned: false, asleep: false}, deals: {snore: 2, normal: 3}}
  - {a: {wounds: 5}, steps: [{move: rest, refused: needs-unmet}]}

air-lock:
  - {steps: [{take: rain-dance, expect: {fields: []}}, {take: grassy-terrain, expect: {fields: [grassy-terrain]}}]}
  - {b: {ability: drought}, steps: [{rounds: 1, expect: {fields: []}}]}
  - in: hail
    steps: [{rounds: 1, lost: {}, expect: {fields: [hail]}}, {take: sunny-day, expect: {fields: [sun]}}, {take: fire, lost: {a: 3}}]
corrosion:
  - b: {types: [steel]}
    c: {types: [steel]}
    steps:
      - {card: {power: 3, type: poison, target: area}, lost: {b: 3, d: 3}}
      - {who: a, give: poisoned, target: c, gained: {}}
  - {b: {types: [steel]}, deals: {poison: 3}, steps: [{who: a, give: badly-poisoned, gained: {b: [badly-poisoned]}}]}
  - b: {ability: flower-veil}
    steps: [{who: a, give: asleep, gained: {}}, {who: a, give: poisoned, gained: {b: [poisoned]}}]

# Forms
ancient-presence:
  - {a: {types: [normal]}, b: {types: [ghost, rock], ability: wonder-guard}, deals: {normal: 3, water: 3}}
  - {b: {ability: disguise}, c: {ability: telepathy}, steps: [{card: {power: 3, target: area}, lost: {b: 3, c: 3, d: 3}}]}
imposter:
  - b: {types: [fire], ability: huge-power, attributes: {strength: 7}, moves: [ember]}
    d: null
    has: {strength: 8}
    steps: [{move: tackle, refused: not-learnt}, {move: ember, expect: {typing: {a: [fire]}, abilities: {a: huge-power}}}]
  - a: {bench: true}
    d: {attributes: {strength: 7}}
    steps:
      - {enter: true, faces: {random-foe: 2}, expect: {stats: {a: {strength: 7}}}}
      - {leave: true, expect: {stats: {a: {strength: 4}}, abilities: {a: imposter}}}
hunger-switch:
  b: {types: [ground]}
  steps:
    - {move: aura-wheel, lost: {}}
    - {rounds: 1, expect: {conditions: {a: [hangry]}}}
    - {rounds: 1, expect: {conditions: {a: []}}}
    - {rounds: 1, expect: {conditions: {a: [hangry]}}}
blaze-boost:
  - steps:
      - {take: plain, gained: {}}
      - {deal: ice, changed: {}}
      - {deal: fire special, lost: {b: 4}, changed: {a: {special: 1, special-defence: 1, dexterity: 1}}}
      - {take: ranged, gained: {}}
      - {take: ice, dice: {chance: [1]}, gained: {b: [burn-1]}}
  - steps:
      - {take: plain, unanswered: false}
      - {who: a, manoeuvre: special-clash, with: ember, gained: {a: [blazing]}}
  - steps: [{take: plain, unanswered: false}, {who: a, manoeuvre: special-clash, with: water-gun, gained: {}}]

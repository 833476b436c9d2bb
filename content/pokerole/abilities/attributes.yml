# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: anger-point
  name: Anger Point
  effects: [{when: [critically-hit], unless: {is: target-ally}, stats: {strength: 3}}]

- id: athenian
  name: Athenian
  always: [{stats: {special: 1}}]

- id: beast-boost
  name: Beast Boost
  fixed: true
  text: Only an Ultra Beast has it.
  effects: [{when: [knocks-out], unless: {is: target-ally}, raises_best: 1, up_to: 3}]

- id: berserk
  name: Berserk
  always: [{if: {is: half-hp}, stats: {special: 1}}]

- id: big-pecks
  name: Big Pecks
  always: [{keeps: {stats: [defence], own: true}}]

- id: chlorofury
  name: Chlorofury
  text: >-
    For 2 turns, give the user 1 more Dexterity, and 1 more Special for each fainted teammate. Do the same when it Mega
    Evolves.
  effects: [{when: [enters], by_hand: true}]

- id: clear-body
  name: Clear Body
  always: [{keeps: {rises: true}}]

- id: competitive
  name: Competitive
  effects: [{when: [lowered], unless: {is: target-ally}, times: 1, stats: {special: 2}}]

- id: contrary
  name: Contrary
  always: [{shifts: reversed}]

- id: dauntless-shield
  name: Dauntless Shield
  text: Away from battle, no physical force can hurt it.
  effects: [{when: [enters], stats: {defence: 2}}]

- id: defeatist
  name: Defeatist
  text: Have the user roll Loyalty. On a failure, take 2 off its Strength and its Special for this action.
  effects: [{when: [uses], if: {is: half-hp}, by_hand: true}]

- id: defiant
  name: Defiant
  effects: [{when: [lowered], times: 1, stats: {strength: 2}}]

- id: download
  name: Download
  text: >-
    Tell the trainer something about the foes, and raise the user's Strength or its Special by 1: you choose.
  effects: [{when: [enters], by_hand: true}]

- id: flare-boost
  name: Flare Boost
  always: [{if: {user: [burn]}, stats: {special: 2}}]

- id: full-metal-body
  name: Full Metal Body
  always: [{keeps: {}}]

- id: gorilla-tactics
  name: Gorilla Tactics
  text: Hold the user to one move, which its trainer names as it enters, until it is called back. It can still evade.
  always: [{stats: {strength: 1}}]
  effects: [{when: [enters, uses], by_hand: true}]

- id: guts
  name: Guts
  always: [{if: {user: [ailment]}, stats: {strength: 2}}]

- id: hubris
  name: Hubris
  effects: [{when: [knocks-out], unless: {is: target-ally}, stats: {special: 1}, up_to: 3}]

- id: huge-power
  name: Huge Power
  always: [{stats: {strength: 1}}]

- id: hyper-cutter
  name: Hyper Cutter
  always: [{keeps: {stats: [strength], own: true}}]

- id: intimidate
  name: Intimidate
  text: Wild Pokémon tend to keep away.
  always: [{who: foes, unless: {target_ability: [inner-focus]}, stats: {strength: -1}}]

- id: intrepid-sword
  name: Intrepid Sword
  text: Away from battle, there is nothing that it cannot cut.
  effects: [{when: [enters], stats: {strength: 2}}]

- id: justified
  name: Justified
  text: In the story, the sight of a wrong can rouse it in the same way.
  effects: [{when: [hit], if: {move: {types: [dark]}}, times: 1, stats: {strength: 1}}]

- id: keen-eye
  name: Keen Eye
  always: [{keeps: {stats: [accuracy], own: true}, prevents: [dazzled], ignores: [penalties]}]

- id: marvel-scale
  name: Marvel Scale
  always: [{if: {user: [ailment]}, stats: {defence: 2}}]

- id: minus
  name: Minus
  always: [{if: {any: ally, target_ability: [plus]}, stats: {special: 2}}]

- id: moody
  name: Moody
  text: >-
    Undo this ability's last changes. Then draw two attributes by lot: one rises by 1, and the other falls by 1.
  effects: [{when: [round-ends], by_hand: true}]

- id: moxie
  name: Moxie
  effects: [{when: [knocks-out], unless: {is: target-ally}, stats: {strength: 1}, up_to: 3}]

- id: plus
  name: Plus
  always: [{if: {any: ally, target_ability: [minus]}, stats: {special: 2}}]

- id: pure-power
  name: Pure Power
  always: [{stats: {strength: 1}}]

- id: quick-draw
  name: Quick Draw
  text: Let the user act first in this round.
  effects:
    - {when: [round-begins], chance: 1, by_hand: true}
    - {when: [enters], unless: {from_round: 2}, chance: 1, by_hand: true}

- id: quick-feet
  name: Quick Feet
  always: [{if: {user: [ailment]}, stats: {dexterity: 2}}, {ignores: [ailments]}]

- id: rattled
  name: Rattled
  effects: [{when: [hit], if: {move: {types: [bug, dark, ghost]}}, times: 1, stats: {dexterity: 1}}]

- id: rivalry
  name: Rivalry
  always:
    - {if: {any: foe, is: same-gender}, stats: {strength: 1}}
    - {if: {any: foe, is: other-gender}, stats: {strength: -1}}

- id: simple
  name: Simple
  always: [{shifts: greater}]

- id: slow-start
  name: Slow Start
  always: [{unless: {user: [warmed-up]}, initiative: -20}, {if: {user: [warmed-up]}, stats: {strength: 2, dexterity: 2}}]
  effects:
    - {when: [enters], condition: warming-up, order: last}
    - {when: [gains-condition], if: {gained: [warmed-up]}, order: first}
    - {when: [sees], if: {move: {categories: [support], ids: [after-you, quash]}, user: [warming-up]}, order: last}
    - {when: [sees], if: {move: {categories: [support], ids: [after-you, quash]}, user: [warmed-up]}, order: first}

- id: soul-heart
  name: Soul Heart
  effects: [{when: [knocks-out], unless: {is: target-ally}, stats: {special: 1}, up_to: 3}]

- id: speed-boost
  name: Speed Boost
  effects: [{when: [round-ends], stats: {dexterity: 1}, up_to: 3}]

- id: stall
  name: Stall
  effects:
    - {when: [enters], order: last}
    - {when: [sees], if: {move: {categories: [support], ids: [after-you, quash]}}, order: last}

- id: stamina
  name: Stamina
  effects: [{when: [damaged], times: 1, stats: {defence: 1, special-defence: 1}}]

- id: steadfast
  name: Steadfast
  effects: [{when: [gains-condition], if: {gained: [flinched]}, times: 1, stats: {dexterity: 1}}]

- id: steam-engine
  name: Steam Engine
  effects: [{when: [hit], if: {move: {types: [fire, water]}}, times: 1, stats: {dexterity: 3}}]

- id: toxic-boost
  name: Toxic Boost
  always: [{if: {user: [poison]}, stats: {strength: 2}}]

- id: truant
  name: Truant
  text: On every second turn the user rolls Loyalty, and with fewer than 2 successes it does nothing.
  effects: [{when: [uses], by_hand: true}]

- id: unburden
  name: Unburden
  effects: [{when: [loses-item], times: 1, stats: {dexterity: 2}}]

- id: unleafed
  name: Unleafed
  text: >-
    Add 1 to the user's Strength, Dexterity, Special and both defences, for one turn and one more for each fainted
    teammate. Do the same when it Mega Evolves.
  effects: [{when: [enters], by_hand: true}]

- id: weak-armor
  name: Weak Armor
  effects: [{when: [hit], if: {move: {categories: [physical]}}, times: 1, stats: {dexterity: 1, defence: -1}}]

- id: white-smoke
  name: White Smoke
  always: [{keeps: {}}]

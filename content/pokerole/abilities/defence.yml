# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: aftermath
  name: Aftermath
  effects: [{when: [knocked-out], if: {move: {that: [contact]}}, who: target, hurts: 2}]

- id: battle-armor
  name: Battle Armor
  always: [{against: [{unless: {is: target-ally}, critical_dice: -20}]}]

- id: bulletproof
  name: Bulletproof
  always: [{against: [{that: [no-contact], damage: -1}]}]

- id: color-change
  name: Color Change
  effects: [{when: [hit], if: {is: hit-hurt}, takes_type: move}]

- id: cotton-down
  name: Cotton Down
  text: Lower the Dexterity of whoever stands near the user, friend or foe, as you see fit.
  effects: [{when: [hit], if: {move: {that: [contact]}}, by_hand: true}]

- id: cursed-body
  name: Cursed Body
  text: >-
    Roll the 3 chance dice yourself, and on a 6 keep this move from the attacker too: several can be barred at once.
  effects:
    - {when: [hit], if: {is: hit-hurt, target: [disabled]}, by_hand: true}
    - {when: [hit], if: {is: hit-hurt}, unless: {target: [disabled]}, who: target, chance: 3, condition: disabled}

- id: cute-charm
  name: Cute Charm
  effects:
    - when: [hit]
      if: {is: opposite-gender, move: {that: [contact]}}
      unless: {is: target-ally}
      who: target
      chance: 3
      condition: in-love

- id: dazzling
  name: Dazzling
  always:
    - against: [{categories: [physical, special, support], that: [priority], unless: {is: target-ally}, forbids: true}]

- id: disguise
  name: Disguise
  always: [{against: [{most_damage: 0, once: true}]}]

- id: effect-spore
  name: Effect Spore
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 3, one_of: [poisoned, paralysed, asleep]}]

- id: ethereal-shroud
  name: Ethereal Shroud
  always: [{against: [{types: [normal, fighting], fails: true}, {types: [poison, bug], damage: -1}]}]

- id: filter
  name: Filter
  always: [{against: [{that: [super-effective], unless: {is: target-ally}, damage: -1}]}]

- id: flame-body
  name: Flame Body
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 3, condition: burn-1}]

- id: flash-fire
  name: Flash Fire
  always: [{unharmed_by: [sea-of-fire], against: [{types: [fire], fails: true}]}]
  effects: [{when: [blocks], times: 1, condition: fired-up}]

- id: fluffy
  name: Fluffy
  always: [{against: [{categories: [physical], damage: -2}, {types: [fire], damage: 2}]}]

- id: friend-guard
  name: Friend Guard
  always: [{against: [{if: {is: target-ally}, damage: -2}]}]

- id: fur-coat
  name: Fur Coat
  always: [{against: [{categories: [physical], damage: -2}]}]

- id: gooey
  name: Gooey
  effects:
    - {when: [hit], if: {move: {that: [contact]}}, unless: {is: target-ally}, times: 1, who: target, stats: {dexterity: -1}}

- id: heatproof
  name: Heatproof
  always: [{unharmed_by: [burn-1], against: [{types: [fire], damage: -2}]}]

- id: heavy-metal
  name: Heavy Metal
  text: Count the user's weight as double, unless its sheet already does.
  effects: [{when: [enters], by_hand: true}, {when: [uses, hit], if: {move: {tagged: [by-weight]}}, by_hand: true}]

- id: ice-scales
  name: Ice Scales
  always: [{against: [{categories: [special], damage: -2}]}]

- id: innards-out
  name: Innards Out
  effects: [{when: [knocked-out], who: target, hurts: as-much}]

- id: iron-barbs
  name: Iron Barbs
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, dice: 1}]

- id: levitate
  name: Levitate
  floats: true
  always:
    - unless: {user: [grounded, rooted]}
      against: [{categories: [physical, special, support], types: [ground], fails: true}]

- id: light-metal
  name: Light Metal
  text: Count the user's weight as half, unless its sheet already does.
  effects: [{when: [enters], by_hand: true}, {when: [uses, hit], if: {move: {tagged: [by-weight]}}, by_hand: true}]

- id: lightning-rod
  name: Lightning Rod
  always:
    - against:
        - {categories: [physical, special, support], types: [electric], draws: true}
        - {types: [electric], fails: true}
  effects: [{when: [blocks], times: 1, stats: {special: 1}}]

- id: liquid-ooze
  name: Liquid Ooze
  text: Whoever drains the user loses the HP that it would have gained.
  effects:
    - {when: [hit], if: {move: {tagged: [leech]}}, by_hand: true}
    - {when: [hit], if: {move: {ids: [parabolic-charge]}}, by_hand: true}
    - {when: [lowered], if: {used: strength-sap}, by_hand: true}
    - {when: [round-ends], if: {user: [seeded, sapped]}, by_hand: true}

- id: magic-bounce
  name: Magic Bounce
  text: A move that would lay a hazard on the user's side lays it on the foe's.
  always: [{against: [{categories: [support], unless: {is: target-ally}, reflects: true}]}]

- id: magic-guard
  name: Magic Guard
  always: [{unharmed_by: [burn, poison, confused, recoil, item, weather]}]

- id: mirror-armor
  name: Mirror Armor
  text: Undo the fall, and give it to the foe that caused it.
  effects: [{when: [lowered], unless: {is: target-ally}, by_hand: true}]

- id: motor-drive
  name: Motor Drive
  always: [{against: [{types: [electric], fails: true}]}]
  effects: [{when: [blocks], times: 1, stats: {dexterity: 1}}]

- id: multiscale
  name: Multiscale
  always: [{against: [{if: {is: full-hp}, damage: -1}]}]

- id: mummy
  name: Mummy
  effects:
    - {when: [hit], if: {move: {that: [contact]}}, who: target, new_ability: mummy}
    - {when: [hits], if: {move: {that: [contact]}}, unless: {is: target-ally}, who: target, new_ability: mummy}

- id: omnitype
  name: Omnitype
  text: Work out the effectiveness of moves against the user as if it had all eighteen types.
  effects: [{when: [enters, round-begins, hit], by_hand: true}]

- id: perish-body
  name: Perish Body
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, condition: perishing}]

- id: poison-point
  name: Poison Point
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 3, condition: poisoned}]

- id: prism-armor
  name: Prism Armor
  always:
    - against:
        - {that: [super-effective], matchup: 3}
        - {that: [super-effective], if: {target_ability: [neuroforce]}, unless: {is: target-ally}, damage: -1}

- id: prism-guard
  name: Prism Guard
  effects: [{when: [hit], if: {move: {that: [no-contact]}}, who: target, dice: 1}]

- id: queenly-majesty
  name: Queenly Majesty
  always:
    - against: [{categories: [physical, special, support], that: [priority], unless: {is: target-ally}, forbids: true}]

- id: rough-skin
  name: Rough Skin
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, dice: 1}]

- id: sap-sipper
  name: Sap Sipper
  always: [{against: [{types: [grass], fails: true}]}]
  effects: [{when: [blocks], times: 1, stats: {strength: 1}}]

- id: shadow-shield
  name: Shadow Shield
  unbarrable: true
  always: [{against: [{if: {is: full-hp}, damage: -2}]}]

- id: shell-armor
  name: Shell Armor
  always: [{against: [{unless: {is: target-ally}, critical_dice: -20}]}]

- id: shield-dust
  name: Shield Dust
  always: [{against: [{chance_dice: -20}]}]

- id: solid-rock
  name: Solid Rock
  always: [{against: [{that: [super-effective], damage: -1}]}]

- id: soundproof
  name: Soundproof
  always: [{against: [{categories: [physical, special, support], tagged: [sound], fails: true}]}]

- id: static
  name: Static
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 3, condition: paralysed}]

- id: stench
  name: Stench
  text: Wild Pokémon tend to keep away.
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 1, condition: flinched}]

- id: storm-drain
  name: Storm Drain
  always:
    - against: [{categories: [physical, special, support], types: [water], draws: true}, {types: [water], fails: true}]
  effects: [{when: [blocks], times: 1, stats: {special: 1}}]

- id: sturdy
  name: Sturdy
  text: It works again after an hour's rest.
  always: [{against: [{leaves: 1, once: true}]}]

- id: tangled-feet
  name: Tangled Feet
  always:
    - if: {user: [confused]}
      against: [{categories: [physical, special, support], unless: {is: target-ally}, accuracy_penalty: 2}]

- id: tangling-hair
  name: Tangling Hair
  effects:
    - {when: [hit], if: {move: {that: [contact]}}, unless: {is: target-ally}, times: 1, who: target, stats: {dexterity: -1}}

- id: telepathy
  name: Telepathy
  always: [{against: [{if: {is: target-ally}, most_damage: 0}]}]

- id: thick-fat
  name: Thick Fat
  always: [{against: [{types: [fire, ice], damage: -1}]}]

- id: volt-absorb
  name: Volt Absorb
  always: [{against: [{types: [electric], fails: true}]}]
  effects: [{when: [blocks], heals: 1}]

- id: water-absorb
  name: Water Absorb
  always: [{against: [{types: [water], fails: true}]}]
  effects: [{when: [blocks], heals: 1}]

- id: water-bubble
  name: Water Bubble
  always: [{prevents: [burn-1, burn-2], moves: [{types: [water], dice: 2}], against: [{types: [fire], damage: -1}]}]

- id: water-compaction
  name: Water Compaction
  always: [{against: [{types: [water], fails: true}]}]
  effects: [{when: [blocks], times: 1, stats: {defence: 2}}]

- id: wind-force
  name: Wind Force
  effects: [{when: [hit], if: {move: {types: [flying]}}, times: 1, condition: fired-up}]

- id: wonder-guard
  name: Wonder Guard
  fixed: true
  always:
    - {against: [{that: [not-super-effective], fails: true}]}
    - unharmed_by: [field, ability, item, recoil, backlash, spikes, stealth-rock, binding, seeded, sapped, nightmare]
      prevents: [perishing]

- id: wonder-skin
  name: Wonder Skin
  always: [{against: [{categories: [physical, special, support], unless: {is: target-ally}, chance_dice: -2}]}]

# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: adaptability
  name: Adaptability
  always: [{moves: [{that: [own-type], dice: 1}]}]

- id: aerilate
  name: Aerilate
  always: [{moves: [{types: [normal], becomes: flying}, {types: [flying], dice: 1}]}]

- id: analytic
  name: Analytic
  always: [{moves: [{if: {is: target-quicker}, dice: 1}]}]

- id: ancient-presence
  name: Ancient Presence
  always:
    - ignores: [abilities]
      moves: [{categories: [physical, special, support], becomes: typeless, tags: [ignores-abilities]}]

- id: blaze
  name: Blaze
  always: [{if: {is: half-hp}, moves: [{types: [fire], dice: 1, painless: true}]}]

- id: compound-eyes
  name: Compound Eyes
  always: [{moves: [{categories: [physical, special, support], that: [inaccurate], accuracy_dice: 2}]}]

- id: corrosion
  name: Corrosion
  text: No ability keeps its poison off either.
  always: [{overcomes: [poison], moves: [{types: [poison], unless: {is: target-ally}, tags: [ignores-immunity]}]}]

- id: dancer
  name: Dancer
  text: Let the user repeat the move at once. That costs no action and needs no accuracy roll, but damage is rolled.
  effects:
    - when: [sees]
      if:
        move:
          categories: [physical, special, support]
          ids:
            - dragon-dance
            - feather-dance
            - fiery-dance
            - lunar-dance
            - petal-dance
            - quiver-dance
            - rain-dance
            - revelation-dance
            - swords-dance
            - teeter-dance
      by_hand: true

- id: foundry
  name: Foundry
  always: [{moves: [{types: [rock], becomes: fire}, {types: [fire], dice: 1}]}]

- id: gale-wings
  name: Gale Wings
  always: [{moves: [{categories: [physical, special, support], types: [flying], priority: 1}]}]

- id: galvanize
  name: Galvanize
  always: [{moves: [{types: [normal], becomes: electric}, {types: [electric], dice: 1}]}]

- id: hustle
  name: Hustle
  always: [{moves: [{categories: [physical], accuracy_penalty: 1, dice: 2}]}]

- id: infiltrator
  name: Infiltrator
  text: It also passes a [Substitute](move:substitute).
  always:
    - {ignores: [wards], moves: [{categories: [physical, special, support], tags: [ignores-shields, ignores-screens]}]}

- id: intoxicate
  name: Intoxicate
  always: [{moves: [{types: [normal], becomes: poison}, {types: [poison], dice: 1}]}]

- id: iron-fist
  name: Iron Fist
  always: [{moves: [{tagged: [fist], dice: 1}]}]

- id: irrelephant
  name: Irrelephant
  always: [{moves: [{categories: [physical, special, support], tags: [ignores-immunity]}]}]

- id: libero
  name: Libero
  effects: [{when: [uses, clashes], takes_type: move}]

- id: liquid-voice
  name: Liquid Voice
  always: [{moves: [{categories: [physical, special, support], tagged: [sound], becomes: water}]}]

- id: long-reach
  name: Long Reach
  always: [{moves: [{categories: [physical], tags: [ranged]}]}]

- id: magician
  name: Magician
  effects: [{when: [hits], unless: {is: target-ally}, who: target, item: steal}]

- id: mega-launcher
  name: Mega Launcher
  text: Give the user's [Heal Pulse](move:heal-pulse) 2 more dice of healing.
  always: [{moves: [{ids: [aura-sphere, aura-wheel, dark-pulse, dragon-pulse, origin-pulse, water-pulse], dice: 2}]}]
  effects: [{when: [uses], if: {move: {categories: [physical, special, support], ids: [heal-pulse]}}, by_hand: true}]

- id: merciless
  name: Merciless
  text: Decide whether the user can be kept from dealing lethal damage.
  always: [{moves: [{if: {target: [poison]}, unless: {is: target-ally}, tags: [always-critical]}]}]
  effects: [{when: [uses], if: {move: {tagged: [lethal]}}, by_hand: true}]

- id: mold-breaker
  name: Mold Breaker
  always:
    - ignores: [abilities]
      moves: [{categories: [physical, special, support], unless: {is: target-ally}, tags: [ignores-immunity]}]

- id: neuroforce
  name: Neuroforce
  always: [{moves: [{that: [super-effective], unless: {is: target-ally}, damage: 1}]}]

- id: no-guard
  name: No Guard
  text: Ask whether the user gives up evading for this round. If it does, make it [unguarded](condition:unguarded).
  effects: [{when: [enters, round-begins], by_hand: true}]

- id: normalize
  name: Normalize
  always:
    - moves:
        - {categories: [physical, special, support], becomes: normal}
        - {ids: [struggle, struggle-physical, struggle-special], becomes: typeless}
        - {types: [normal], dice: 1}

- id: overgrow
  name: Overgrow
  always: [{if: {is: half-hp}, moves: [{types: [grass], dice: 1, painless: true}]}]

- id: parental-bond
  name: Parental Bond
  text: Roll the damage a second time, and keep the better result.
  effects: [{when: [uses], if: {move: {categories: [physical, special]}}, by_hand: true}]

- id: pendulum
  name: Pendulum
  text: Add a damage die for each time in a row that the user has repeated this move, 3 at most.
  effects: [{when: [uses], if: {move: {categories: [physical, special]}}, by_hand: true}]

- id: periodic-orbit
  name: Periodic Orbit
  text: After the delayed move arrives, wait as long again and play it once more.
  effects:
    - when: [uses]
      if: {move: {categories: [physical, special, support], ids: [doom-desire, future-sight, wish]}}
      by_hand: true

- id: pickpocket
  name: Pickpocket
  effects: [{when: [hits], if: {move: {that: [contact]}}, unless: {is: target-ally}, who: target, item: steal}]

- id: pixilate
  name: Pixilate
  always: [{moves: [{types: [normal], becomes: fairy}, {types: [fairy], dice: 1}]}]

- id: poison-touch
  name: Poison Touch
  effects:
    - {when: [hits], if: {move: {that: [contact]}}, unless: {is: target-ally}, who: target, chance: 2, condition: poisoned}

- id: prankster
  name: Prankster
  always: [{moves: [{categories: [support], priority: 1}]}]

- id: propeller-tail
  name: Propeller Tail
  always: [{ignores: [redirection]}]

- id: protean
  name: Protean
  effects: [{when: [uses, clashes], takes_type: move}]

- id: psycho-call
  name: Psycho Call
  always: [{if: {is: half-hp}, moves: [{types: [psychic], dice: 1, painless: true}]}]

- id: punk-rock
  name: Punk Rock
  always: [{moves: [{tagged: [sound], dice: 1}], against: [{tagged: [sound], damage: -2}]}]

- id: reckless
  name: Reckless
  always: [{moves: [{tagged: [recoil], dice: 2}]}]

- id: refrigerate
  name: Refrigerate
  always: [{moves: [{types: [normal], becomes: ice}, {types: [ice], dice: 1}]}]

- id: regurgitation
  name: Regurgitation
  text: >-
    While [Sand Tomb](move:sand-tomb) holds a Pokémon, follow each of the user's attacks with 2 damage dice of the
    captive's first type.
  effects: [{when: [hits], if: {any: foe, target: [binding]}, by_hand: true}]

- id: rock-head
  name: Rock Head
  always: [{unharmed_by: [recoil]}]

- id: scrappy
  name: Scrappy
  always: [{moves: [{types: [normal, fighting], tags: [ignores-immunity]}]}]

- id: serene-grace
  name: Serene Grace
  always: [{moves: [{categories: [physical, special, support], chance_dice: 2}]}]

- id: shadow-call
  name: Shadow Call
  always: [{if: {is: half-hp}, moves: [{types: [dark], dice: 1, painless: true}]}]

- id: sheer-force
  name: Sheer Force
  always: [{moves: [{that: [chancy], dice: 2, chance_dice: -20}]}]

- id: skill-link
  name: Skill Link
  always: [{moves: [{tagged: [successive], accuracy_dice: 2}]}]

- id: sniper
  name: Sniper
  always: [{moves: [{critical_dice: 1}]}]

- id: spectral-jaws
  name: Spectral Jaws
  text: Play the bite as a Special move.
  always:
    - moves:
        - ids: [bite, bug-bite, crunch, fire-fang, hyper-fang, ice-fang, poison-fang, psychic-fangs, super-fang, thunder-fang]
          dice: 1
  effects:
    - when: [uses]
      if: {move: {ids: [bite, bug-bite, crunch, fire-fang, hyper-fang, ice-fang, poison-fang, psychic-fangs, super-fang, thunder-fang]}}
      by_hand: true

- id: spirit-call
  name: Spirit Call
  always: [{if: {is: half-hp}, moves: [{types: [ghost], dice: 1, painless: true}]}]

- id: stakeout
  name: Stakeout
  text: If this foe has replaced one that was switched out, add 1 damage to the user's first hit on it.
  effects: [{when: [foe-enters], by_hand: true}]

- id: stalwart
  name: Stalwart
  always: [{ignores: [redirection]}]

- id: steelworker
  name: Steelworker
  always: [{moves: [{types: [steel], dice: 1}]}]

- id: strong-jaw
  name: Strong Jaw
  always:
    - moves:
        - ids: [bite, bug-bite, crunch, fire-fang, hyper-fang, ice-fang, poison-fang, psychic-fangs, super-fang, thunder-fang]
          dice: 1

- id: super-luck
  name: Super Luck
  always: [{moves: [{tagged: [high-critical], critical_margin: -1}, {tags: [high-critical]}]}]

- id: swarm
  name: Swarm
  always: [{if: {is: half-hp}, moves: [{types: [bug], dice: 1, painless: true}]}]

- id: technician
  name: Technician
  always: [{moves: [{most_power: 2, dice: 1}]}]

- id: teravolt
  name: Teravolt
  text: Overrule any other move, item or ability that would shelter a foe from the user's aim or effects.
  always:
    - ignores: [abilities, wards, redirection]
      moves: [{categories: [physical, special, support], tags: [ignores-shields]}]
  effects: [{when: [enters, uses], by_hand: true}]

- id: tinted-lens
  name: Tinted Lens
  always: [{moves: [{that: [resisted], matchup: 1}]}]

- id: torrent
  name: Torrent
  always: [{if: {is: half-hp}, moves: [{types: [water], dice: 1, painless: true}]}]

- id: tough-claws
  name: Tough Claws
  always: [{moves: [{that: [contact], dice: 1}]}]

- id: triage
  name: Triage
  always:
    - moves:
        - {categories: [support], tagged: [basic-heal, complete-heal], priority: 1}
        - categories: [support]
          ids: [aqua-ring, aromatherapy, electric-terrain, grassy-terrain, heal-bell, healing-wish, ingrain, leech-seed,
            life-dew, lunar-dance, psycho-shift, purify, refresh, strength-sap, swallow, wish]
          priority: 1

- id: turboblaze
  name: Turboblaze
  text: Overrule any other move, item or ability that would shelter a foe from the user's aim or effects.
  always:
    - ignores: [abilities, wards, redirection]
      moves: [{categories: [physical, special, support], tags: [ignores-shields]}]
  effects: [{when: [enters, uses], by_hand: true}]

- id: unaware
  name: Unaware
  always: [{ignores: [changes]}]

- id: vampiric
  name: Vampiric
  text: Give the user 1 HP for every full 4 damage that the hit did.
  effects: [{when: [hits], if: {move: {that: [contact]}}, by_hand: true}]

- id: venomous
  name: Venomous
  text: Whoever the user poisons is badly poisoned instead.
  effects:
    - {when: [uses], if: {move: {categories: [physical, special, support], types: [poison]}}, by_hand: true}
    - {when: [uses], if: {move: {ids: [twineedle]}}, by_hand: true}

- id: wandering-spirit
  name: Wandering Spirit
  effects: [{when: [hits], if: {move: {that: [contact]}}, unless: {is: target-ally}, who: target, ability: swap}]

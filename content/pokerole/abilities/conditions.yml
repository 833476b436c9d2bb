# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: bad-dreams
  name: Bad Dreams
  effects: [{when: [round-ends], who: everyone, if: {target: [sleep]}, hurts: 1}]

- id: comatose
  name: Comatose
  counts_as: asleep
  always: [{prevents: [ailment]}]

- id: early-bird
  name: Early Bird
  text: Away from battle, it sleeps half as long.
  always: [{eases: {sleep: 3}}]

- id: emergency-exit
  name: Emergency Exit
  text: No block stops this. With nobody to send in, the battle may be called off.
  effects: [{when: [falls-to-half], switches: waits}]

- id: immunity
  name: Immunity
  always: [{unharmed_by: [poison]}]

- id: inner-focus
  name: Inner Focus
  text: >-
    [Intimidate](ability:intimidate) does nothing to it.
  always: [{prevents: [flinched]}]
  effects: [{when: [enters], cures: [flinched]}]

- id: insomnia
  name: Insomnia
  always: [{prevents: [sleep]}]
  effects: [{when: [enters], cures: [sleep]}]

- id: limber
  name: Limber
  always: [{prevents: [paralysed]}]
  effects: [{when: [enters], cures: [paralysed]}]

- id: magma-armor
  name: Magma Armor
  always: [{prevents: [frozen]}]
  effects: [{when: [enters], cures: [frozen]}]

- id: natural-cure
  name: Natural Cure
  effects: [{when: [round-ends], if: {user: [ailment]}, chance: 3, cures: [ailment]}]

- id: oblivious
  name: Oblivious
  always:
    - {prevents: [in-love]}
    - against:
        - categories: [physical, special, support]
          ids: [attract, baby-doll-eyes, captivate, charm, fake-tears, flatter, swagger, taunt, torment]
          fails: true
  effects: [{when: [enters], cures: [in-love, taunted, tormented]}]

- id: own-tempo
  name: Own Tempo
  always: [{prevents: [confused]}]
  effects: [{when: [enters], cures: [confused]}]

- id: poison-heal
  name: Poison Heal
  always: [{unharmed_by: [poison]}]
  effects:
    - {when: [round-ends], if: {user: [poison]}, heals: 1}
    - {when: [gains-condition], if: {gained: [poison]}, cures: [absorbing], condition: absorbing}
    - {when: [enters], if: {user: [poison]}, unless: {user: [absorbing]}, condition: absorbing}

- id: regenerator
  name: Regenerator
  text: Once the user is away from the fight, it may mend 4 damage, or 2 lethal damage, in a day.
  effects: [{when: [leaves, battle-ends], by_hand: true}]

- id: run-away
  name: Run Away
  text: You may give the user bonus dice to flee a battle or to slip its bonds.
  always: [{prevents: [blocked], ignores: [blocks]}]
  effects: [{when: [uses], if: {move: {categories: [support], ids: [run-away]}}, by_hand: true}]

- id: shed-skin
  name: Shed Skin
  effects: [{when: [round-ends], if: {user: [ailment]}, chance: 3, cures: [ailment]}]

- id: suction-cups
  name: Suction Cups
  always: [{bars: [sending-away]}]

- id: synchronize
  name: Synchronize
  effects: [{when: [gains-condition], if: {gained: [ailment]}, unless: {is: target-ally}, who: target, mirrors: true}]

- id: vital-spirit
  name: Vital Spirit
  always: [{prevents: [sleep]}]

- id: water-veil
  name: Water Veil
  always: [{prevents: [burn]}]

- id: wimp-out
  name: Wimp Out
  text: No block stops this. With nobody to send in, the battle may be called off.
  effects: [{when: [falls-to-half], switches: waits}]

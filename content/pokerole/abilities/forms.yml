# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: battle-bond
  name: Battle Bond
  text: >-
    With Loyalty 5, the user takes its bonded form, which lasts the scene unless it or its trainer faints. Refill its HP
    and Will, cure its ailments, raise its Strength and Special limits by 2, let it spend its rank's points anew, and
    give one move 1 more power. From now on, whatever hurts it hurts its trainer too. A party has only one such Pokémon,
    and it holds no Mega Stone.
  effects: [{when: [knocks-out], unless: {is: target-ally}, by_hand: true}]

- id: blaze-boost
  name: Blaze Boost
  effects:
    - when: [uses, clashes]
      if: {move: {categories: [physical, special, support], types: [fire]}}
      stats: {special: 1, special-defence: 1, dexterity: 1}
      condition: blazing

- id: gulp-missile
  name: Gulp Missile
  text: Add the effect of the user's form to the damage.
  effects:
    - {when: [hits], if: {move: {ids: [dive, surf]}}, unless: {is: half-hp}, cures: [gorging], condition: gulping}
    - {when: [hits], if: {is: half-hp, move: {ids: [dive, surf]}}, cures: [gulping], condition: gorging}
    - {when: [damaged], if: {user: [gulping, gorging]}, unless: {is: target-ally}, who: target, dice: 2, by_hand: true}
    - {when: [damaged], unless: {is: target-ally}, cures: [gulping, gorging]}

- id: hunger-switch
  name: Hunger Switch
  fixed: true
  text: So Morpeko is hangry in every second round. No other Pokémon has this ability.
  effects: [{when: [round-ends], unless: {user: [hangry]}, condition: hangry, rounds: 2}]

- id: ice-face
  name: Ice Face
  text: >-
    The user's ice has 2 HP of its own, which go first. Without them it takes its bare form, until it has stood a full
    round in hail.
  effects: [{when: [enters, damaged], by_hand: true}, {when: [round-ends], if: {field: [hail]}, by_hand: true}]

- id: illusion
  name: Illusion
  fixed: true
  text: >-
    Show the user as one of its teammates until it is hurt. It can pass for a person too, but a mute one, whose tail may
    show.
  effects: [{when: [enters, damaged], by_hand: true}]

- id: imposter
  name: Imposter
  fixed: true
  effects: [{when: [enters], who: random-foe, transforms: true, moves_changes: copy, copies_types: true, ability: copy}]

- id: lernean
  name: Lernean
  text: >-
    Each fifth of its HP that the user has lost grows a head, worth 1 damage die, up to four. Heads outlast healing, and
    go with its Mega form.
  effects: [{when: [damaged], by_hand: true}]

- id: multitype
  name: Multitype
  fixed: true
  unbarrable: true
  text: Let the user take any type, whenever it wishes.
  effects: [{when: [enters, round-begins], by_hand: true}]

- id: power-construct
  name: Power Construct
  fixed: true
  text: If the user has a further form, it takes it, with all its HP and Will and no ailment.
  effects: [{when: [round-ends], if: {is: half-hp}, by_hand: true}]

- id: protean-maxima
  name: Protean Maxima
  text: >-
    If one of Eevee's evolutions has this move's type, Eevee turns into it, with its type, attributes and abilities, and
    keeps this ability too.
  effects: [{when: [uses, clashes], by_hand: true}]

- id: rks-system
  name: RKS System
  text: Give the user the type of the disc that it holds.
  effects: [{when: [enters], by_hand: true}]

- id: schooling
  name: Schooling
  fixed: true
  text: >-
    Unless Wishiwashi is healed, called back or knocked out first, its school gathers. Use the School Form's sheet, at
    Professional rank and unhurt, for the rest of the battle.
  effects: [{when: [falls-to-half], by_hand: true}]

- id: shields-down
  name: Shields Down
  fixed: true
  text: >-
    Swap Minior's sheet for that of its Core, unhurt. It grows a new shell only if it is released, and caught again some
    days later.
  effects: [{when: [falls-to-half], by_hand: true}]

- id: stance-change
  name: Stance Change
  fixed: true
  text: >-
    Ask which form Aegislash takes for this round, and use that form's attributes. The sword has only damaging moves,
    and the shield only Support moves.
  effects: [{when: [enters, round-begins], by_hand: true}]

- id: zen-mode
  name: Zen Mode
  fixed: true
  text: Darmanitan takes its Zen form, if it has not yet, and stays in it. Use that form's attributes.
  effects: [{when: [round-ends], if: {is: half-hp}, by_hand: true}]

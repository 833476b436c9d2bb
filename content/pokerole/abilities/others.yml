# yaml-language-server: $schema=../../../schemas/pokerole-abilities.schema.json
- id: anticipation
  name: Anticipation
  text: Warn the trainer if any foe has a move that is lethal, or super effective against the user.
  effects: [{when: [enters, foe-enters], by_hand: true}]

- id: arena-trap
  name: Arena Trap
  always: [{who: foes, unless: {is: target-off-ground}, bars: [leaving]}]

- id: aroma-veil
  name: Aroma Veil
  always:
    - who: allies
      against:
        - categories: [physical, special, support]
          ids: [attract, disable, encore, heal-block, taunt, torment]
          fails: true
      mutes: [heal-block]

- id: aura-break
  name: Aura Break
  text: So the aura takes 2 dice from its own bearer, in place of adding them.
  always:
    - {who: everyone, if: {target_ability: [dark-aura]}, moves: [{types: [dark], dice: -4}]}
    - {who: everyone, if: {target_ability: [fairy-aura]}, moves: [{types: [fairy], dice: -4}]}

- id: battery
  name: Battery
  always: [{who: other-allies, stats: {special: 1}, moves: [{categories: [special], dice: 1}]}]

- id: curious-medicine
  name: Curious Medicine
  effects: [{when: [enters], who: other-allies, resets: all}]

- id: damp
  name: Damp
  always: [{who: others, moves: [{ids: [explosion, self-destruct], forbids: true}]}]

- id: dark-aura
  name: Dark Aura
  text: Let nobody present work together, whether Pokémon or trainer.
  always: [{who: everyone, moves: [{types: [dark], dice: 2}]}]
  effects: [{when: [enters], by_hand: true}]

- id: fairy-aura
  name: Fairy Aura
  text: Nobody present, Pokémon or trainer, is willing to attack the user.
  always: [{who: everyone, moves: [{types: [fairy], dice: 2}]}]
  effects: [{when: [enters, hit], by_hand: true}]

- id: flower-veil
  name: Flower Veil
  always: [{who: allies, keeps: {own: true}, prevents: [ailment]}]

- id: forewarn
  name: Forewarn
  text: Pick a foe, and whisper its most powerful move to the user's trainer.
  effects: [{when: [enters], by_hand: true}]

- id: frisk
  name: Frisk
  text: Tell the user's trainer which item one foe holds.
  effects: [{when: [enters], by_hand: true}]

- id: healer
  name: Healer
  effects: [{when: [round-ends], who: other-allies, if: {target: [ailment]}, chance: 3, cures: [ailment]}]

- id: illuminate
  name: Illuminate
  text: Darkness and poor sight do not hinder the user's side. Its light draws wild Pokémon.
  effects: [{when: [enters], by_hand: true}]

- id: magnet-pull
  name: Magnet Pull
  always: [{who: everyone, if: {target_type: [steel]}, bars: [leaving]}]

- id: neutralizing-gas
  name: Neutralizing Gas
  always: [{who: foes, bars: [ability]}]

- id: pastel-veil
  name: Pastel Veil
  always: [{who: allies, prevents: [poison]}]

- id: power-of-alchemy
  name: Power of Alchemy
  text: >-
    The user may learn the ability of any foe that faints, for a day, if you allow that one. It can know several, and
    uses one in a battle.
  effects: [{when: [knocks-out, battle-ends], by_hand: true}]

- id: power-spot
  name: Power Spot
  text: Have the trainer name an ally, whose moves get 1 more damage die. No ally gets this twice.
  effects: [{when: [enters, round-begins], by_hand: true}]

- id: pressure
  name: Pressure
  always: [{who: foes, halves_will: true}]

- id: receiver
  name: Receiver
  text: Away from battle, the copy lasts a day.
  effects: [{when: [ally-faints], ability: copy, stays: true}]

- id: screen-cleaner
  name: Screen Cleaner
  effects: [{when: [enters], who: everyone, clears: [screens]}]

- id: shadow-tag
  name: Shadow Tag
  always:
    - {who: foes, unless: {target_type: [ghost]}, bars: [leaving]}
    - {if: {any: foe, target_ability: [shadow-tag]}, unless: {user: [blocked, held-in-jaws, binding]}, ignores: [blocks]}

- id: steely-spirit
  name: Steely Spirit
  always: [{who: allies, moves: [{types: [steel], dice: 1}]}]

- id: sweet-veil
  name: Sweet Veil
  text: Its scent draws wild Pokémon.
  always: [{who: allies, prevents: [sleep]}]

- id: trace
  name: Trace
  effects: [{when: [enters], who: random-foe, ability: copy}]

- id: victory-star
  name: Victory Star
  fixed: true
  always: [{who: allies, moves: [{tags: [never-fail]}]}]

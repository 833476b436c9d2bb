where: A sheet in the Pokerole runner, and the parts of a move that a player makes up
page: run/pokerole/
phrases:
  rank: Rank
  no-rank: No rank
  to-spend: "Points to spend: {attributes} on attributes, {skills} on skills. A skill goes up to {limit}."
  rank-gives: "Attribute points at this rank: {attributes} in all. Skill points to spend: {skills}. A skill goes up to {limit}."
  usual-hp: {text: "Use the rules' {hp}", note: A button below a number of HP that a player has typed.}
  usual-types: {text: "Use its species' types: {types}", formats: {types: label}}
  attributes: Attributes
  social: Social attributes
  skills: Skills
  in-battle: The GM's numbers
  at-the-start: Wounds, conditions and a note
  wounds: HP already lost
  note: Note
  party: Trainer and bench
  trainer: Trainer
  trainer-note: Pokémon with the same trainer can replace each other.
  bench: Starts on the bench
  bag: The trainer's bag
  add-item: {text: Add an item…, note: Opens a list of what a trainer can carry.}
  of-its-species: {text: Of its species, note: Beside an ability in a list.}
  switches: Is switched out
  switches.waits: The replacement waits for the next round
  switches.ready: The replacement may act at once
  switches.passes-rises: The replacement takes over the rises
  switches.flees: In the wild it leaves for good
  switches.revives: A fainted ally is restored instead
  swaps-sides: The sides exchange screens and hazards
  test.ally-down: An ally has no HP left
  test.target-leaving: The target is being switched out
  test.off-ground: The user is off the ground
  weight: Weight in kg
  gender: Gender
  stars: Stars
  above-rank: Moves above its rank
  forms: Forms
  forms.changes: Changes
  types: Types
  type: Type
  category: Category
  power: Power
  card.target: Aimed at
  card.accuracy: Accuracy pool
  card.damage: Damage attribute
  damage-extra: Second damage attribute
  alternatives: Choices within a pool
  accuracy-penalty: Successes lost to low accuracy
  set-damage: Set damage
  priority: Priority
  low-priority: Low Priority
  shield: Shield
  reaction: Reaction
  tags: Keywords
  needs: When it may be used
  changes: Raises or lowers
  who: On whom
  stats: Attributes and traits
  chance: Chance dice
  inflicts: Gives a condition
  condition: Condition
  rounds: Rounds
  guard: Guards against the next hit
  damage: Damage
  dice: Damage dice
  guard.damage: Damage stopped
  guard.dice: Damage dice stopped
  guard.set-damage: Stops set damage
  guard.support: Against Support moves
  only-priority: Only against Priority moves
  leaves: HP that is always left
  backlash: Hurts the attacker
  when: When
  revenge: Dice against whoever hurt the user
  helps: Dice for the target's next rolls
  draws: Draws attacks
  moves: Which moves
  lasts: For how long
  repeats: Rounds of Encore
  screens: Screens
  requires: Works only if
  forbids: Fails if
  card.will: Will that it costs
  field: On the battlefield
  user: The user has
  target: The target has
  user-type: The user's type is
  target-type: The target's type is
  used: Someone has used this round
  user-used: The user has used this round
  is: It is true that
  bonus: More damage in some cases
  if: If
  unless: Unless
  per: For each
  most: At most this many times
  damage-from: More damage dice from
  also-type: Second type
  accuracy-in: Successes lost, by weather
  charge-in: Actions of charging, by weather
  tags-if: Keywords in some cases
  charging: Condition while it charges
  reaches: Reaches those who are
  crash: Damage dice against the user on a miss
  delay: Rounds until it lands
  effects: Other effects
  up-to: Adds up, to at most
  cures: Cures
  heals: Heals
  hurts: Set damage
  clears: Clears
  resets: Undoes changes
  moves-changes: With the target's changes
  swaps: Swaps with the target
  averages: Averages with the target
  becomes: New types
  adds-type: Adds a type
  loses-type: Removes a type
  copies-types: Takes the target's types
  order: New place in the order
  will-to: Will falls to
  passes-ailments: Passes its ailments on
  restores-will: Restores all Will
  gm: The GM does by hand
  gm-cost: That part is a cost
  is.first-round: In the first round
  is.not-final-stage: While it can still evolve
  is.declared-attack: Against a declared attack
  is.rolled-attack: Against a rolled attack
  is.contact: On contact
  is.target-that-moved: On a target that has used a move
  is.target: The target
  is.allies: The user's side
  is.everyone: Everyone
  is.stops: Stops them
  is.reflects: Sends them back
  is.all: All
  is.damaging: Damaging ones
  is.turn: One attack
  is.round: This round
  is.target-half-hp: The target is at half HP or less
  is.target-one-hp: The target has 1 HP
  is.target-not-acted: The target has not acted
  is.hurt: The user was hurt this round
  is.hurt-by-target: The target hurt the user this round
  is.hit-physically: A Physical move hit the user
  is.hit-specially: A Special move hit the user
  is.hit-by-target: The target hit the user
  is.last-missed: The user's last move missed
  is.ally-fainted: An ally has just fainted
  is.target-screened: The target has a screen
  is.target-fainted: The target has fainted
  is.target-ally: The target is an ally
  is.half-will: The user is at half Will or less
  is.no-will: The user has no Will
  is.all-moves-used: The user has used all its other moves
  is.opposite-gender: The target is of the other gender
  is.missing-hp: HP that the user lacks
  is.target-missing-hp: HP that the target lacks
  is.dexterity-lead: Dexterity above the target's
  is.dexterity-lag: Dexterity below the target's
  is.raised: Raised points
  is.lowered: Lowered points
  is.target-raised: The target's raised points
  is.target-weight: Steps of the target's weight
  is.weight-lead: Steps of weight above the target's
  is.target-base-hp: The target's base HP above 3
  is.repeats: Uses in a row
  is.rank: Its rank
  is.target-hp: The target's HP
  is.half-target-hp: Half the target's HP
  is.last-hit: The last hit on the user
  is.die: A die
  is.basic: Basic Heal
  is.complete: Complete Heal
  is.full: All HP
  is.target-strength: The target's Strength
  is.half-hp: Half its full HP
  is.all-hp: All its HP
  is.screens: Screens
  is.terrain: Terrain
  is.swap: Swap them
  is.copy: Copy them
  is.steal: Steal them
  is.steal-raised: Steal the raised ones
  is.invert: Turn them round
  is.first: First
  is.last: Last
  is.none: No gender

  ability: Ability
  item: Held item
  no-ability: No ability
  no-item: No item
  new-ability: New ability
  one-of: One of these conditions, by a die
  raises-best: Points for its highest attribute
  halves-will: Halves its Will
  revives: Revives
  any: For any one
  user-ability: The user's ability is
  target-ability: The target's ability is
  from-round: From this round on
  is.foes: Every foe
  is.other-allies: The user's allies
  is.others: Everyone else
  is.as-much: As much as the hit took
  is.full-hp: The user has all its HP
  is.target-full-hp: The target has all its HP
  is.can-evolve: The user can still evolve
  is.holds-item: The user holds an item
  is.target-holds-item: The target holds an item
  is.target-quicker: The target is earlier in the order
  is.same-gender: Both sheets give the same gender
  is.other-gender: The sheets give different genders
  is.healing-berry: The user's last berry gave HP back
  test.half-hp: The user is at half HP or less
  trait.copy: The user copies it
  trait.give: The user gives its own
  trait.swap: The two swap
  trait.steal: The user steals it
  trait.lose: It is lost
  trait.eat: The user eats the berry
  trait.restore: The last one spent comes back
  is.target-off-ground: The target is off the ground
  stays: Outlasts a switch
  is.cannot-sleep: The user cannot fall asleep
  is.has-eaten: The user has eaten a berry
  is.joiner: Allies that join in
  is.series-end: The last hit of a series
  is.chosen: A chosen type
  is.resisting: A type that resists the last hit

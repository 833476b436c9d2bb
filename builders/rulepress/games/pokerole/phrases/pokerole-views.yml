where: The cards, tables and charts of Pokerole's raids and reactions
page: pokerole/rules/reactions/
phrases:
  fact.type: Type
  fact.class: {text: Category, note: "Physical, Special or Support"}
  fact.target: Target
  fact.accuracy: Accuracy
  fact.power: {text: Power, note: The dice that a move adds to its damage pool}
  fact.damage: Damage
  fact.keywords: Keywords
  fact.does: {text: Does, note: A filter by what a move does}
  fact.gives: {text: Gives, note: A filter by the condition that a move gives}
  fact.gm: {text: GM's help, note: A filter by whether part of a move is played by hand}
  fact.tier: {text: Tier, note: How strong it is}
  fact.stars: Stars
  fact.hp: HP
  fact.breakpoints: Breakpoints
  fact.types: Types
  fact.attributes: Attributes
  fact.skills: Skills
  fact.weak: Weak to
  fact.resists: Resists
  fact.immune: Immune to
  fact.moves: Moves
  fact.pain: Pain penalty
  fact.reach: Most targets at once
  fact.rounds: Rounds
  fact.spares: Types unaffected

  does.raises: Raises attributes
  does.lowers: Lowers attributes
  does.heals: Heals
  does.cures: Cures
  does.protects: Protects
  does.field: Sets weather or a field
  does.types: Changes types
  does.depends: Damage that depends
  gm.needed: {text: Needed, note: The GM's help}
  gm.not-needed: {text: Not needed, note: The GM's help}

  mark.reaction: Reaction
  mark.shield: Shield
  mark.priority: Priority
  mark.low-priority: Low Priority
  numbered: {text: "{name} {number}", note: "As in: Priority 2, or Strength 3"}
  changed: {text: "{name} {number}", note: "As in: Defence −1", formats: {number: signed}}
  plus: "{one} + {other}"
  beside: {text: "{one}; {other}", note: Joins the notes on a move}
  aimed-at: "Target: {target}"
  either: {text: "{one} or {other}", note: A choice of attributes or skills}
  kind: {text: "{type}, {category}", note: "As in: Water, Special"}
  dice: {one: "{count} die", other: "{count} dice"}
  inaccurate: {one: "{pool}, less {count} success", other: "{pool}, less {count} successes"}
  no-roll: No roll
  no-damage: {text: None, note: The damage of a Support move}
  set-damage: Always {amount}
  above-rank: Only through a stance
  boss-hp: "{base} × {stars} = {hp}"
  misses: The attack misses
  grazes: The attack misses, and each side takes {amount}

  step.declare: The attacker declares a move and its target.
  step.first-window: The target may call a reaction.
  step.accuracy: The attacker rolls accuracy, and can no longer change its move.
  step.second-window: A target that has not called a reaction may call one now.
  step.reaction: The reaction is rolled, if there is one.
  step.damage: Unless it was stopped, the attack rolls damage.
  phase.breakpoint: At {hp} HP the hit stops, and the boss may take a stance
  phase.last: The boss faints

  steps: One attack, step by step
  phases: {one: "A boss with {hp} HP and {count} star", other: "A boss with {hp} HP and {count} stars"}
  fact.number: Number
  fact.base-hp: Base HP
  attribute-range: {text: "{attribute} {least}–{most}", formats: {attribute: label}}
  all.ailment: Ailments
  all.weather: Kinds of weather
  all.terrain: Terrains
  all.rank: Ranks
  chart: The type chart
  all.stance: One stance at each Breakpoint, with no roll and no action
  all.keyword: When a move may be used
  all.manoeuvre: Match the attack's successes; each try is an action, and both clashes share one limit
  all.boss: Bosses
  all.rival: Raiders
  moves.shield: Shield moves
  moves.priority: Priority moves
  moves.low-priority: Low Priority moves
  keyword.moves: Moves with this keyword
  move.users: Ready-made Pokémon that know it
  pokemon.moves: Its moves. Take the target's defence off the damage dice
  pokemon.forms: The forms that a stance can give it

  column.condition: Condition
  column.field: Name
  column.spares: Immune types
  column.defender: Pokémon's type
  column.weak: Weak to
  column.resists: Resists
  column.immune: Immune to
  column.rank: Rank
  column.reach: Foes at once
  column.rank-dice: Rank dice
  column.step: Step
  column.happens: What happens
  column.phase: Phase
  column.starts: HP at its start
  column.ends: How it ends
  column.stance: Stance
  column.keyword: Keyword
  column.keywords: Keywords
  column.effect: In short
  column.manoeuvre: Manoeuvre
  column.pool: Pool
  column.if-matched: If you match
  column.per-round: Times a round
  column.move: Move
  column.type: Type
  column.accuracy-dice: Accuracy dice
  column.damage-dice: Damage dice
  column.notes: Notes
  column.form: Form
  column.changes: Changes
  column.pokemon: Pokémon
  column.tier: {text: Tier, note: How strong it is}
  column.dice: Your dice
  column.at-least: "{count} or more"
  column.action: Action {count}
  column.against: Against {count}
  column.evade: If you evade
  column.clash: If you clash
  column.damage-pool: Damage dice, after defence
  column.lead: Attribute less defence
  column.mean-damage: Average damage
  column.own-type: {text: With its user's type, note: The average damage if the user has the move's type}
  column.chance-dice: Chance dice
  column.chance: Chance
  column.base-hp: "{hp} HP"

  odds.mean: "Average: {mean}"
  odds.pool: Successes from {dice} dice
  odds.pools: The chance of enough successes
  odds.move: The chance that it works, by which action of your round it is
  odds.shield-again: The same chance if you used a Shield last round
  odds.damage: Average damage of a hit, before weaknesses and critical hits
  odds.chance: The chance that its chance dice succeed
  odds.chance-on-miss: If it misses, the chance that its chance dice succeed
  odds.match: The chance of matching an attack's successes
  odds.no-reaction: No reaction
  odds.hit-anyway: The chance that an attack with {dice} accuracy dice hits you, by the pool that you answer with
  odds.taken: Average damage from an attack with {dice} dice for accuracy and for damage. Unanswered, it does {mean}
  odds.hits:
    one: Average hits to win a raid of {count} star, by the boss's HP before stars
    other: Average hits to win a raid of {count} stars, by the boss's HP before stars
  odds.length:
    one: Hits of {dice} damage dice that it takes to beat {hp} HP × {count} star
    other: Hits of {dice} damage dice that it takes to beat {hp} HP × {count} stars
  odds.length-note: "Average: {mean}. The rarest lengths are left out."

  fact.ability: Ability
  fact.abilities: Abilities
  fact.item: Held item
  fact.acts: {text: When, note: A filter by the moment at which an ability or an item acts}
  fact.in-short: {text: What it does, note: A column of the lists of abilities and items}
  pocket.held: Held item
  pocket.berry: Berry
  pocket.medicine: Medicine
  acts.always: All the time
  acts.entering: On entering or leaving
  acts.rounds: Each round
  acts.attacking: On attacking
  acts.struck: On being hit
  acts.used: When used
  acts.other: At other moments
  does.moves: Changes moves
  does.gives: Gives a condition
  does.hurts: Does damage
  pocket.gear: Gear

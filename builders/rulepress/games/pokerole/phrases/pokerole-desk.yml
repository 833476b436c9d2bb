where: The runner for a Pokerole raid or battle, on the site and in the VTTs
page: run/pokerole/
formats:
  {who: actor, targets: actor, move: move, moves: move, manoeuvre: manoeuvre, stance: stance, change: signed,
   stat: label, type: label, category: label, attribute: label, skill: label, tier: label, form: label,
   condition: condition, field: field, target: actor, item: item}
phrases:
  usual: {text: As usual, note: The choice that leaves a field to the rules}
  cast.boss: Boss
  cast.raiders: Raiders
  cast.allies: Allies
  cast.foes: Foes
  preset.blank: New Pokémon
  preset.boss: "{tier} · {hp} HP × {stars} stars"
  preset.forms: {text: "Can take its {form} form", note: Of a boss in the set-up.}
  preset.rival: "{tier} · {hp} HP"
  move.damaging: "{type} · {category} · power {power}"
  move.plain: "{type} · {category}"
  mark.priority: "Priority {level}"
  mark.low-priority: "Low Priority {level}"
  mark.reaction: Reaction
  mark.shield: Shield
  effect.damage: "{change} damage"

  field.combat: Rules of combat
  combat.full: "Full: types, conditions, pain, Will and weather"
  combat.basic: "Basic: the GM plays those by hand"
  field.lethal: Count lethal damage
  field.fields: Weather and terrain
  field.stars: Stars
  field.types: Types
  field.moves: Moves from the book
  field.reach: Most foes targeted at once
  field.final-stage: Fully evolved
  field.matchup: "Hit by {type} moves"
  field.wild: In the wild, where the last foe can be sent away
  field.who: Who
  field.move: Move
  field.target: Target
  field.at-ally: Aim at an ally instead
  field.targets: {one: "Target ({count} at most)", other: "Targets ({count} at most)"}
  field.spread: Aim at every raider
  field.bonus-dice: Extra accuracy dice
  field.damage-dice: Extra damage dice
  field.chosen-type: Chosen type
  field.joined-by: Allies that join in, for an action each
  field.last: This is the last hit
  field.effectiveness: Type effectiveness
  field.unanswered: Nobody reacts, so roll it all now
  field.with: Clash with
  field.form-ability: New ability, if any
  field.form-types: New types, if any
  field.change: "Change in {stat}"
  field.hit: Damage
  field.heal: HP regained
  field.category: Kind of move, for screens
  field.no-category: Screens do not count
  field.conditions: Conditions
  field.screens: Rounds left on screens
  field.turn: Next turn
  field.switch: Send in
  field.item: Item
  field.join: Pokémon
  field.side: Side
  field.to-bench: Newcomers wait on the bench
  field.partly-used: "{item}, counting {count} used"
  field.will: Spend it on
  will.pain: Ignoring pain
  will.reroll: Rerolls
  will.success: A sure success
  field.round: Round
  field.stances-due: Stances due

  card.name: Name
  card.type: Type
  card.category: Category
  card.power: Power
  card.target: Aimed at
  card.accuracy: Accuracy pool
  card.pool: "{attribute} + {skill}"
  card.damage: Damage attribute
  card.accuracy-penalty: Successes lost to low accuracy
  card.set-damage: Set damage
  card.changes: Raises or lowers
  card.raises: "User: {stat} {change}"
  card.lowers: "Target: {stat} {change}"
  card.guard: Guards against the next hit
  card.priority: Priority
  card.low-priority: Low Priority
  card.reaction: Reaction
  card.shield: Shield
  card.tags: Other keywords

  action.initiative: Roll initiative
  action.move: "{who}: use a move"
  action.pass: "{who}: pass for the round"
  action.again: "{who}: strike again"
  action.stop: "{who}: stop striking"
  action.get-over: "{who}: fight off {condition}"
  action.will: "{who}: spend Will"
  action.done: Done, go on
  action.clear-fields: Clear the battlefield
  action.cut-in: "{who}: act out of turn"
  action.custom: Use a custom move
  action.accuracy: "{who}: roll accuracy"
  action.change: "{who}: change the move"
  action.manoeuvre: "{who}: {manoeuvre}"
  action.answer: "{who}: answer with a move"
  action.reactions: Roll reactions and damage
  action.damage: "No reaction: the move lands"
  action.missed: Go on after the miss
  action.stance: "{stance}"
  action.stance-custom: "{stance}, with a custom move"
  action.decline: Take no stance
  action.hit: Deal damage
  action.hit-on: Deal damage, and take no stance
  action.heal: Heal
  action.switch-to: "{who}: switch to {target}"
  action.replace: "{who}: send in a replacement"
  action.replace-with: "Send {target} in for {who}"
  action.no-replacement: "{who}: send nobody in"
  action.use: "{who}: its trainer uses an item"
  action.use-item: "{who}: its trainer uses {item}"
  action.next-round: Begin the next round
  action.join: Add a ready-made Pokémon
  action.join-bench: Add a ready-made Pokémon to the bench
  action.enter: "{who}: bring in"
  action.leave: "{who}: take out"
  action.ability: "{who}: change the ability"
  action.item: "{who}: change the held item"
  action.item-again: "{who}: hold {item} again"
  action.bag: "{who}: change the bag"
  action.end-round: End the round
  action.cure: "Lift conditions from {who}"
  action.adjust: "Adjust {who}"
  action.adjust-table: Adjust the battle
  declining: The boss goes on as it is, and this Breakpoint gives it nothing.
  title.stance: "Choose a stance for {who}"
  title.answers: Does anyone react?
  title.task: "{move}: for the GM to do"

  # Buttons in a row that begins with a Pokémon's name
  short.move: Use a move
  short.pass: Pass
  short.again: Strike again
  short.stop: Stop striking
  short.get-over: "Fight off {condition}"
  short.will: {text: Will, note: A button that spends Will.}
  short.cut-in: Act out of turn
  short.change: Change the move
  short.manoeuvre: "{manoeuvre}"
  short.answer: {text: Move, note: A button that answers an attack with a move.}
  short.switch-to: "Switch to {target}"
  short.replace: Send in a replacement
  short.replace-with: "Send {target} in"
  short.no-replacement: Send nobody in
  short.use: Use an item
  short.use-item: "{item} × {count}"
  short.enter: Bring in
  short.leave: Take out
  short.ability: Ability
  short.item: Held item
  short.item-again: "{item} again"
  short.bag: Bag
  short.cure: Lift conditions
  short.adjust: Adjust

  now.round: "Round {round}"
  now.initiative: Roll initiative to begin
  now.turn: "Round {round}: {who} acts"
  now.declared: "{who} declares {move}"
  now.rolled: {one: "{move} hits with {count} success", other: "{move} hits with {count} successes"}
  now.missed: "{who} misses with {move}"
  now.task: "{move}: the GM plays this part by hand"
  now.replace: "Who comes in for {who}?"
  now.trainers: "Round {round} is over: trainers may act"
  now.stance: "Breakpoint! {who} may take a stance"
  over.raiders: The raiders win
  over.boss: The boss wins
  over.allies: The allies win
  over.foes: The foes win
  over.nobody: Nobody is left standing
  gauge.hp: "HP of {who}"
  gauge.phase: Phase
  column.hp: HP
  column.actions: Actions
  column.pain: Pain

  note.fainted: Fainted
  note.bench: On the bench
  note.trainer: "Trainer: {name}"
  note.waiting: Has just come in, and acts from the next round
  note.left: Has left the battle
  cell.waiting: {text: Waits, note: "In the narrow column of actions, for a Pokémon that acts from the next round."}
  note.form: "{form} form, for the rest of the battle"
  note.change: "{stat} {change}, for the rest of the battle"
  note.condition: "{condition}, until the GM lifts it"
  note.lasting: "{condition}"
  note.curable: "{condition}, with {progress} of {needed} successes to end it"
  note.resisted: "{condition}, ignored in this round"
  note.types: "Now of type {type}"
  note.charging: "Charging {move}"
  note.rampage: "On a rampage with {move}"
  note.lethal: "Lethal damage: {count}"
  note.will-reroll: Rerolls a failed die of each roll this round
  note.will-success: Has a sure success for its next roll
  note.timed:
    one: "{condition}, for {count} round, counting this one"
    other: "{condition}, for {count} rounds, counting this one"
  note.screen:
    one: "{amount} less {category} damage for {count} round, counting this one"
    other: "{amount} less {category} damage for {count} rounds, counting this one"
  note.guard: "{move}, until it stops a move or the round ends"
  note.guard-round: "{move}, until the round ends"
  note.lure-round: "Draws attacks ({move}) until the round ends"
  note.lure-turn: "Draws the next attack this round ({move})"
  note.help-accuracy: "{change} dice on its next accuracy roll"
  note.help-skill: "{change} dice on its next skill roll, such as to evade or to clash"
  note.help-damage: "{change} dice on its next damage roll"
  note.encore: {one: "Must repeat {moves} for {count} round", other: "Must repeat {moves} for {count} rounds"}
  note.shield: "{change} successes on Shield moves this round"
  note.used-evade: Has used an evasion this round
  note.used-clash: Has used a clash this round
  note.turns-owed: {one: "Owes {count} turn for Low Priority", other: "Owes {count} turns for Low Priority"}
  note.passed: Has passed for this round
  note.turn-spent: Has had its turn in this rotation
  force.turn:
    one: "Rotation {rotation}. This action needs {count} success."
    other: "Rotation {rotation}. This action needs {count} successes."
  force.first-window: "Aimed at {targets}. React now, or wait for the accuracy roll."
  force.second-window: "Aimed at {targets}. This is the last chance to react."
  force.field:
    one: "{field}, for {count} round, counting this one"
    other: "{field}, for {count} rounds, counting this one"
  force.lasting-field: "{field}, until something replaces it"
  force.delayed: "{move} lands as round {round} ends"
  force.waiting: "{move} from {who} goes on after this move"
  force.manoeuvre: "{who} has called {manoeuvre}"
  force.called: "{who} has called {move}"
  force.spreads: "{who} may aim damaging moves at every raider, for the rest of the battle"

  odds.critical: Critical hit
  odds.hit: Hit
  odds.miss: Miss
  odds.works: It works
  odds.fails: It fails
  odds.stopped: The attack is stopped
  odds.struck: The attack lands
  odds.needless: The attack misses anyway
  odds.damage: Expected damage, if nobody reacts
  odds.taken: Expected damage taken

  note.ability:
    text: "Ability: {status}"
    formats: {status: ability}
  note.ability-by-hand:
    text: "Ability: {status} (played by the GM)"
    formats: {status: ability}
  note.ability-barred:
    text: "Ability: {status} (not working now)"
    formats: {status: ability}
  note.item:
    text: "Item: {status}"
    formats: {status: item}
  note.item-by-hand:
    text: "Item: {status} (played by the GM)"
    formats: {status: item}
  note.item-barred:
    text: "Item: {status} (not working now)"
    formats: {status: item}
  note.from-ability: "{stat} {change}, from an ability"
  note.in-bag: "{item}: {count} left in the bag"

  # The same notes in a word or two
  chip.in-bag: "{item} × {count}"
  chip.ability-by-hand: {text: "{status} (GM)", formats: {status: ability}}
  chip.ability-barred: {text: "{status} (off)", formats: {status: ability}}
  chip.item-by-hand: {text: "{status} (GM)", formats: {status: item}}
  chip.item-barred: {text: "{status} (off)", formats: {status: item}}
  chip.change: "{stat} {change}"
  chip.rampage: Rampage
  chip.will-reroll: Rerolls
  chip.will-success: Sure success
  chip.screen: "{category} screen"
  chip.move: "{move}"
  chip.lure: Draws attacks
  chip.help-accuracy: "Accuracy dice {change}"
  chip.help-skill: "Skill dice {change}"
  chip.help-damage: "Damage dice {change}"
  chip.encore: Must repeat
  chip.shield: "Shield {change}"
  chip.used-evade: Evasion used
  chip.used-clash: Clash used
  chip.waiting: Just in
  chip.passed: Passed
  chip.turns-owed: {one: "Owes {count} turn", other: "Owes {count} turns"}
  chip.turn-spent: Turn taken
  chip.spreads: "{who} hits all"

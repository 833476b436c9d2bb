where: What a Pokerole move does, on its card. Clauses are put together into sentences, and a “test” always follows “if” or “unless”
page: pokerole/moves/
samples: {who: the target, user: the user, effect: the target flinches, test: the user is asleep, clause: the target flinches}
phrases:
  sentence:
    text: "{clause}."
    note: Ends a sentence. Its first letter is made a capital, so the parts below begin in lower case
  reminder:
    text: "({summary})"
    note: What a condition or a field does, after the sentence that brings it
  explained:
    text: "{name}: {summary}"
    note: A condition or a field and what it does, after a sentence that brings several
  gm:
    text: "The GM:"
    note: Comes before what the GM does by hand

  who.target:
    text: the target
    note: Always the subject of a clause
  who.targets: each target
  who.user: the user
  who.bearer: {text: the bearer, note: Whoever has a condition}
  who.holder: {text: the holder, note: Whoever holds a berry}
  who.pokemon: {text: the Pokémon, note: Whoever a field acts on}
  who.side: each Pokémon on {user}'s side
  who.own-side: each Pokémon on the side that brought it
  who.eater: whoever eats it
  who.allies: each Pokémon on the user's side
  who.everyone: each Pokémon in the battle
  who.foes: each foe
  who.it:
    text: it
    note: Each of a group, in a clause after “if”
  who.attacker: the attacker

  chance:
    one: "roll {count} chance die: on a {faces}, {effect}"
    other: "roll {count} chance dice: on any {faces}, {effect}"
  each-chance:
    one: "{effect} on a {faces} from {count} chance die rolled for it"
    other: "{effect} on any {faces} from {count} chance dice rolled for it"
  if: if {test}, {effect}
  unless: unless {test}, {effect}
  each-if: "{effect}, if {test}"
  each-unless: "{effect}, unless {test}"
  lasting:
    one: "{effect} for this round"
    other: "{effect} for {count} rounds"
  requires: it can be used only if {test}
  forbids: it cannot be used if {test}

  test.field:
    text: there is {names}
    note: "As in: there is Sun or Rain"
  test.condition:
    text: "{who} has {names}"
    note: "As in: the target has any ailment"
  test.state:
    text: "{who} is {states}"
    samples: {states: poisoned or asleep}
  test.type:
    text: "{who} is {names}"
    note: "As in: the target is Grass"
  test.used:
    text: anyone has used {move} this round
    formats: {move: move}
  test.user-used:
    text: the user has used {move} this round
    formats: {move: move}
  test.target-half-hp: "{who} has half its HP or less"
  test.target-one-hp: "{who} has just 1 HP"
  test.target-not-acted: "{who} has yet to take a turn this round"
  test.target-screened: "{who} is behind a screen"
  test.target-fainted: "{who} faints"
  test.target-ally: "{who} is an ally"
  test.opposite-gender: "{who} is of the opposite gender"
  test.hurt: the user has been damaged this round
  test.hit-hurt: the hit has done damage
  test.hurt-by-target: "{who} has damaged the user this round"
  test.hit-physically: "{who} has hurt the user with a Physical move this round"
  test.hit-specially: "{who} has hit the user with a Special move this round"
  test.hit-by-target: "{who} has hit {user} this round"
  test.last-missed: the user's last move failed its accuracy roll
  test.ally-fainted: an ally that the user has yet to avenge has fainted in this round or the last
  test.half-will: the user has spent half its Will
  test.no-will: the user has no Will left
  test.all-moves-used: the user has used all its other moves in this battle
  test.first-round: this is the user's first round in the battle
  test.not-final-stage: the user can still evolve
  test.declared-attack: the target has declared a damaging move
  test.rolled-attack: the target has rolled accuracy for a damaging move
  test.contact: a Physical move that is not ranged hits the user
  test.physical: a Physical move hits the user
  test.target-that-moved: the target has used a move this round

  gets:
    text: "{who} gets {what}"
    note: "As in: the target gets Defence −1"
  gains:
    text: "{who} gains the condition {name}"
    note: For a condition that has no clause of its own. Its name may be a noun, an adjective or a verb
    samples: {name: Soggy}
  up-to: "{effect}, which adds up to {count} over several uses"
  field:
    text: it brings {what}
    note: "As in: it brings Rain"
  cures: "{who} is rid of {names}"
  cures.state:
    text: "{who} is no longer {states}"
    samples: {states: poisoned or asleep}
  state.other:
    text: under the condition {name}
    note: Follows “is”, for a condition that has no words of its own. Its name may be a noun, an adjective or a verb
    samples: {name: Soggy}
  state.ailment: {text: suffering from any ailment, note: Follows “is”}
  state.burn: {text: burnt, note: Follows “is”}
  state.poison: {text: poisoned, note: Follows “is”}
  state.sleep: {text: asleep, note: Follows “is”}
  state.binding: {text: bound, note: Follows “is”}
  any-ailment: any ailment
  family.burn: a burn
  family.poison: poison
  family.sleep: sleep
  family.binding: a binding
  heals: "{who} regains {amount} HP"
  heals.basic: "{who} regains {amount} HP (Basic Heal)"
  heals.complete: "{who} regains {amount} HP (Complete Heal)"
  heals.full: "{who} regains all its HP"
  heals.half-hit: "{who} regains half the damage done to one target, rounded down"
  heals.target-strength: "{who} regains as much HP as the target has Strength"
  hurts: "{who} loses {amount} HP"
  hurts.half-hp: "{who} loses half its full HP, rounded down"
  hurts.all-hp: "{who} loses all its HP"
  clears.screens: "{who} loses its screens"
  clears.weather: the weather ends
  clears.terrain: the terrain ends
  resets.raised: "{who} loses every rise of its attributes and traits"
  resets.lowered: "{who} loses every fall of its attributes and traits"
  resets.all: "{who} loses every change to its attributes and traits"
  changes.swap: the user and the target exchange their changes to attributes and traits
  changes.copy: the user copies the target's changes to attributes and traits
  changes.steal: the user takes over the target's changes to attributes and traits
  changes.steal-raised: the user takes over the target's rises of attributes and traits
  changes.invert: the target's raised attributes and traits are lowered by as much instead, and its lowered ones raised
  swaps: the user and the target exchange their {names}
  averages: the user and the target average their {names} with each other's, rounded down
  becomes:
    text: "{who} becomes {names}"
    note: "As in: the target becomes Water"
  adds-type: "{who} gains the {name} type"
  loses-type: "{who} loses the {name} type"
  copies-types: the user takes on the target's types
  order.first: "{who} moves to the top of the initiative order"
  order.last: "{who} moves to the bottom of the initiative order"
  will-to: "{who} drops to {count} Will, and loses what it has bought with Will"
  mends-lethal: that mends lethal damage too
  switches.waits: "{who} is switched out, and the replacement acts from the next round"
  switches.ready: "{who} is switched out, and the replacement rolls initiative and may act at once"
  switches.passes-rises: "{who} is switched out, and the replacement takes over the rises and acts from the next round"
  switches.flees: "{who} is switched out, or in the wild leaves the battle"
  switches.revives: a fainted ally comes in with all its HP and no ailment, and may act at once
  unanswerable: it can be neither evaded nor clashed with
  swaps-sides: the two sides exchange their screens, their hazards and whatever else serves or hinders a whole side
  tag.catches-leaving: it may be used out of turn on a foe that is being switched out
  test.ally-down: an ally has fainted
  test.target-leaving: "{who} is being switched out"
  test.off-ground: "{user} is off the ground"
  bars.raising: "{who} cannot have attributes or traits raised"
  family.hazard: any hazard
  state.hazard: {text: among hazards, note: Follows “is”}
  passes-ailments: the user's ailments pass to the target
  screens: "{who} takes {amount} less damage from {category} moves"
  will: it costs {count} Will if it works

  more-dice:
    one: add {count} damage die
    other: add {count} damage dice
  fewer-dice:
    one: take off {count} damage die
    other: take off {count} damage dice
  more-damage: it does {count} more damage
  less-damage: it does {count} less damage
  no-damage: it does no damage
  at-most:
    one: "{effect}, up to {count} time"
    other: "{effect}, up to {count} times"
  per.missing-hp: "{effect} for each HP that the user has lost"
  per.target-missing-hp: "{effect} for each HP that the target has lost"
  per.dexterity-lead: "{effect} for each point by which the user's Dexterity beats the target's"
  per.dexterity-lag: "{effect} for each point by which the target's Dexterity beats the user's"
  per.raised: "{effect} for each point by which the user's attributes and traits are raised"
  per.target-raised: "{effect} for each point by which the target's attributes and traits are raised"
  per.target-weight: "{effect} for each {step} kg that the target weighs"
  per.weight-lead: "{effect} for each {step} kg by which the user outweighs the target"
  per.target-base-hp: "{effect} for each of the target's base HP beyond 3"
  per.repeats: "{effect} for each time in a row that the user has just used it"
  from.rank: "its damage dice go by the user's rank: {ranks}"
  from.target-hp: it rolls a damage die for each HP that the target has left
  from.half-target-hp: it rolls a damage die for every 2 HP that the target has left, {most} at most
  from.missing-hp: it rolls a damage die for each HP that the user has lost, {most} at most
  from.last-hit: it rolls the damage dice of the target's last such hit on the user
  from.die: roll a die for its power
  also-type: for all that bears on its damage, it also counts as {name}
  accuracy:
    one: its accuracy roll loses {count} success in all
    other: its accuracy roll loses {count} successes in all
  accuracy.none: its accuracy roll loses no success
  charges:
    one: it charges for {count} action
    other: it charges for {count} actions
  charges.none: it needs no charging
  gains-tags:
    text: "it gains: {names}"
    note: Keywords, such as Lethal
  charging:
    text: while it charges, the user is {what}
    samples: {what: underground}
  reaches:
    text: it can hit a target that is {names}
    samples: {names: underground or underwater}
  crash:
    one: if its accuracy roll fails, roll {count} damage die against the user
    other: if its accuracy roll fails, roll {count} damage dice against the user
  delay:
    one: it lands as the next round ends
    other: it lands {count} rounds after this one, as that round ends

  guard.damage: the next hit on the Pokémon that it guards does {count} less damage
  guard.dice:
    one: the next hit on the Pokémon that it guards rolls {count} damage die fewer
    other: the next hit on the Pokémon that it guards rolls {count} damage dice fewer
  guard.set-damage: it stops set damage
  guard.stops: it stops a foe's Support move
  guard.reflects: it sends a foe's Support move back
  guard.only-priority: it softens only hits with Priority
  guard.leaves: this round, damaging moves leave the Pokémon that it guards at least {count} HP
  backlash:
    one: roll {count} damage die against the attacker
    other: roll {count} damage dice against the attacker
  helps:
    one: "{who} adds {count} die to its next accuracy roll and its next damage roll"
    other: "{who} adds {count} dice to its next accuracy roll and its next damage roll"
  draws.all.turn: "{who} draws the foes' next move"
  draws.all.round: "{who} draws the foes' moves this round"
  draws.damaging.turn: "{who} draws the foes' next damaging move"
  draws.damaging.round: "{who} draws the foes' damaging moves this round"
  repeats:
    one: "{who} must repeat this round's moves in the next round"
    other: "{who} must repeat this round's moves in the next {count} rounds"

  tag.charge: the user spends an action charging it, and makes the move on a later turn
  tag.repeated: the user may make it up to {count} times in one turn, each time as a further action
  tag.rampage: >-
    the user may make it up to {count} times, but cannot evade or use other moves meanwhile, and ends up confused
  tag.knock-out: the target loses all its HP, and 1 of that damage is lethal
  tag.leech: the user regains half the damage done, rounded down
  tag.recoil: roll a damage die against the user for each success of the damage roll
  tag.recharge: after a hit, the user loses its first action of the next round
  tag.user-faints: afterwards, the user faints
  tag.sends-away: the target leaves the battle
  tag.copies: the user makes the target's move first

  who.other-allies: "each of {user}'s allies"
  who.bench: "each Pokémon on the bench of {user}'s side"
  who.others: each other Pokémon
  who.two-other-foes: each of up to two other foes
  who.random-foe: a random foe
  who.other: the other Pokémon
  who.causer: the Pokémon that caused it
  who.fallen: that ally
  who.any-foe: a foe
  who.any-ally: an ally
  both: "{one} and {other}"
  when: when {event}, {effect}
  when.enters: "{user} enters the battle"
  when.leaves: "{user} leaves the battle or faints"
  when.round-begins: a round begins
  when.round-ends: a round ends
  when.runs-out: its rounds run out
  when.misses: "{user} misses, or fails to evade or clash"
  grows: the damage grows by {amount} with each round that this has lasted
  lethal: the damage is lethal
  drains: whoever caused this regains the HP that were lost
  when.uses: "{user} makes {move}"
  when.clashes: "{user} clashes using {move}"
  when.strikes: "{user} is about to do damage with {move}"
  when.hits: "{user} hits with {move}"
  when.knocks-out: "{user} knocks a Pokémon out with {move}"
  when.hit: "{user} is hit by {move}"
  when.critically-hit: "{user} takes a critical hit from {move}"
  when.knocked-out: "{user} is knocked out by {move}"
  when.blocks: this stops {move}
  when.damaged: "{user} takes damage"
  when.falls-to-half: "damage brings {user} down to half its HP or less"
  when.gains-condition: "{user} gains a condition"
  when.ends-up: "{user} ends up {states}"
  item-healing: mending 1 lethal damage takes 2 of those HP, and a Pokémon regains at most {count} HP in a round
  when.used-on-fainted: this is used on a fainted Pokémon
  eaten: it is eaten as soon as {test}, or when a trainer gives it
  as-soon-as: as soon as {event}, {effect}
  when.ally-faints: an ally faints
  when.field-changes: the weather or the battlefield changes
  when.loses-item: "{user} loses or spends its item"
  when.eats: "{user} eats a berry"
  when.used: this is used on a Pokémon
  who.patient: that Pokémon
  times:
    one: this works once in a battle
    other: this works up to {count} times in a battle
  spends: the item is used up
  burden.penalty:
    one: "{user}'s accuracy, evasion and clash rolls lose {count} success"
    other: "{user}'s accuracy, evasion and clash rolls lose {count} successes"
  burden.every-roll: {one: "all {user}'s rolls lose {count} success", other: "all {user}'s rolls lose {count} successes"}
  burden.skips-action: "{user} loses the action of its next turn, and then this ends"
  burden.worsens: if it is given again, it becomes {name}
  burden.resist:
    one: it does nothing in a round that begins with {count} success of {pool}
    other: it does nothing in a round that begins with {count} successes of {pool}
  burden.cure:
    one: it ends once actions that roll {pool} total {count} success
    other: it ends once actions that roll {pool} total {count} successes
  burden.strongest: the damage dice of {user}'s strongest move
  burden.whole-round: each try takes all the actions that {user} has left in the round
  burden.defence: {one: "each try rolls {count} die fewer", other: "each try rolls {count} dice fewer"}
  burden.to-resist: that comes off the roll to resist it too
  burden.penalty-by-rank: "at these ranks the penalty differs: {ranks}"
  burden.family: it is degree {count} of {name}, of which a Pokémon has only the highest
  burden.counts-as-rise: its rises count as those from moves, so only the largest counts, and whatever takes rises away ends it
  burden.sure:
    one: "{user} adds {count} success to the accuracy roll of each attack, after all penalties"
    other: "{user} adds {count} successes to the accuracy roll of each attack, after all penalties"
  burden.sure-for-source:
    one: whoever gave it adds {count} success to accuracy and evasion rolls against {user}, after all penalties
    other: whoever gave it adds {count} successes to accuracy and evasion rolls against {user}, after all penalties
  burden.for-source: what it changes about moves against {user} counts only for whoever gave it
  burden.once: it ends as soon as it has counted for one move
  burden.until-action: it ends when {user} takes its next action
  burden.hidden: "{user} is out of reach of moves that are aimed at it, except those that say otherwise"
  burden.halves-damage: "{user} does half damage to the side of whoever gave it"
  burden.evasions: {one: "{user} may evade {count} time in a round", other: "{user} may evade {count} times in a round"}
  burden.avenges: whoever knocks {user} out with a move faints too
  burden.rerolls: "{user} rerolls one failed die of each roll, chance dice included"
  burden.no-criticals: "{user} takes no critical hits"
  burden.decoy: a decoy with {count} HP takes others' moves in place of {user}, except Sound Based ones, and this ends with it
  burden.halves-weight: "{user} counts as half as heavy"
  burden.hazard: it lies on a whole side, so whoever joins that side gets it too
  burden.tied: it ends when whoever gave it leaves the battle
  burden.on-switch.stays: it stays when {user} is switched out
  burden.on-switch.ends: it ends when {user} is switched out
  burden.on-switch.passes: it passes to the replacement when {user} is switched out
  burden.max-moves: >-
    {user}'s damaging moves become Max Moves, with power {power} and accuracy dice {accuracy}, and without their own
    effects, keywords and costs
  burden.max-move: after the damage of a Max Move of type {name}, {effect}
  burden.extreme: only another extreme field can take its place
  burden.type: a move that takes its type from the weather is of type {name}
  burden.own-side: what it sets off is only for the side that brought it
  burden.cures: as it begins, {effect}
  burden.chance-dice: {one: "every roll of chance dice gains {count} die", other: "every roll of chance dice gains {count} dice"}
  burden.chance-for:
    one: chance dice that would leave a Pokémon {states} gain {count} die
    other: chance dice that would leave a Pokémon {states} gain {count} dice
  burden.reverses-order: the initiative order is reversed
  burden.insight-defends: Defence follows Insight in place of Vitality
  burden.strains:
    one: as each round begins, each Pokémon with {name} {most} or less rolls it, and takes {amount} damage unless it gets {count} success
    other: as each round begins, each Pokémon with {name} {most} or less rolls it, and takes {amount} damage unless it gets {count} successes
  by-hand: the log reminds the GM
  fixed: it cannot be copied or replaced
  unbarrable: it cannot be suppressed
  while: while {test}, {effect}
  while-field: "{effect} for as long as {name} lasts"
  own.uses: before the accuracy roll, {effect}
  own.strikes: before the damage, {effect}
  own.hits: for each target that it hits, {effect}
  own.knocks-out: for each target that it knocks out, {effect}
  own.misses: if its accuracy roll fails, {effect}
  trades: "{who} has its {names} change places"
  dice-by-hp: "{who} takes as many damage dice as half its most HP"
  test.target-has-items: "{who} holds an item, or one has been used on its side"
  while-out: "{effect} until {user} leaves the battle"
  test.half-hp: "{user} has half its HP or less"
  test.full-hp: "{user} has all its HP"
  test.target-full-hp: "{who} has all its HP"
  test.can-evolve: "{user} can still evolve"
  test.holds-berry: "{user} holds a berry"
  test.holds-item: "{user} holds an item"
  test.target-holds-item: "{who} holds an item"
  test.target-holds-berry: "{who} holds a berry"
  test.target-did-damage: "{who} has done damage this round"
  test.target-quicker: "{who} comes before {user} in the initiative order"
  test.same-gender: "{who} is of {user}'s gender"
  test.other-gender: "{who} is of the other gender"
  test.healing-berry: the berry gives HP back
  test.ability: "{who} has the ability {names}"
  test.species: "{user}'s species is {names}"
  test.from-round: it is round {count} or later
  test.gained: "it leaves {user} {states}"
  test.move: it is {move}
  move.any: a move
  move.damaging: a damaging move
  move.such: "{move} that {marks}"
  move.types: is of type {names}
  move.categories: is {names}
  move.tagged: has the keyword {names}
  move.most-power: has a power of {count} or less
  move.contact: makes contact
  move.no-contact: makes no contact
  move.own-type: shares a type with the attacker
  move.super-effective: is super effective
  move.not-super-effective: is not super effective
  move.resisted: is not very effective
  move.inaccurate: has reduced accuracy
  move.chancy: rolls chance dice
  move.priority: has Priority
  move.healing: heals or cures
  modifies.moves: when {who} makes {move}, {effect}
  modifies.against: when {who} is the target of {move}, {effect}
  modifier.no-power: its power does not count
  modifier.weak: it is super effective, whatever the types
  modifier.fails: the move does nothing
  modifier.becomes: its type becomes {name}
  modifier.painless: pain takes nothing off the damage roll
  modifier.reflects: the move falls on whoever made it instead
  modifier.priority: it has {count} more Priority
  modifier.leaves: it leaves at least {count} HP
  modifier.leaves-users-hp: it leaves the target at least as many HP as the attacker has
  modifier.most-damage: it does {count} damage at most
  more.accuracy-dice:
    one: add {count} accuracy die
    other: add {count} accuracy dice
  fewer.accuracy-dice:
    one: take off {count} accuracy die
    other: take off {count} accuracy dice
  more.accuracy-penalty:
    one: its accuracy roll loses {count} more success
    other: its accuracy roll loses {count} more successes
  fewer.accuracy-penalty:
    one: its reduced accuracy costs {count} success fewer
    other: its reduced accuracy costs {count} successes fewer
  none.accuracy-penalty: its reduced accuracy does not count
  more.critical-dice:
    one: a critical hit adds {count} more die
    other: a critical hit adds {count} more dice
  fewer.critical-dice:
    one: a critical hit adds {count} die fewer
    other: a critical hit adds {count} dice fewer
  none.critical-dice: a critical hit adds no dice
  more.critical-margin:
    one: a critical hit needs {count} more success
    other: a critical hit needs {count} more successes
  fewer.critical-margin:
    one: a critical hit needs {count} success fewer
    other: a critical hit needs {count} successes fewer
  more.chance-dice:
    one: add {count} die to its chance dice
    other: add {count} dice to its chance dice
  fewer.chance-dice:
    one: take {count} die off its chance dice
    other: take {count} dice off its chance dice
  none.chance-dice: its chance dice are not rolled
  has: "{who} has {what}"
  prevents: "{who} cannot end up {states}"
  prevents.named: "{who} cannot gain the condition {names}"
  prevents.ailment: "{who} cannot gain any ailment"
  bars.actions: "{who} cannot act"
  bars.support: "{who} cannot use Support moves"
  bars.sound: "{who} cannot use Sound Based moves"
  bars.priority: "{who} cannot use Priority moves"
  bars.last-move: "{who} cannot use the move that it had used last"
  bars.last-round: "{who} cannot use a move that it used in the round before"
  bars.shared-moves: "{who} cannot use a move that {user} knows"
  bars.evade: "{who} cannot evade"
  bars.clash: "{who} cannot clash"
  bars.healing: "{who} cannot regain HP"
  bars.lowering: "{who} cannot have its attributes or traits lowered"
  bars.leaving: "{who} cannot flee, be switched out or be sent away"
  bars.ability: "{who} gets nothing from its ability"
  bars.item: "{who} gets nothing from its held item"
  bars.berries: "{who} cannot eat a held berry"
  bars.theft: "{who} cannot have its item taken away"
  keeps.all: attributes or traits
  keeps: "{who} cannot have its {names} lowered by others"
  keeps.own: "{who} cannot have its {names} lowered"
  keeps.rises: "{who} cannot have its {names} raised or lowered by others"
  keeps.own.rises: "{who} cannot have its {names} raised or lowered"
  shifts.greater: "{who} has each rise and each fall of its attributes and traits made 1 greater"
  shifts.reversed: "{who} has each rise of its attributes and traits turned into a fall, and each fall into a rise"
  unharmed: "{who} takes no damage from {names}"
  cause.condition: conditions
  cause.field: anything on the battlefield
  cause.weather: weather
  cause.terrain: terrain
  cause.ability: abilities
  cause.item: held items
  cause.recoil: recoil
  cause.backlash: a move's backlash or crash
  cause.burn: burns
  cause.poison: poison
  cause.binding: being bound
  ignores.abilities: "{who} ignores abilities that would stop its moves or the conditions that it gives"
  ignores.redirection: "{who} ignores whatever would draw its moves to another target"
  ignores.changes: "{who} ignores the other Pokémon's raised and lowered attributes whenever it deals or takes damage"
  mutes: "{who} feels no effect of {names}"
  eases:
    one: "{who} needs {count} success fewer to stop being {states}"
    other: "{who} needs {count} successes fewer to stop being {states}"
  hardens:
    one: "{who} needs {count} more success to stop being {states}"
    other: "{who} needs {count} more successes to stop being {states}"
  more.initiative: "{who} adds {count} to its initiative"
  fewer.initiative: "{who} takes {count} off its initiative"
  none.initiative: "{who} comes last in the initiative order"
  dice:
    one: "{who} takes {count} damage die"
    other: "{who} takes {count} damage dice"
  typed-dice:
    one: "{who} takes {count} damage die of the {name} type"
    other: "{who} takes {count} damage dice of the {name} type"
  hurts.as-much: "{who} loses as much HP as the hit took"
  one-of: "{who} ends up {states}, as a die decides"
  mirrors: "{who} gains the same condition"
  raises-best: "{who} adds {count} to its highest attribute"
  takes-type.move: "{who} takes on the type of that move"
  takes-type.weather: "{who} takes on the type of the weather, or its own when there is none"
  takes-type.random: "{who} takes on a type that a die picks"
  borrows.last: the user makes the target's last move, with that move's pools
  borrows.last-damaging: the user makes the target's last damaging move, with that move's damage pool
  borrows.own-random: the user makes one of its other moves, which a die picks
  learns: the target's last move takes the place of this one until the battle ends
  transforms: the user takes on the target's attributes and moves until it leaves the battle
  passes-pain: the user's pain penalty passes to the target, which cannot ignore that part with Will
  instead: half the time, as a die decides, it does no damage and {effect}
  halves-will: "{who} is left with half its Will, rounded down"
  revives: "{who} comes round with 1 HP if it has fainted"
  ability.copy: "{user} gains the same ability as {other}"
  ability.give: "{other} gains {user}'s ability in place of its own"
  ability.swap: "{user} and {other} exchange their abilities"
  ability.lose: "{who} loses its ability"
  new-ability: "{who} gains the ability {name} in place of its own"
  item.steal: "{user}, if it holds nothing, takes the item that {other} holds"
  item.give: "{other}, if it holds nothing, gets {user}'s item"
  item.swap: "{user} and {other} exchange their items"
  item.lose: "{who} loses its held item"
  item.spend: "{who} uses up its held item to no effect"
  item.eat: "{user} eats any berry that {who} holds"
  item.eat-own: "{who} eats any berry that it holds"
  item.restore: "{who} gets back the last item that it spent"
  meanwhile: "while {test}: {effect}"

  when.lowered: "one of {user}'s attributes or traits is lowered"
  when.sees: another Pokémon has made {move}
  when.foe-enters: a foe joins the battle
  when.battle-ends: the battle ends
  modifies.drawn: when anyone else aims {move} at one target, {effect}
  modifier.draws: "it comes to {user} instead"
  modifier.forbids: the move is not allowed
  modifier.matchup: the weakness or resistance counts for {count} less
  ignores.blocks: "{who} cannot be kept in the battle by others"
  ignores.penalties: "{who} loses no accuracy successes to foes, nor to conditions that are not ailments"
  ignores.wards: "{who} ignores conditions that guard against every ailment"
  overcomes: "{who} can leave a Pokémon {states} whatever its types"
  half-will: "{who} has at most half its Will, rounded down"
  floats: "{user} is off the ground, so whatever on the battlefield spares Flying Pokémon spares it too"
  bars.sending-away: "{who} cannot be sent away by a move"
  bars.weather: "{who} cannot start any weather while there is none"
  bars.floating: "{who} cannot stay off the ground"
  test.target-off-ground: "{who} is off the ground"
  first-time: the first time that {event}, {effect}
  new-target: if its target has left by then, it lands on the replacement or on another foe
  stays: "{effect}, which a switch does not undo"
  counts-as: "moves and abilities treat {user} as {states}, though it acts freely"
  rationed: what one use does not heal stays in the bottle
  test.cannot-sleep: "something keeps {user} from falling asleep"
  test.has-eaten: "{user} has eaten a berry in this battle"
  per.joiner: "{effect} for each ally that spends an action to join in"
  per.series-end: "{effect} on the hit that the user calls its last"
  takes-type.chosen: "{who} takes on a type that is chosen as the move is used"
  takes-type.resisting: "{who} takes on a type of its choice that resists the last move to damage it"
  ignores.ailments: "ailments do not lower the attributes of {who}"
  who.one.allies: "a Pokémon on {user}'s side"
  who.one.other-allies: "one of {user}'s allies"
  who.one.foes: a foe
  who.one.others: another Pokémon
  who.one.everyone: any Pokémon
  who.no.allies: "no Pokémon on {user}'s side"
  who.no.other-allies: "no ally of {user}"
  who.no.foes: no foe
  who.no.others: no other Pokémon
  who.no.everyone: no Pokémon in the battle
  nobody.bars.leaving: {text: "{who} can flee, be switched out or be sent away", note: &nobody "{who} is such as “no foe”"}
  nobody.bars.berries: {text: "{who} can eat a held berry", note: *nobody}
  nobody.bars.ability: {text: "{who} gets anything from its ability", note: *nobody}
  nobody.ignores.blocks: {text: "{who} can be kept from leaving by others", note: *nobody}
  nobody.prevents: {text: "{who} can end up {states}", note: *nobody}
  nobody.prevents.ailment: {text: "{who} can gain an ailment", note: *nobody}
  nobody.keeps: {text: "{who} can have its {names} lowered by others", note: *nobody}
  nobody.keeps.own: {text: "{who} can have its {names} lowered", note: *nobody}

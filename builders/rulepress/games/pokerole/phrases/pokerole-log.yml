where: The log of a Pokerole raid or battle
page: run/pokerole/
formats:
  {who: actor, target: actor, targets: actor, turn: actor, allies: actor, foes: actor, order: actor, standing: actor,
   move: move, other: move, manoeuvre: manoeuvre, stance: stance, faces: dice, change: signed, pool: label, stat: label,
   category: label, condition: condition, conditions: condition, status: condition, field: field, fields: field,
   form: label, types: label, tags: label}
phrases:
  battle-opened: {text: "The battle begins: {allies} against {foes}.", rule: "page:combat#rounds"}
  raid-opened.phases:
    text: "{who} starts the raid with {base} HP × {stars} stars = {hp} HP. Breakpoints: {breakpoints}."
    rule: "page:raids#stars"
  raid-opened.one-phase:
    text: "{who} starts a one-star raid with {hp} HP and no Breakpoints."
    rule: "page:raids#stars"
  battle-ended.allies: {text: "The allies win. Still standing: {standing}.", rule: "page:combat#damage"}
  battle-ended.foes: {text: "The foes win. Still standing: {standing}.", rule: "page:combat#damage"}
  battle-ended.raiders: {text: "The boss is down, and the raid is won!", rule: "page:raids#breakpoints"}
  battle-ended.boss: {text: "No raider is left, and the boss wins.", rule: "page:combat#damage"}
  battle-ended.nobody: {text: "Nobody is left standing.", rule: "page:combat#damage"}
  initiative-rolled: {text: "{who} rolls initiative: {face} + {bonus} = {total}.", rule: "page:combat#rounds"}
  order-set: {text: "The order is {order}.", rule: "page:combat#rounds"}
  began.round: {text: "Round {number} begins.", rule: "page:combat#rounds"}
  began.rotation: {text: "Rotation {number} begins.", rule: "page:combat#rounds"}
  began.phase: {text: "Phase {number} begins.", rule: "page:raids#breakpoints"}

  move-used.turn: {text: "{who} aims {move} at {targets} (action {action}).", rule: "page:reactions#steps"}
  move-used.priority:
    text: "{who} cuts in with {move} against {targets}, in place of this rotation's turn (action {action})."
    rule: "keyword:priority"
  move-used.aside: {text: "{who} reacts with {move} against {targets} (action {action}).", rule: "keyword:reaction"}
  move-used.change: {text: "{who} thinks again, and aims {move} at {targets} instead.", rule: "ruling:change-of-mind"}
  move-used.turn-support: {text: "{who} uses {move} (action {action}).", rule: "page:reactions#steps"}
  move-used.priority-support:
    text: "{who} cuts in with {move}, in place of this rotation's turn (action {action})."
    rule: "keyword:priority"
  move-used.aside-support: {text: "{who} reacts with {move} (action {action}).", rule: "keyword:reaction"}
  move-used.reaction: {text: "{who} calls {move} as a reaction (action {action}).", rule: "keyword:reaction"}
  move-used.low-priority:
    text: "{who} waits for the blow, with {move} ready (action {action})."
    rule: "keyword:low-priority"
  move-used.free: {text: "{who} uses {move}, with no roll and no action.", rule: "stance:confident"}
  move-used.again: {text: "{who} strikes again with {move} (action {action}).", rule: "page:special-moves#successive"}
  move-used.charge: {text: "{who} charges {move} (action {action}).", rule: "page:special-moves#charge"}
  manoeuvre-called.plain: {text: "{who} calls {manoeuvre} (action {action}).", rule: "page:reactions#manoeuvres"}
  manoeuvre-called.with: {text: "{who} calls {manoeuvre} with {move} (action {action}).", rule: "ruling:clashing-move"}

  adjusted.helped:
    one: "An ally's help adds {count} die."
    other: "An ally's help adds {count} dice."
    rule: "move:helping-hand"
  adjusted.help-promised:
    one: "{who} will add {count} die to its next accuracy and damage rolls."
    other: "{who} will add {count} dice to its next accuracy and damage rolls."
    rule: "move:helping-hand"
  adjusted.keen:
    one: "Raised accuracy adds {count} die."
    other: "Raised accuracy adds {count} dice."
    rule: "page:combat#changes"
  adjusted.gm-dice:
    one: "The GM changes the pool by {count} die."
    other: "The GM changes the pool by {count} dice."
    rule: "page:combat#gm"
    formats: {count: signed}
  adjusted.inaccurate:
    one: "The move's low accuracy costs {count} success."
    other: "The move's low accuracy costs {count} successes."
    rule: "page:combat#accuracy"
  adjusted.dulled:
    one: "Lowered accuracy costs {count} success."
    other: "Lowered accuracy costs {count} successes."
    rule: "page:combat#changes"
  adjusted.shield-again:
    one: "Last round's Shield costs {count} success."
    other: "Last round's Shield costs {count} successes."
    rule: "keyword:shield"
  adjusted.pain: {one: "Pain costs {count} success.", other: "Pain costs {count} successes.", rule: "page:health#pain"}
  adjusted.own-type:
    one: "A move of the user's own type adds {count} die."
    other: "A move of the user's own type adds {count} dice."
    rule: "page:combat#damage"
  adjusted.critical:
    one: "The critical hit adds {count} die."
    other: "The critical hit adds {count} dice."
    rule: "page:combat#accuracy"
  adjusted.revenge:
    one: "Being hurt by the target this round adds {count} die."
    other: "Being hurt by the target this round adds {count} dice."
    rule: "page:combat#damage"
  adjusted.guard-dice:
    one: "{move} changes the pool by {count} die."
    other: "{move} changes the pool by {count} dice."
    rule: "ruling:guards"
    formats: {count: signed}
  adjusted.guard: {text: "{move} stops {count} damage.", rule: "ruling:guards"}
  adjusted.starts-hurt: {text: "{who} starts wounded, with {count} HP.", rule: "page:combat#damage"}
  adjusted.dealt: {text: "{who} is dealt {count} damage.", rule: "page:combat#gm"}
  adjusted.set-damage: {text: "{move} has a set damage of {count}.", rule: "ruling:damage-order"}
  adjusted.least: {text: "A hit still does {count} damage.", rule: "page:combat#damage"}
  adjusted.weak: {text: "The move's type does {count} more damage to {who}.", rule: "page:health#types"}
  adjusted.resistant: {text: "The move's type does {count} less damage to {who}.", rule: "page:health#types"}
  adjusted.screen: {text: "A screen stops {count} damage.", rule: "page:combat#damage"}
  adjusted.rank:
    one: "Its rank adds {count} die."
    other: "Its rank adds {count} dice."
    rule: "page:battlefield#ranks"
  adjusted.max-move:
    one: "The Max Move adds {count} die."
    other: "The Max Move adds {count} dice."
    rule: "page:battlefield#forms"
  adjusted.hindered:
    one: "{status}: the roll loses {count} success."
    other: "{status}: the roll loses {count} successes."
    rule: "page:health#conditions"
  adjusted.sure:
    one: "{who} is sure of {count} more success."
    other: "{who} is sure of {count} more successes."
    rule: "page:health#will"
  adjusted.move-dice:
    one: "{move} changes the pool by {count} die."
    other: "{move} changes the pool by {count} dice."
    rule: "page:combat#damage"
    formats: {count: signed}
  adjusted.condition-dice:
    one: "{status}: the pool changes by {count} die."
    other: "{status}: the pool changes by {count} dice."
    rule: "page:health#conditions"
    formats: {count: signed}
  adjusted.field-dice:
    one: "{status}: the pool changes by {count} die."
    other: "{status}: the pool changes by {count} dice."
    rule: "page:battlefield#weather"
    formats: {status: field, count: signed}
  adjusted.move-damage:
    text: "{move} changes the damage by {count}."
    rule: "page:combat#damage"
    formats: {count: signed}
  adjusted.move-penalty:
    text: "{move} changes the roll's penalty by {count}."
    rule: "page:combat#accuracy"
    formats: {count: signed}
  adjusted.move-limit: {text: "{move} holds the damage to {who} to {count}.", rule: "page:combat#damage"}
  refused.barred-by-move:
    text: "{who} cannot use {status} now."
    rule: "page:combat#rounds"
    formats: {status: move}
  thwarted.move:
    text: "{status} has no effect on {who}."
    rule: "page:combat#damage"
    formats: {status: move}
  adjusted.condition-damage:
    text: "{status}: the damage changes by {count}."
    rule: "page:health#conditions"
    formats: {count: signed}
  adjusted.field-damage:
    text: "{status}: the damage changes by {count}."
    rule: "page:battlefield#weather"
    formats: {status: field, count: signed}
  adjusted.halved: {text: "{status}: the damage is halved to {count}.", rule: "page:health#conditions"}
  adjusted.lethal: {text: "{who} now has {count} lethal damage.", rule: "page:health#lethal"}
  adjusted.heal-limit: {text: "{who} can regain only {count} HP in a round.", rule: "page:health#healing"}
  adjusted.decoy: {text: "The decoy of {who} takes {count} damage.", rule: "move:substitute"}
  adjusted.pain-passed: {text: "The pain penalty of {who} grows by {count}.", rule: "move:pain-split"}
  adjusted.will-restored: {text: "{who} is back at {count} Will.", rule: "page:health#will"}
  adjusted.delayed: {text: "{move} will land as round {count} ends.", rule: "page:special-moves#charge"}
  adjusted.encore:
    one: "{who} must repeat this round's moves for {count} round."
    other: "{who} must repeat this round's moves for {count} rounds."
    rule: "move:encore"

  rolled.accuracy:
    one: "{who} rolls {pool} ({faces}): {count} success."
    other: "{who} rolls {pool} ({faces}): {count} successes."
    rule: "page:combat#accuracy"
  rolled.evade:
    one: "{who} rolls {pool} to evade ({faces}): {count} success."
    other: "{who} rolls {pool} to evade ({faces}): {count} successes."
    rule: "page:reactions#manoeuvres"
  rolled.clash:
    one: "{who} rolls {pool} to clash ({faces}): {count} success."
    other: "{who} rolls {pool} to clash ({faces}): {count} successes."
    rule: "page:reactions#manoeuvres"
  rolled.damage:
    one: "{who} rolls damage ({faces}): {count} success."
    other: "{who} rolls damage ({faces}): {count} successes."
    rule: "page:combat#damage"
  rolled.cure:
    one: "{who} rolls {pool} to fight it off ({faces}): {count} success."
    other: "{who} rolls {pool} to fight it off ({faces}): {count} successes."
    rule: "page:health#conditions"
  rolled.ongoing:
    one: "Lasting damage is rolled against {who} ({faces}): {count} success."
    other: "Lasting damage is rolled against {who} ({faces}): {count} successes."
    rule: "page:health#conditions"
  rolled.reroll:
    one: "{who} rerolls a die with Will ({faces}): {count} success in all."
    other: "{who} rerolls a die with Will ({faces}): {count} successes in all."
    rule: "page:health#will"
  rolled.nothing: {text: "{who} has no dice to roll.", rule: "page:combat#dice"}
  rolled.lucky: {text: "The chance dice ({faces}) set the added effect off.", rule: "page:combat#dice"}
  rolled.unlucky: {text: "The chance dice ({faces}) bring no added effect.", rule: "page:combat#dice"}
  judged.hit: {text: "On target: {count} against {needed} needed.", rule: "page:combat#accuracy"}
  judged.critical: {text: "A critical hit: {count} against {needed} needed!", rule: "page:combat#accuracy"}
  judged.miss: {text: "A miss: {count} against {needed} needed.", rule: "page:combat#accuracy"}
  judged.works: {text: "It works: {count} against {needed} needed.", rule: "page:combat#accuracy"}
  judged.fails: {text: "It fails: {count} against {needed} needed.", rule: "page:combat#accuracy"}
  judged.evade-won:
    text: "{who} gets clear: {count} against the attack's {needed}."
    rule: "page:reactions#manoeuvres"
  judged.evade-lost:
    text: "{who} is too slow: {count} against the attack's {needed}."
    rule: "page:reactions#manoeuvres"
  judged.clash-won:
    text: "{who} meets the attack head on: {count} against its {needed}."
    rule: "page:reactions#manoeuvres"
  judged.clash-lost:
    text: "{who} is overpowered: {count} against the attack's {needed}."
    rule: "page:reactions#manoeuvres"
  damage-pooled.defence:
    text: "Damage dice against {target}: attribute {attack} + power {power} − Defence {defence}."
    rule: "page:combat#damage"
  damage-pooled.special-defence:
    text: "Damage dice against {target}: attribute {attack} + power {power} − Special Defence {defence}."
    rule: "page:combat#damage"

  hp-changed.hit: {text: "{who} takes {amount} damage and has {hp} HP left.", rule: "page:combat#damage"}
  hp-changed.clash:
    text: "{who} takes {amount} damage in the clash and has {hp} HP left."
    rule: "page:reactions#manoeuvres"
  hp-changed.condition:
    text: "{status}: {who} takes {amount} damage and has {hp} HP left."
    rule: "page:health#conditions"
  hp-changed.field:
    text: "{status}: {who} takes {amount} damage and has {hp} HP left."
    rule: "page:battlefield#weather"
    formats: {status: field}
  hp-changed.none: {text: "{who} takes no damage.", rule: "page:combat#damage"}
  hp-changed.healed: {text: "{who} regains {amount} HP and has {hp}.", rule: "page:health#healing"}
  stat-changed.shifted: {text: "{who}: {stat} {change}, now {value}.", rule: "page:combat#changes"}
  stat-changed.ability:
    text: "{status}: {who} has {stat} {change} while it lasts, now {value}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  stat-changed.no-stacking:
    text: "{who}: {stat} stays at {value}, as changes do not stack."
    rule: "page:combat#changes"
  stat-changed.reset: {text: "{who}: {stat} goes back to {value}.", rule: "page:raids#stances"}
  condition-changed.gained: {text: "{who} gains a condition: {condition}.", rule: "page:health#conditions"}
  condition-changed.starts: {text: "{who} starts with a condition: {condition}.", rule: "page:health#conditions"}
  condition-changed.ended: {text: "{who} no longer has this condition: {condition}.", rule: "page:health#conditions"}
  condition-changed.spared:
    text: "The type of {who} makes it immune to a condition: {condition}."
    rule: "page:health#conditions"
  condition-changed.kept: {text: "{who} already has a condition: {condition}.", rule: "page:health#conditions"}
  condition-changed.skips: {text: "{condition}: {who} loses this action.", rule: "page:health#conditions"}
  condition-changed.broken:
    text: "{condition}: {who} breaks free with one of its moves."
    rule: "page:health#conditions"
  condition-changed.resisted: {text: "{condition}: {who} ignores it for this round.", rule: "page:health#conditions"}
  condition-changed.grips: {text: "{condition}: {who} suffers from it in this round.", rule: "page:health#conditions"}
  cure-tried:
    text: "{condition}: {who} has {count} of the {needed} successes that end it."
    rule: "page:health#conditions"
  field-changed.began: {text: "On the battlefield: {field}.", rule: "page:battlefield#weather"}
  field-changed.ended: {text: "Gone from the battlefield: {field}.", rule: "page:battlefield#weather"}
  field-changed.stays: {text: "{field}: ordinary weather cannot replace it.", rule: "page:battlefield#weather"}
  thwarted.condition: {text: "{status}: this has no effect on {who}.", rule: "page:health#conditions"}
  thwarted.field:
    text: "{status}: this has no effect on {who}."
    rule: "page:battlefield#weather"
    formats: {status: field}
  types-changed: {text: "{who} is now of type {types}.", rule: "page:health#types"}
  will-spent.cost: {text: "{who} pays {count} Will and has {will} left.", rule: "page:health#will"}
  will-spent.pain: {text: "{who} spends Will to ignore a point of pain, and has {will} left.", rule: "page:health#will"}
  will-spent.reroll: {text: "{who} spends Will on this round's rerolls, and has {will} left.", rule: "page:health#will"}
  will-spent.success: {text: "{who} spends Will on a sure success, and has {will} left.", rule: "page:health#will"}
  screen-changed.raised:
    one: "{who} takes {amount} less {category} damage for {count} round."
    other: "{who} takes {amount} less {category} damage for {count} rounds."
    rule: "page:combat#damage"
  screen-changed.ended: {text: "{who} loses its screen against {category} damage.", rule: "page:combat#damage"}

  noted.passed: {text: "{who} takes no more turns this round.", rule: "page:combat#rounds"}
  noted.turn-owed: {text: "{who} gave up this rotation's turn for a Low Priority move.", rule: "ruling:low-priority-turn"}
  noted.fainted: {text: "{who} faints.", rule: "page:combat#damage"}
  noted.reaction: {text: "{who} reacts with {move}.", rule: "page:reactions#steps"}
  noted.low-priority: {text: "{who} strikes back with {move}, which nobody may answer.", rule: "keyword:low-priority"}
  noted.rolled-early:
    text: "{who} rolls now, ahead of the Priority move, and keeps the successes for the attack."
    rule: "keyword:reaction"
  noted.wasted: {text: "{move} comes to nothing for {who}.", rule: "page:reactions#steps"}
  noted.needless: {text: "{who} has nothing to roll against, and the action is lost.", rule: "ruling:early-call"}
  noted.immune: {text: "{who} is immune to {move}.", rule: "page:health#types"}
  noted.guarded: {text: "{move} now guards {who}.", rule: "ruling:guards"}
  noted.warded: {text: "{move} keeps the Support move off {who}.", rule: "ruling:guards"}
  noted.reflected: {text: "{move} sends the Support move back from {who}.", rule: "ruling:guards"}
  noted.shield-ignored: {text: "{move} slips past the Shield around {who}.", rule: "ruling:guards"}
  noted.borrows: {text: "{who} calls on {move}.", rule: "ruling:borrowed-moves"}
  noted.learns: {text: "{who} learns {move} for this battle.", rule: "ruling:borrowed-moves"}
  noted.transforms: {text: "{who} becomes a copy of its target.", rule: "ruling:borrowed-moves"}
  noted.endured: {text: "{who} hangs on, thanks to {move}.", rule: "ruling:guards"}
  noted.backlash: {text: "{who} pays for running into {move}.", rule: "ruling:guards"}
  noted.luring: {text: "{move} turns the foes' eyes on {who}.", rule: "ruling:drawing-attacks"}
  noted.drawn: {text: "{move} is drawn to {who}.", rule: "ruling:drawing-attacks"}
  noted.blank-form:
    text: "The sheet of {who} gives this form no types or attributes, so none change. The GM can set them."
    rule: "ruling:forms"
  noted.joins: {text: "{who} joins the battle.", rule: "page:trainers#joining"}
  noted.joins-bench: {text: "{who} joins the bench.", rule: "page:trainers#joining"}
  noted.leaves: {text: "{who} leaves the battle.", rule: "page:trainers#joining"}
  noted.not-replaced: {text: "Nobody takes the place of {who}.", rule: "page:trainers#replacing"}
  noted.must-wait: {text: "{who} cannot act until the next round.", rule: "page:trainers#switching"}
  noted.called-back: {text: "{who} turns back to the bench.", rule: "page:trainers#switching"}
  noted.no-reserve: {text: "{who} stays, with nobody on the bench to take over.", rule: "page:trainers#switching"}
  noted.sides-swapped: {text: "{who} makes the two sides exchange all that lies on them.", rule: "ruling:side-effects"}
  switched.switched: {text: "{who} goes to the bench, and {target} comes in.", rule: "page:trainers#switching"}
  switched.replaced: {text: "{target} comes in for {who}.", rule: "page:trainers#replacing"}
  item-used: {text: "{item}: the trainer of {who} uses it on {target}.", formats: {item: item}, rule: "page:trainers#action"}
  noted.item-idle: {text: "It does nothing for {who}.", rule: "page:trainers#action"}
  began.trainers: {text: "Round {number} is over. Each trainer may act.", rule: "page:trainers#action"}
  refused.nobody-in: Each side needs a Pokémon that has HP left and does not start on the bench.
  refused.side-full: "A side cannot have more than {count} Pokémon, counting its bench."
  refused.cannot-enter: {text: "{who} is in the battle already, or has fainted.", rule: "page:trainers#joining"}
  refused.boss-stays: {text: A raid boss cannot leave., rule: "ruling:sending-away"}
  refused.not-in-reserve:
    text: "{target} cannot take the place of {who}. That takes a Pokémon of the same trainer, on the bench and with HP left."
    rule: "page:trainers#switching"
  refused.replace-first: {text: "First send in a Pokémon for {who}, or choose to send none.", rule: "page:trainers#replacing"}
  refused.just-arrived: {text: "{who} has just come in, and cannot act until the next round.", rule: "page:trainers#switching"}
  refused.not-trainers-time:
    text: "The trainer of {who} acts as a round ends, and only if the sheet has a trainer, a bag or a bench."
    rule: "page:trainers#action"
  refused.trainer-has-acted: {text: "The trainer of {who} has already acted in this round.", rule: "page:trainers#action"}
  refused.not-usable: {text: "{item}: a trainer can only use a medicine or a berry.", formats: {item: item}, rule: "page:trainers#action"}
  refused.not-in-bag: {text: "{item}: the trainer of {who} has none left.", formats: {item: item}, rule: "page:trainers#action"}
  refused.not-a-patient: {text: "{target} is out of reach for the trainer of {who}.", rule: "page:trainers#action"}
  noted.sent-away: {text: "{who} is sent out of the battle.", rule: "ruling:sending-away"}
  noted.stays: {text: "{who} is the last of its side, and stays.", rule: "ruling:sending-away"}
  noted.encore-over: {text: "{who} may choose its moves freely again.", rule: "move:encore"}
  noted.died: {text: "{who} has taken as much lethal damage as it has HP.", rule: "page:health#lethal"}
  noted.out-of-will: {text: "{who} has no Will left.", rule: "page:health#will"}
  noted.recoil: {text: "{who} is hurt by the recoil.", rule: "page:special-moves#recoil"}
  noted.crash: {text: "{who} misses, and crashes.", rule: "page:special-moves#recoil"}
  noted.gives-all: {text: "{who} puts all its strength into the move.", rule: "page:special-moves#fainting"}
  noted.taken-along: {text: "{who} falls with its target.", rule: "page:special-moves#fainting"}
  noted.charge-lost: {text: "{who} loses its charge.", rule: "page:special-moves#charge"}
  noted.arrives: {text: "{move}, which {who} used earlier, lands now.", rule: "page:special-moves#charge"}
  noted.rampage-over: {text: "The rampage of {who} is over.", rule: "page:special-moves#rampage"}
  noted.no-effect: {text: "{move} has nothing to change just now.", rule: "page:special-moves#by-hand"}
  noted.declined: {text: "{who} takes no stance.", rule: "page:raids#stances"}
  noted.nothing-to-reset: {text: "{who} has no such change to undo.", rule: "page:raids#stances"}
  noted.spreads: {text: "From now on {who} may aim any damaging move at every raider.", rule: "stance:aggressive"}
  gm-asked: {text: "The GM plays part of {move} by hand, for {who}.", rule: "page:special-moves#by-hand"}
  left-to-gm: {text: "The GM applies the core book's rules for the rest of {move}: {tags}.", rule: "page:combat#gm"}

  adjusted.past-breakpoint:
    text: "The move has already set off a Breakpoint, so {who} takes no more damage from it."
    rule: "ruling:last-phase"
  breakpoint-reached.exact: {text: "Breakpoint at {hp} HP! {who} may take a stance.", rule: "page:raids#breakpoints"}
  breakpoint-reached.overflow:
    text: "Breakpoint at {hp} HP! The remaining {ignored} damage is lost, and {who} may take a stance."
    rule: "page:raids#breakpoints"
  stance-taken: {text: "{who} takes the {stance}!", rule: "page:raids#stances"}
  form-taken: {text: "{who} takes its {form} form.", rule: "ruling:forms"}
  form-taken.new-types: {text: "{who} takes its {form} form, of type {types}.", rule: "ruling:forms"}

  overridden.corrected: {text: "The GM corrects the sheet of {who}.", rule: "page:combat#gm"}
  overridden.round: {text: "The GM makes this round {value}.", rule: "page:combat#gm"}
  overridden.turn: {text: "The GM gives the turn to {who}.", rule: "page:combat#gm"}
  overridden.phase: {text: "The GM makes this phase {value}.", rule: "page:combat#gm"}
  overridden.stances-due: {text: "The GM sets the stances that the boss may take to {value}.", rule: "page:combat#gm"}
  overridden.health: {text: "The GM sets the HP of {who} to {value}.", rule: "page:combat#gm"}
  overridden.actions: {text: "The GM sets the actions spent by {who} to {value}.", rule: "page:combat#gm"}
  overridden.will: {text: "The GM sets the Will of {who} to {value}.", rule: "page:combat#gm"}
  overridden.fields: {text: "The GM sets what is on the battlefield: {fields}.", rule: "page:combat#gm"}
  overridden.no-fields: {text: "The GM clears the battlefield.", rule: "page:combat#gm"}
  overridden.pain: {text: "The GM sets the pain penalty of {who} to {value}.", rule: "page:combat#gm"}
  overridden.stat: {text: "The GM sets {stat} to {value} for {who}.", rule: "page:combat#gm"}
  overridden.change:
    text: "The GM sets the change in {stat} to {value} for {who}."
    rule: "page:combat#gm"
    formats: {value: signed}
  overridden.conditions: {text: "The GM sets the conditions of {who}: {conditions}.", rule: "page:combat#gm"}
  overridden.cured: {text: "The GM lifts every condition from {who}.", rule: "page:combat#gm"}
  overridden.screens: {text: "The GM sets the rounds left on the screens of {who} to {value}.", rule: "page:combat#gm"}

  roll.how-many.successes: {text: "How many successes?", note: Asked of a player who has rolled real dice.}
  roll.initiative: {text: "Roll {count}d{sides} for the initiative of {who}.", rule: "page:combat#rounds"}
  roll.accuracy: {text: "Roll {count}d{sides} for the accuracy of {who}.", rule: "page:combat#accuracy"}
  roll.evade: {text: "Roll {count}d{sides} for {who} to evade.", rule: "page:reactions#manoeuvres"}
  roll.clash: {text: "Roll {count}d{sides} for {who} to clash.", rule: "page:reactions#manoeuvres"}
  roll.damage: {text: "Roll {count}d{sides} for the damage that {who} deals.", rule: "page:combat#damage"}
  roll.chance: {text: "Roll {count}d{sides} as chance dice for the added effect of {who}.", rule: "page:combat#dice"}
  roll.against.target: {text: "The target is {target}.", note: Follows a request for dice.}
  roll.against.recoil: "It is the recoil, which hurts {target}."
  roll.against.gives: "At stake for {target}: {status}."
  roll.against.condition: "{status}: the target is {target}."
  roll.against.field: {text: "{status}: the target is {target}.", formats: {status: field}}
  roll.against.ability: {text: "{status}: the target is {target}.", formats: {status: ability}}
  roll.against.item: {text: "{status}: the target is {target}.", formats: {status: item}}
  roll.cure: {text: "Roll {count}d{sides} for {who} to fight it off.", rule: "page:health#conditions"}
  roll.ongoing: {text: "Roll {count}d{sides} for the lasting damage to {who}.", rule: "page:health#conditions"}
  roll.reroll: {text: "Roll {count}d{sides} for the reroll of {who}.", rule: "page:health#will"}
  roll.power: {text: "Roll {count}d{sides} for the power of the move that {who} uses.", rule: "page:combat#damage"}
  roll.own-move:
    text: "Roll {count}d{sides} for the move that {who} makes, of those that it could, in English alphabetical order."
    rule: "ruling:borrowed-moves"
  roll.type: {text: "Roll {count}d{sides} for the new type of {who}.", rule: "move:conversion"}
  roll.instead: {text: "Roll {count}d{sides} for whether the move of {who} does damage: on a 1, it does.", rule: "move:present"}
  roll.random-foe:
    text: "Roll {count}d{sides} for the foe that {who} hits, counted in initiative order."
    rule: "page:combat#targets"

  refused.two-sides-needed: {text: "A battle needs a Pokémon on each side.", rule: "page:combat#rounds"}
  refused.same-id: {text: "Two Pokémon have the id “{id}”. Give each its own.", rule: "page:combat#rounds"}
  refused.unknown-fighter: {text: "Nobody in this battle has the id “{id}”.", rule: "page:combat#rounds"}
  refused.unknown-move:
    text: "Neither the book nor this Pokémon has a move with the id “{id}”."
    rule: "page:combat#rounds"
  refused.unknown-manoeuvre: {text: "The book has no manoeuvre with the id “{id}”.", rule: "page:reactions#manoeuvres"}
  refused.unknown-stance: {text: "The book has no stance with the id “{id}”.", rule: "page:raids#stances"}
  refused.one-thing-a-step:
    text: "A step must do exactly one thing, such as a move, a manoeuvre, a roll, a hit or a stance."
    rule: "page:reactions#steps"
  refused.stray-key: {text: "“{key}” does not go with “{kind}” in one step.", rule: "page:reactions#steps"}
  refused.who-needed: {text: "Say who takes this step.", rule: "page:reactions#steps"}
  refused.patient-needed: {text: "Say which Pokémon is hit or healed.", rule: "page:combat#gm"}
  refused.battle-over: {text: "The battle is over.", rule: "page:combat#damage"}
  refused.out: {text: "{who} is out of the battle.", rule: "page:combat#damage"}
  refused.initiative-too-late: {text: "Initiative is rolled once, before anyone acts.", rule: "page:combat#rounds"}
  refused.out-of-turn:
    text: "It is the turn of {turn}. Only Priority or a Reaction lets {who} act now."
    rule: "page:combat#rounds"
  refused.turn-spent: {text: "{who} has no turn left in this rotation to spend on Priority.", rule: "keyword:priority"}
  refused.no-actions-left:
    text: "{who} has spent all of this round's actions, of which there are {count}."
    rule: "page:combat#rounds"
  refused.move-used: {text: "{who} has already used {move} this round.", rule: "page:combat#rounds"}
  refused.switcher-used:
    text: "{who} cannot use {move}: its trainer has had a Switcher move this round."
    rule: "page:trainers#switching"
  refused.not-learnt: {text: "{who} does not know {move}.", rule: "page:combat#rounds"}
  refused.above-rank: {text: "{move} is above the rank of {who}, so only a stance allows it.", rule: "stance:confident"}
  refused.encore: {text: "{who} is under an Encore, and must repeat its moves in order or pass.", rule: "move:encore"}
  refused.no-target: {text: "There is nobody to aim {move} at.", rule: "page:combat#targets"}
  refused.target-needed: {text: "Choose a target for {move}.", rule: "page:combat#targets"}
  refused.wrong-target: {text: "{move} cannot be aimed at {who}.", rule: "page:combat#targets"}
  refused.out-of-reach:
    one: "The rank of {who} allows only {count} target."
    other: "The rank of {who} allows only {count} targets."
    rule: "page:combat#targets"
  refused.cannot-spread:
    text: "{who} cannot aim this at every foe. That takes a boss's stance and a damaging move."
    rule: "stance:aggressive"
  refused.no-attack: {text: "No attack has been declared. A manoeuvre or a Low Priority move can only answer one.", rule: "page:reactions#steps"}
  refused.attack-in-progress: {text: "Finish the attack by {who} first.", rule: "page:reactions#steps"}
  refused.accuracy-first: {text: "{who} has yet to roll accuracy.", rule: "page:reactions#steps"}
  refused.accuracy-rolled: {text: "{who} has already rolled accuracy.", rule: "page:reactions#steps"}
  refused.locked-in: {text: "{who} has rolled accuracy, and is locked into {move}.", rule: "page:reactions#steps"}
  refused.cannot-change:
    text: "{move} is not an attack that could have been declared at that moment."
    rule: "ruling:change-of-mind"
  refused.not-a-reaction:
    text: "{move} is not a Reaction and has no Priority or Low Priority, so it must wait for its user's turn."
    rule: "keyword:reaction"
  refused.not-targeted: {text: "{who} is not a target of this attack.", rule: "page:reactions#steps"}
  refused.already-answered: {text: "{who} has already answered this attack.", rule: "page:reactions#steps"}
  refused.too-slow:
    text: "{move} cannot cut in on {other}. That takes a higher Priority, and nothing is quicker than a Reaction."
    rule: "ruling:cutting-in"
  refused.answers-attacker: {text: "{move} must be aimed at the attacker.", rule: "keyword:low-priority"}
  refused.already-missed: {text: "{move} has missed already.", rule: "ruling:early-call"}
  refused.boss-cannot-evade: {text: "A raid boss cannot evade.", rule: "page:raids#stars"}
  refused.boss-cannot-clash: {text: "A raid boss cannot clash.", rule: "page:raids#stars"}
  refused.no-evade-left: {text: "{who} cannot evade again this round.", rule: "page:reactions#manoeuvres"}
  refused.no-clash-left: {text: "{who} cannot clash again this round.", rule: "page:reactions#manoeuvres"}
  refused.cannot-evade: {text: "{move} cannot be evaded.", rule: "page:reactions#manoeuvres"}
  refused.cannot-clash:
    text: "{move} does no damage, so there is nothing to clash with."
    rule: "ruling:clashing-move"
  refused.nothing-to-clash-with:
    text: "{who} has no unused {category} move to clash with."
    rule: "ruling:clashing-move"
  refused.needs-first-round: {text: "{move} works only in the first round.", rule: "page:combat#rounds"}
  refused.needs-not-final-stage:
    text: "{move} does not work for a Pokémon at its final stage."
    rule: "page:combat#rounds"
  refused.needs-target-that-moved: {text: "{move} needs a target that has used a move this round.", rule: "move:encore"}
  refused.needs-declared-attack:
    text: "{move} needs a target that has just declared a damaging move."
    rule: "ruling:cutting-in"
  refused.needs-rolled-attack:
    text: "{move} needs a target that has just rolled accuracy for a damaging move."
    rule: "ruling:cutting-in"
  refused.needs-contact: {text: "{move} answers only a Physical move that is not ranged.", rule: "keyword:low-priority"}
  refused.no-breakpoint:
    text: "{who} gets one stance for each Breakpoint, and none is due."
    rule: "page:raids#stances"
  refused.stance-needs-move: {text: "Choose the move that goes with the {stance}.", rule: "stance:confident"}
  refused.stance-has-no-move: {text: "The {stance} comes with no move.", rule: "page:raids#stances"}
  refused.stance-has-no-form:
    text: "The {stance} gives no form, so it takes no changes or types."
    rule: "ruling:forms"
  refused.not-a-stat-move:
    text: "{move} is not a Support move that raises or lowers attributes or traits."
    rule: "stance:confident"
  refused.no-combat-tables:
    text: "This book lacks the tables of full combat. Ask for basic combat, or copy them from the bundled book."
    rule: "page:combat#gm"
  refused.unknown-rank: {text: "The book has no rank with the id “{id}”.", rule: "page:battlefield#ranks"}
  refused.unknown-field:
    text: "This battle cannot have “{id}”. That takes full combat, and a field with that id."
    rule: "page:battlefield#weather"
  refused.barred-by-condition: {text: "{status}: {who} cannot do this.", rule: "page:health#conditions"}
  refused.barred-by-field:
    text: "{status}: {who} cannot do this."
    rule: "page:battlefield#terrain"
    formats: {status: field}
  refused.no-cure:
    text: "{condition}: {who} does not have it, or cannot end it by trying."
    rule: "page:health#conditions"
  refused.no-will: {text: "{who} has too little Will.", rule: "page:health#will"}
  refused.not-for-will: {text: "Will cannot be spent on that in this battle.", rule: "page:health#will"}
  refused.will-wasted: {text: "That Will would buy {who} nothing now.", rule: "page:health#will"}
  refused.needs-unmet: {text: "{move} does not work just now. Its card says when it does.", rule: "page:combat#rounds"}
  refused.rampaging:
    text: "{who} is on a rampage, and can only go on with {move} or pass."
    rule: "page:special-moves#rampage"
  refused.unclashable: {text: "{move} cannot be clashed with.", rule: "page:reactions#no-answer"}

  # What the GM does by hand, on cards too.
  noted.joins-in: "{who} spends an action to join in {move}."
  refused.cannot-join-in: "{who} cannot join in {move}. It takes an ally with an action to spend, and only so many."
  refused.type-unfit: "For {move}, choose a type that resists the last move to damage its user."
  gm.see-text: Apply the rest of the move as its text says.
  gm.switch-out: Take the user out of the battle, and send in another Pokémon if its trainer has one.
  gm.ability-copied: >-
    Give the user the target's Ability, unless it is Flower Gift, Illusion, Imposter, Plot Device, Stance Change or
    Wonder Guard.
  gm.ability-given: Give the target the user's Ability in place of its own.
  gm.ability-insomnia: Give the target the Ability Insomnia in place of its own, for this scene.
  gm.ability-lost: Ignore the target's Ability for this scene.
  gm.ability-lost-if-hit: >-
    If the target has done damage this round, ignore its Ability for this scene. Comatose, Multitype, RKS System and
    Abilities that change its form stay.
  gm.ability-simple: Give the target the Ability Simple in place of its own.
  gm.ability-swapped: >-
    Exchange the Abilities of the user and the target, unless one is Flower Gift, Illusion, Imposter, Plot Device,
    Stance Change or Wonder Guard.
  gm.add-weight: >-
    A sheet has no weight, so no dice were added for it. Roll any that the move's card gives and deal that damage, and
    put the weight on the sheet for next time.
  gm.allies-join: Let up to 3 allies each spend an action to join in, and roll 2 more damage dice for each.
  gm.any-move: Choose the move that this stands for, and play that one instead.
  gm.bar-all-items: Let nobody use any item, held or not, for 4 rounds.
  gm.bar-items: Let no item work for the target, whether it holds it or its trainer uses it.
  gm.bide: >-
    Count no damage now. Once the user has taken 2 hits, let it use the move again, with as many damage dice as its
    Strength plus double the damage of those hits.
  gm.burn-berries: Take away any Berry that a target holds.
  gm.carry-target: >-
    Allow it only if the user is strong enough to lift the target, and let the target take no action until it is
    dropped.
  gm.catch-leaving: >-
    Against a target that is fleeing or being switched out, allow it as a Priority 1 move and roll 2 more damage dice.
  gm.change-form: Let the user change to its other form, if it has one and wants to.
  gm.choose-power-and-type: Choose the move's power, type and pools, and work out its damage with those.
  gm.choose-type: Choose the move's type, and correct its damage for the target's weaknesses and resistances.
  gm.clear-hazards: End all entry hazards, such as Spikes, on both sides.
  gm.clear-own-hazards: End all entry hazards, such as Spikes, on the user's side.
  gm.copy-last-attack: Have the user make the target's latest damaging move, as part of this action.
  gm.copy-last-move: Have the user make the target's latest move, with that move's pools, as part of this action.
  gm.cover-ally: >-
    Give the ally cover from ranged attacks, as much as the user's size allows, and turn close attacks towards the user.
  gm.curse-cost: Roll a damage die against the user for every 2 of its HP, with no defence.
  gm.decoy: >-
    Stand a decoy of 2 HP, with the user's defences, in its place. Only damaging moves affect the decoy, and the user
    returns when it breaks.
  gm.drain-one: Pick one target, and heal the user by half the damage that it took, rounded down.
  gm.drop-item: Take away the item that the target holds.
  gm.eat-berry: If the target holds a Berry, take it away and give its effect to the user.
  gm.eat-own-berry: Allow it only if the user holds a Berry. Use the Berry up, and give the user its effect.
  gm.effect-of-place: Add the effect that the core book gives for these surroundings (page 432).
  gm.give-item: If the target holds nothing, move the user's held item to it.
  gm.halve-weight: Count the user as half its weight for this scene.
  gm.hangry: If the user is in its Hangry form, work out the damage as for a Dark move.
  gm.hazard-poison: From now on, poison each foe that joins the battle. Roll 1 chance die to make it bad poison.
  gm.hazard-rocks: From now on, take 1 HP from each foe that joins the battle. A second use adds nothing.
  gm.hazard-spikes: >-
    From now on, take 1 HP from each foe that joins the battle, unless it is Flying or has Levitate. A second use adds
    nothing.
  gm.hazard-web: From now on, take 1 Dexterity from each foe that joins the battle, unless it is Flying or has Levitate.
  gm.help-another: >-
    Roll a fitting pool as chance dice. If that works, give the ally's action 1 more die; help can add 6 at most.
  gm.ignore-evasion-changes: Count none of the changes to the target's Defence or Evasion against this move.
  gm.ignore-redirection: Let it hit the foe that the user chose, even if a move or an Ability would draw it elsewhere.
  gm.insight-defends: For 4 rounds, work out everyone's Defence and Special Defence from Insight.
  gm.judgment: Let the user pick the move's type. Choose its power and any further effects yourself.
  gm.keep-accuracy: From now on, let no foe lower the user's Accuracy, and count no change to Evasion against it.
  gm.last-hit-harder: If this is the last hit of the series, roll 1 more damage die for it.
  gm.lasting-wound: Let nothing heal this damage for a day.
  gm.learn-for-good: Replace this move, for good, with one that the target has used.
  gm.learn-for-scene: Replace this move with the target's latest one, for this scene.
  gm.loyalty-rolls: >-
    As each round ends, have the target roll Loyalty or give up the fight. It needs 1 success, and 1 more each round.
  gm.lucky-chant: >-
    For this scene, let the user's side reroll 1 failed die of every roll, and count no hit on it as critical.
  gm.move-type-of-place: Work out the damage with the type that the core book gives for these surroundings (page 432).
  gm.must-have-eaten: Allow it only if the user has eaten something.
  gm.no-effect: Describe the splashing, and play on. The move is meant to have no effect.
  gm.not-below-user: Give back any damage that left the target with less HP than the user has.
  gm.once-an-hour: Allow it only once between rests of an hour.
  gm.one-type-only: Have the user name a type, and undo the damage to everyone who is not of it.
  gm.own-random-move: Pick one of the user's moves at random, and have it make that move as part of this action.
  gm.party-move: >-
    Pick a member of the user's party at random. Have the user make one of its moves, with this accuracy roll.
  gm.pass-pain: Move the user's pain penalty to the target, which cannot cancel that part with Will. No HP changes.
  gm.pass-raises: Give the newcomer the user's raised attributes, and let the user raise none again in this scene.
  gm.pay-trainer: After the battle, pay the user's trainer $20, or $50 if Amateur, $75 if Ace and $100 if Professional.
  gm.present: >-
    In place of its damage, roll a die: on an even number take 2 HP from the target, and on an odd one give it 2.
  gm.raise-random: Raise one of the user's attributes by 1, chosen at random, and undo the rise from any earlier use.
  gm.repeat-last-move: >-
    If a move of the target's has worked this round, have it make its latest one again, with this roll's successes.
  gm.resist-grapple: Let the target roll Strength or Dexterity, and free it if that matches the user's successes.
  gm.reuse-item: Give the user back an item that it has used up, at most 5 times for one item.
  gm.revive-ally: Bring one fainted ally into the battle, with all its HP and no ailment.
  gm.run-away: End the battle, unless a foe matches the user's successes with Dexterity + Athletic.
  gm.sing-together: If an ally uses the same move along with the user, roll 3 more damage dice for each of the two.
  gm.splash-damage: Let the user pick up to two other Pokémon, and roll 1 damage die against each.
  gm.stabilise: >-
    Take 1 success off the roll for each lethal damage that the fainted ally has. If it still works, stop the ally's
    hourly lethal damage.
  gm.steal-first: If it stole a rise of Strength or Defence, correct this hit's damage as though it had done so first.
  gm.steal-item: If the user holds nothing, move the target's held item to it.
  gm.swap-items: Exchange whatever items the user and the target hold.
  gm.swap-own-numbers: Exchange the user's Strength with its Defence, and its Special with its Special Defence.
  gm.swap-sides: Move each side's screens, entry hazards and other lasting effects to the other side.
  gm.target-has-item: Allow it only if the target holds an item, or its side has used one.
  gm.teleport: End a wild battle. In any other, have the user's trainer recall it.
  gm.throw-berry: Use up the user's held Berry, and apply what the core book gives for it (page 432).
  gm.throw-item: >-
    Take away the user's held item, and roll the further damage dice that the core book gives for it, 4 at most (page
    432).
  gm.transform: >-
    Give the user the attributes, changes, moves and Ability of a Pokémon that it can see, until it is recalled.
  gm.type-of-drive: If the user is a Genesect that holds a Drive, work out the damage with the Drive's type.
  gm.type-of-place: Set the user's type to one that suits the surroundings, for this scene.
  gm.type-random: Set the user's type to one chosen at random.
  gm.type-resisting: Set the user's type to one of its choice that resists the last move to damage it.
  gm.waste-berries: Use up each target's held Berry, with no effect.
  gm.weaker-with-item: If the user holds an item, count the damage with 2 dice fewer.

  adjusted.ability-dice:
    one: "{status}: the pool changes by {count} die."
    other: "{status}: the pool changes by {count} dice."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability, count: signed}
  adjusted.item-dice:
    one: "{status}: the pool changes by {count} die."
    other: "{status}: the pool changes by {count} dice."
    rule: "page:abilities-and-items#items"
    formats: {status: item, count: signed}
  adjusted.ability-damage:
    text: "{status}: the damage changes by {count}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability, count: signed}
  adjusted.item-damage:
    text: "{status}: the damage changes by {count}."
    rule: "page:abilities-and-items#items"
    formats: {status: item, count: signed}
  adjusted.condition-penalty:
    text: "{status}: the roll's penalty changes by {count}."
    rule: "page:health#conditions"
    formats: {count: signed}
  adjusted.field-penalty:
    text: "{status}: the roll's penalty changes by {count}."
    rule: "page:battlefield#weather"
    formats: {status: field, count: signed}
  adjusted.ability-penalty:
    text: "{status}: the roll's penalty changes by {count}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability, count: signed}
  adjusted.item-penalty:
    text: "{status}: the roll's penalty changes by {count}."
    rule: "page:abilities-and-items#items"
    formats: {status: item, count: signed}
  adjusted.condition-limit:
    text: "{status}: the damage to {who} is held to {count}."
    rule: "page:health#conditions"
  adjusted.field-limit:
    text: "{status}: the damage to {who} is held to {count}."
    rule: "page:battlefield#weather"
    formats: {status: field}
  adjusted.ability-limit:
    text: "{status}: the damage to {who} is held to {count}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  adjusted.item-limit:
    text: "{status}: the damage to {who} is held to {count}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  thwarted.ability:
    text: "{status}: this has no effect on {who}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  thwarted.item:
    text: "{status}: this has no effect on {who}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  refused.barred-by-ability:
    text: "{status}: {who} cannot do this."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  refused.barred-by-item:
    text: "{status}: {who} cannot do this."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  triggered.condition:
    text: "{status}: this comes into play for {who}."
    rule: "page:health#conditions"
  triggered.field:
    text: "{status}: this comes into play for {who}."
    rule: "page:battlefield#weather"
    formats: {status: field}
  triggered.ability:
    text: "{status}: this comes into play for {who}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  triggered.item:
    text: "{status}: this comes into play for {who}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  spread:
    text: "{status}: this ability of {who} now bears on {targets}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  reminded.condition:
    text: "{status}: the GM now plays this by hand, for {who}."
    rule: "page:health#conditions"
  reminded.field:
    text: "{status}: the GM now plays this by hand, for {who}."
    rule: "page:battlefield#weather"
    formats: {status: field}
  reminded.ability:
    text: "{status}: the GM now plays this by hand, for {who}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  reminded.item:
    text: "{status}: the GM now plays this by hand, for {who}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  trait-changed.ability:
    text: "{who} now has the ability {status}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  trait-changed.no-ability:
    text: "{who} loses the ability {status}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  trait-changed.item:
    text: "{who} now holds an item: {status}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  trait-changed.no-item:
    text: "{who} no longer holds its item: {status}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  reshaped.ability-type:
    text: "{status}: {move} becomes a move of type {types}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  reshaped.ability-priority:
    text: "{status}: the Priority of {move} changes by {change}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  reshaped.ability-tags:
    text: "{status}: {move} gains: {tags}."
    rule: "page:abilities-and-items#abilities"
    formats: {status: ability}
  reshaped.item-type:
    text: "{status}: {move} becomes a move of type {types}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  reshaped.item-priority:
    text: "{status}: the Priority of {move} changes by {change}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  reshaped.item-tags:
    text: "{status}: {move} gains: {tags}."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  trait-changed.spent:
    text: "{status}: {who} has used it up."
    rule: "page:abilities-and-items#items"
    formats: {status: item}
  refused.unknown-ability:
    text: The book has no ability with the id “{id}”.
    rule: "page:abilities-and-items#abilities"
  refused.unknown-item:
    text: The book has no item with the id “{id}”.
    rule: "page:abilities-and-items#items"
  roll.one-of:
    text: Roll {count}d{sides} for which condition {who} gives.
    rule: "page:abilities-and-items#abilities"
  adjusted.will-withheld:
    text: "{who} is held to half its Will, and has {count}."
    rule: "page:health#will"
  adjusted.will-returned:
    text: "{who} is no longer held to half its Will, and has {count}."
    rule: "page:health#will"

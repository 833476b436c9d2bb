where: Edition 3.0 only, which calls Priority a Reaction, Low Priority a Late Reaction, and a 2.0 Reaction Guarding
page: run/pokerole/
formats: {who: actor, turn: actor, targets: actor, move: move, other: move}
phrases:
  pokerole-log.move-used.aside:
    text: "{who} uses {move} as a Reaction against {targets} (action {action})."
    rule: "keyword:priority"
  pokerole-log.move-used.aside-support: {text: "{who} uses {move} as a Reaction (action {action}).", rule: "keyword:priority"}
  pokerole-log.move-used.low-priority:
    text: "{who} waits for the blow, with {move} ready as a Late Reaction (action {action})."
    rule: "keyword:low-priority"
  pokerole-log.noted.rolled-early:
    text: "{who} rolls now, ahead of the Reaction, and keeps the successes for the attack."
    rule: "keyword:reaction"
  pokerole-log.refused.out-of-turn: {text: "It is the turn of {turn}, so {who} can only react.", rule: "page:combat#rounds"}
  pokerole-log.refused.not-a-reaction:
    text: "{move} is neither a Reaction nor a Late Reaction, so it must wait for its user's turn."
    rule: "keyword:priority"
  pokerole-log.refused.too-slow:
    text: "{move} cannot answer {other}. That takes a higher Reaction, and nothing is quicker than Guarding."
    rule: "ruling:cutting-in"
  pokerole-log.noted.turn-owed: {text: "{who} gave up this rotation's turn for a Late Reaction.", rule: "ruling:low-priority-turn"}
  pokerole-log.refused.no-attack:
    text: "No attack has been declared. A manoeuvre or a Late Reaction can only answer one."
    rule: "page:reactions#steps"
  pokerole-desk.mark.priority: "Reaction {level}"
  pokerole-desk.mark.low-priority: "Late Reaction {level}"
  pokerole-desk.mark.reaction: Guarding
  pokerole-log.reshaped.ability-priority:
    text: "{status}: the Reaction number of {move} changes by {change}."
    rule: "keyword:priority"
    formats: {status: ability, change: signed}
  pokerole-log.reshaped.item-priority:
    text: "{status}: the Reaction number of {move} changes by {change}."
    rule: "keyword:priority"
    formats: {status: item, change: signed}
  pokerole-desk.card.priority: Reaction
  pokerole-desk.card.low-priority: Late Reaction
  pokerole-desk.card.reaction: Guarding
  pokerole-sheet.priority: Reaction
  pokerole-sheet.low-priority: Late Reaction
  pokerole-sheet.reaction: Guarding
  pokerole-sheet.only-priority: Only against Reactions
  pokerole-effects.guard.only-priority: it softens only Reactions
  pokerole-effects.move.priority: is a Reaction
  pokerole-effects.modifier.priority: it is a Reaction, with {count} added to its number
  pokerole-effects.bars.priority: "{who} cannot use Reactions"
  foundry.folder.priority: Reactions
  foundry.folder.low-priority: Late Reactions

# yaml-language-server: $schema=../../schemas/pokerole-conditions.schema.json
- id: burn-1
  name: First-degree burn
  clauses: {gains: "{who} gets a first-degree burn", state: burnt to the first degree}
  summary: >-
    {each_round.damage} damage as each round ends, until rolls of {cure.pool} total {cure.successes} successes.
  ailment: true
  family: burn
  degree: 1
  spares: [fire]
  each_round: {damage: 1}
  cure: {pool: [dexterity, athletic], successes: 4}

- id: burn-2
  name: Second-degree burn
  clauses: {gains: "{who} gets a second-degree burn", state: burnt to the second degree}
  summary: >-
    {each_round.damage} lethal damage as each round ends, until rolls of {cure.pool} total {cure.successes} successes.
  ailment: true
  family: burn
  degree: 2
  spares: [fire]
  each_round: {damage: 2, lethal: true}
  cure: {pool: [dexterity, athletic], successes: 6}

- id: burn-3
  name: Third-degree burn
  clauses: {gains: "{who} gets a third-degree burn", state: burnt to the third degree}
  summary: >-
    {each_round.damage} lethal damage as each round ends, until rolls of {cure.pool} total {cure.successes} successes.
  ailment: true
  family: burn
  degree: 3
  spares: [fire]
  each_round: {damage: 3, lethal: true}
  cure: {pool: [dexterity, athletic], successes: 8}

- id: poisoned
  name: Poison
  clauses: {gains: "{who} is poisoned", state: poisoned}
  summary: "{each_round.damage} damage as each round ends, until it is treated."
  ailment: true
  family: poison
  degree: 1
  spares: [poison, steel]
  each_round: {damage: 1}

- id: badly-poisoned
  name: Bad poison
  clauses: {gains: "{who} is badly poisoned", state: badly poisoned}
  summary: "{each_round.damage} lethal damage as each round ends, until it is treated."
  ailment: true
  family: poison
  degree: 2
  spares: [poison, steel]
  each_round: {damage: 1, lethal: true}

- id: paralysed
  name: Paralysis
  clauses: {gains: "{who} is paralysed", state: paralysed}
  summary: Dexterity changes by {stats.dexterity}, until it is treated or a day has passed.
  ailment: true
  spares: [electric]
  stats: {dexterity: -2}

- id: frozen
  name: Freeze
  clauses: {gains: "{who} freezes", state: frozen}
  summary: >-
    Once a round, and in place of all else, it may attack its ice, which has {cure.successes} HP and {cure.defence}
    Defence. A move that Ice is weak to shatters it.
  ailment: true
  spares: [ice]
  bars: [actions]
  cure: {successes: 5, defence: 2, whole_round: true}
  broken_by: [fire, fighting, rock, steel]

- id: asleep
  name: Sleep
  clauses: {gains: "{who} falls asleep", state: asleep}
  summary: It can only try to wake, until rolls of {cure.pool} total {cure.successes} successes.
  ailment: true
  family: sleep
  degree: 1
  bars: [actions]
  cure: {pool: [insight], successes: 5}

- id: confused
  name: Confusion
  clauses: {gains: "{who} becomes confused", state: confused}
  summary: >-
    For {rounds} rounds, rolls lose {penalty} success and a failed action costs {fumble} HP. It is ignored in a round
    that begins with {resist.successes} successes of {resist.pool}.
  ailment: true
  rounds: 5
  penalty: 1
  fumble: 1
  resist: {pool: [insight], successes: 2}
  on_switch: ends

- id: flinched
  name: Flinch
  clauses: {gains: "{who} flinches", state: flinching}
  summary: It loses the action of its next turn, and cannot react until then.
  bars: [actions]
  skips_action: true

- id: in-love
  name: In love
  clauses: {gains: "{who} falls in love", state: in love}
  summary: >-
    It does half damage to its beloved's side, except in a round that begins with {resist.successes} successes of
    {resist.pool}.
  ailment: true
  halves_damage: true
  resist: {pool: [insight], successes: 2}
  on_switch: ends

- id: disabled
  name: Disabled
  clauses: {gains: "{who} has a move disabled", state: barred from a move}
  summary: For {rounds} rounds it cannot use the move that it had used last.
  rounds: 4
  bars: [last-move]

- id: blocked
  name: Blocked
  clauses: {gains: "{who} is blocked", state: blocked}
  summary: It cannot flee, be switched out or be sent away.
  bars: [leaving]

- id: held-in-jaws
  name: Held in jaws
  clauses: {gains: "{who} is caught in the jaws", state: held in jaws}
  summary: It is blocked until the Pokémon that bit it has left the battle.
  tied: true
  bars: [leaving]

- id: bound
  name: Bound
  clauses: {gains: "{who} is bound", state: bound}
  summary: It cannot leave, and takes {each_round.dice} damage dice as each of {rounds} rounds ends.
  family: binding
  degree: 1
  tied: true
  rounds: 4
  bars: [leaving]
  each_round: {dice: 2}

- id: bound-tightly
  name: Tightly bound
  clauses: {gains: "{who} is tightly bound", state: tightly bound}
  summary: It cannot leave, and takes {each_round.dice} damage dice as each of {rounds} rounds ends.
  family: binding
  degree: 2
  tied: true
  rounds: 4
  bars: [leaving]
  each_round: {dice: 3}

- id: seeded
  name: Seeded
  clauses: {gains: "{who} is seeded", state: seeded}
  summary: It takes {each_round.dice} damage die as each round ends, and whoever seeded it regains as much.
  spares: [grass]
  each_round: {dice: 1, drains: true}

- id: sapped
  name: Sapped
  clauses: {gains: "{who} is sapped", state: sapped}
  summary: It takes {each_round.dice} damage die as this round ends, and whoever sapped it regains as much.
  rounds: 1
  each_round: {dice: 1, drains: true}

- id: drenched
  name: Drenched in venom
  clauses: {gains: "{who} is drenched in venom", state: drenched in venom}
  summary: If it is poisoned later in this round, it loses 1 Strength, Dexterity and Special.
  rounds: 1
  effects: [{when: [gains-condition], if: {gained: [poison]}, stats: {strength: -1, dexterity: -1, special: -1}}]

- id: suppressed
  name: Ability suppressed
  clauses: {gains: "{who} has its ability suppressed", state: without the use of its ability}
  summary: Its ability does nothing for the rest of the battle.
  bars: [ability]
  on_switch: stays

- id: worried
  name: Worried
  clauses: {gains: "{who} grows worried", state: worried}
  summary: It has Insomnia in place of its own ability whenever it comes back into the battle.
  on_switch: stays
  effects: [{when: [enters], new_ability: insomnia}]

- id: lightened
  name: Lightened
  clauses: {gains: "{who} becomes lighter", state: lightened}
  summary: It weighs half as much for the rest of the battle.
  halves_weight: true
  on_switch: stays

- id: cursed
  name: Cursed
  clauses: {gains: "{who} is cursed", state: cursed}
  summary: All its rolls lose {penalty} success until the curse is lifted.
  every_roll: true
  penalty: 1
  on_switch: stays

- id: dazzled
  name: Dazzled
  clauses: {gains: "{who} is dazzled", state: dazzled}
  summary: The accuracy rolls of its moves lose 1 success.
  moves: [{categories: [physical, special, support], accuracy_penalty: 1}]

- id: nightmare
  name: Nightmare
  clauses: {gains: "{who} has a nightmare", state: having a nightmare}
  summary: It takes 1 damage as each round begins, for as long as it sleeps.
  effects: [{when: [round-begins], if: {user: [sleep]}, hurts: 1}]
  while: {user: [sleep]}

- id: drowsy
  name: Drowsy
  clauses: {gains: "{who} grows drowsy", state: drowsy}
  summary: It falls asleep as the next round begins.
  effects: [{when: [round-begins], cures: [drowsy], condition: asleep}]

- id: resting
  name: Resting
  clauses: {gains: "{who} lies down to rest", state: resting}
  summary: It sleeps through the rest of this round and all of the next.
  ailment: true
  family: sleep
  degree: 2
  rounds: 2
  bars: [actions]

- id: perishing
  name: Perishing
  clauses: {gains: "{who} begins to perish", state: perishing}
  summary: After {rounds} rounds it takes as much damage as it has HP.
  rounds: 3
  on_end: [{hurts: all-hp}]

- id: stunned
  name: Stunned
  clauses: {gains: "{who} is stunned", state: stunned}
  summary: It takes no action until the round ends.
  rounds: 1
  bars: [actions]

- id: exhausted
  name: Exhausted
  clauses: {gains: "{who} is exhausted", state: exhausted}
  summary: It has to recharge in the next round.
  rounds: 1
  on_end: [{condition: recharging}]

- id: recharging
  name: Recharging
  clauses: {gains: "{who} has to recharge", state: recharging}
  summary: It loses its first action of the round.
  bars: [actions]
  skips_action: true

- id: regenerating
  name: Regenerating
  clauses: {gains: "{who} begins to regenerate", state: regenerating}
  summary: It regains {each_round.heals} HP as each of {rounds} rounds ends.
  rounds: 4
  each_round: {heals: 1}

- id: dewy
  name: Covered in dew
  clauses: {gains: "{who} is covered in dew", state: covered in dew}
  summary: It regains {each_round.heals} HP as each of {rounds} rounds ends.
  rounds: 4
  each_round: {heals: 1}

- id: rooted
  name: Rooted
  clauses: {gains: "{who} takes root", state: rooted}
  summary: It cannot leave, and regains {each_round.heals} HP as each round ends.
  bars: [floating]
  always: [{unless: {target_ability: [run-away]}, bars: [leaving]}]
  each_round: {heals: 1}

- id: wishing
  name: Wishing
  clauses: {gains: "{who} is promised a wish", state: waiting for a wish}
  summary: It gets a Basic Heal as the next round begins.
  effects: [{when: [round-begins], cures: [wishing], heals: basic}]

- id: heal-blocked
  name: Healing blocked
  clauses: {gains: "{who} is barred from healing", state: barred from healing}
  summary: For {rounds} rounds it regains no HP.
  rounds: 4
  bars: [healing]
  on_switch: passes

- id: taunted
  name: Taunted
  clauses: {gains: "{who} is taunted", state: taunted}
  summary: For {rounds} rounds it can only use damaging moves and evade.
  rounds: 4
  bars: [support, clash]

- id: tormented
  name: Tormented
  clauses: {gains: "{who} is tormented", state: tormented}
  summary: For {rounds} rounds it cannot use a move that it used in the round before.
  rounds: 4
  bars: [last-round]

- id: imprisoned
  name: Imprisoned
  clauses: {gains: "{who} is imprisoned", state: imprisoned}
  summary: It cannot use the moves known to whoever imprisoned it.
  bars: [shared-moves]
  for_source: true
  on_switch: stays

- id: silenced
  name: Silenced
  clauses: {gains: "{who} is silenced", state: silenced}
  summary: It cannot use Sound Based moves.
  on_switch: stays
  bars: [sound]

- id: focused
  name: Focused
  clauses: {gains: "{who} becomes focused", state: focused}
  summary: All its damaging moves are High Critical.
  moves: [{tags: [high-critical]}]

- id: laser-focused
  name: Laser focus
  clauses: {gains: "{who} gains laser focus", state: laser-focused}
  summary: Its next hit is critical.
  moves: [{tags: [always-critical]}]
  effects: [{when: [hits], cures: [laser-focused]}]

- id: locked-on
  name: Locked on
  clauses: {gains: "{who} locks on", state: locked on}
  summary: The accuracy roll of its next attack gains {sure} successes that nothing takes away.
  once: true
  sure: 2

- id: mind-read
  name: Mind read
  clauses: {gains: "{who} has its mind read", state: an open book}
  summary: Whoever read it gains {sure} sure successes on the next accuracy or evasion roll against it.
  for_source: true
  once: true
  sure: 2

- id: lucky
  name: Lucky
  clauses: {gains: "{who} is blessed with luck", state: blessed with luck}
  summary: It rerolls one failed die of each roll, and no hit on it is critical.
  rerolls: true
  no_criticals: true
  on_switch: stays

- id: decoyed
  name: Behind a decoy
  clauses: {gains: "{who} hides behind a decoy", state: behind a decoy}
  summary: A decoy of {decoy} HP, with its defences, takes the damage of moves and stops their other effects.
  decoy: 2

- id: sated
  name: Sated
  clauses: {gains: "{who} is sated", state: sated}
  summary: It takes an hour's rest to wear off.
  on_switch: stays

- id: pressed-strength
  name: Pressure point (Strength)
  summary: It has {stats.strength} more Strength.
  family: pressure-point
  stats: {strength: 1}
  counts_as_rise: true

- id: pressed-dexterity
  name: Pressure point (Dexterity)
  summary: It has {stats.dexterity} more Dexterity.
  family: pressure-point
  stats: {dexterity: 1}
  counts_as_rise: true

- id: pressed-vitality
  name: Pressure point (Vitality)
  summary: It has {stats.vitality} more Vitality.
  family: pressure-point
  stats: {vitality: 1}
  counts_as_rise: true

- id: pressed-special
  name: Pressure point (Special)
  summary: It has {stats.special} more Special.
  family: pressure-point
  stats: {special: 1}
  counts_as_rise: true

- id: pressed-insight
  name: Pressure point (Insight)
  summary: It has {stats.insight} more Insight.
  family: pressure-point
  stats: {insight: 1}
  counts_as_rise: true

- id: charged
  name: Charged up
  clauses: {gains: "{who} charges up", state: charged up}
  summary: Its next Electric hit has 2 more damage dice.
  once: true
  moves: [{types: [electric], dice: 2}]

- id: elusive
  name: Elusive
  clauses: {gains: "{who} becomes elusive", state: elusive}
  summary: It may evade up to {evasions} times in a round.
  evasions: 5

- id: enraged
  name: Enraged
  clauses: {gains: "{who} becomes enraged", state: enraged}
  summary: Each time that it takes damage its Strength rises, by 3 at most.
  effects: [{when: [damaged], stats: {strength: 1}, up_to: 3}]

- id: destiny-bound
  name: Destiny bound
  clauses: {gains: "{who} is bound by destiny", state: bound by destiny}
  summary: If a move knocks it out this round, that move's user faints too.
  rounds: 1
  avenges: true

- id: identified
  name: Identified
  clauses: {gains: "{who} is identified", state: identified}
  summary: It cannot evade whoever identified it, and is not immune to that Pokémon's Normal, Fighting or Ghost moves.
  for_source: true
  against:
    - {categories: [physical, special, support], tags: [never-fail]}
    - {types: [normal, fighting, ghost], tags: [ignores-immunity]}

- id: lured
  name: Lured
  clauses: {gains: "{who} is lured", state: lured}
  summary: It cannot evade whoever lured it.
  for_source: true
  against: [{categories: [physical, special, support], tags: [never-fail]}]

- id: miracle-eyed
  name: Second sight
  clauses: {gains: "{who} gains second sight", state: gifted with second sight}
  summary: Its Psychic moves can hurt Dark Pokémon, it ignores changes to Evasion, and others cannot lower its Accuracy.
  moves:
    - {types: [psychic], tags: [ignores-immunity]}
    - {categories: [physical, special, support], tags: [ignores-evasion]}
  always: [{keeps: {stats: [accuracy]}, ignores: [penalties]}]

- id: grounded
  name: Grounded
  clauses: {gains: "{who} is grounded", state: grounded}
  summary: It is not immune to Ground moves.
  on_switch: stays
  bars: [floating]
  against: [{types: [ground], tags: [ignores-immunity]}]

- id: roosting
  name: Roosting
  clauses: {gains: "{who} roosts", state: roosting}
  summary: Until its next action, it is not immune to Ground moves.
  until_action: true
  against: [{types: [ground], tags: [ignores-immunity]}]

- id: embargoed
  name: Embargo
  clauses: {gains: "{who} falls under an embargo", state: under an embargo}
  summary: No item works for it, whether held or used by its trainer.
  bars: [item]

- id: hangry
  name: Hangry
  clauses: {gains: "{who} turns hangry", state: hangry}
  summary: Its Aura Wheel is a Dark move.
  moves: [{ids: [aura-wheel], becomes: dark}]

- id: levitating
  name: Levitating
  clauses: {gains: "{who} begins to levitate", state: levitating}
  summary: For {rounds} rounds, Ground moves cannot damage it.
  rounds: 4
  floats: true
  against: [{types: [ground], fails: true}]

- id: lifted
  name: Lifted
  clauses: {gains: "{who} is lifted", state: held aloft}
  summary: For {rounds} rounds it cannot evade, and Ground moves cannot damage it.
  rounds: 2
  bars: [evade]
  floats: true
  against: [{types: [ground], fails: true}]

- id: tarred
  name: Tarred
  clauses: {gains: "{who} is covered in tar", state: covered in tar}
  summary: Fire moves are super effective against it.
  on_switch: stays
  against: [{types: [fire], weak: true}]

- id: powdered
  name: Powdered
  clauses: {gains: "{who} is covered in powder", state: covered in powder}
  summary: The next Fire move to hit it has 3 more damage dice.
  once: true
  against: [{types: [fire], dice: 3}]

- id: electrified
  name: Electrified
  clauses: {gains: "{who} is electrified", state: electrified}
  summary: Its next hit is Electric.
  once: true
  moves: [{becomes: electric}]

- id: ionised
  name: Ionised
  clauses: {gains: "{who} is ionised", state: ionised}
  summary: Its Normal moves are Electric.
  on_switch: stays
  moves: [{categories: [physical, special, support], types: [normal], becomes: electric}]

- id: burnt-out
  name: Burnt out
  clauses: {gains: "{who} burns out", state: burnt out}
  summary: Its Fire moves do not add their power.
  moves: [{types: [fire], no_power: true}]
  on_switch: stays
  effects: [{when: [enters], loses_type: fire}]

- id: misted
  name: In mist
  clauses: {gains: "{who} is wrapped in mist", state: wrapped in mist}
  summary: For {rounds} rounds its attributes and traits cannot be lowered.
  rounds: 4
  bars: [lowering]
  on_switch: passes

- id: safeguarded
  name: Safeguarded
  clauses: {gains: "{who} is safeguarded", state: safeguarded}
  summary: For {rounds} rounds it cannot be burnt, poisoned, paralysed, frozen, confused or put to sleep.
  rounds: 4
  prevents: [burn, poison, paralysed, frozen, confused, sleep]
  on_switch: passes

- id: tailwind
  name: Tailwind
  clauses: {gains: "{who} catches a tailwind", state: riding a tailwind}
  summary: For {rounds} rounds it has {stats.dexterity} more Dexterity.
  rounds: 4
  stats: {dexterity: 2}
  counts_as_rise: true
  on_switch: passes

- id: stockpiled
  name: Stockpiled
  clauses: {gains: "{who} stockpiles energy", state: stocked with energy}
  summary: It has {stats.defence} more of each defence, until it spends its stock.
  stats: {defence: 1, special-defence: 1}
  counts_as_rise: true

- id: airborne
  name: High in the air
  clauses: {gains: "{who} rises high into the air", state: high in the air}
  summary: Out of reach while it charges, except to moves that say otherwise.
  hidden: true

- id: leaping
  name: Leaping
  clauses: {gains: "{who} leaps out of reach", state: in mid-leap}
  summary: No attack reaches it while it charges.
  hidden: true

- id: underground
  name: Underground
  clauses: {gains: "{who} goes underground", state: underground}
  summary: Out of reach while it charges, except to moves that say otherwise.
  hidden: true

- id: underwater
  name: Underwater
  clauses: {gains: "{who} goes underwater", state: underwater}
  summary: Out of reach while it charges, except to moves that say otherwise.
  hidden: true

- id: vanished
  name: Vanished
  clauses: {gains: "{who} vanishes", state: out of sight}
  summary: Out of reach while it charges, except to moves that say otherwise.
  hidden: true

- id: tucked-in
  name: Tucked in
  clauses: {gains: "{who} tucks itself in", state: tucked in}
  summary: It has {stats.defence} more Defence while it charges.
  stats: {defence: 1}
  counts_as_rise: true

- id: concentrating
  name: Concentrating
  clauses: {gains: "{who} begins to concentrate", state: concentrating}
  summary: It flinches if it is hit while it charges.
  on_hit: [{condition: flinched}]

- id: carrying
  name: Carrying its target
  clauses: {gains: "{who} lifts its target", state: carrying its target}
  summary: The GM checks that it is strong enough to lift its target, and makes that one flinch.
  effects: [{when: [gains-condition], if: {gained: [carrying]}, by_hand: true}]

- id: arriving
  name: On its way
  clauses: {gains: "{who} is on its way", state: on its way}
  summary: No attack, weather, burn or poison harms it until the next round begins.
  rounds: 1
  hidden: true
  always: [{unharmed_by: [field, burn, poison]}]

- id: baton-passed
  name: Baton passed
  clauses: {gains: "{who} gives up the baton", state: without the baton}
  summary: Its attributes and traits cannot be raised for the rest of the battle.
  on_switch: stays
  bars: [raising]

- id: spikes
  name: Spikes
  clauses: {gains: "{who} is surrounded by spikes", state: surrounded by spikes}
  summary: Whoever enters the battle on this side loses 1 HP, unless it is off the ground.
  hazard: true
  on_switch: passes
  effects: [{when: [enters], unless: {is: off-ground}, hurts: 1}]

- id: stealth-rock
  name: Floating rocks
  clauses: {gains: "{who} is surrounded by floating rocks", state: surrounded by floating rocks}
  summary: Whoever enters the battle on this side loses 1 HP.
  hazard: true
  on_switch: passes
  effects: [{when: [enters], hurts: 1}]

- id: sticky-web
  name: Sticky web
  clauses: {gains: "{who} is surrounded by webs", state: surrounded by webs}
  summary: Whoever enters the battle on this side loses 1 Dexterity, unless it is off the ground.
  hazard: true
  on_switch: passes
  effects: [{when: [enters], unless: {is: off-ground}, stats: {dexterity: -1}}]

- id: toxic-spikes
  name: Toxic spikes
  clauses: {gains: "{who} is surrounded by toxic spikes", state: surrounded by toxic spikes}
  summary: Whoever enters the battle on this side is poisoned, and badly if a chance die says so, unless it is off the ground.
  hazard: true
  on_switch: passes
  effects:
    - {when: [enters], unless: {is: off-ground}, condition: poisoned}
    - {when: [enters], if: {user: [poisoned]}, unless: {is: off-ground}, chance: 1, condition: badly-poisoned}

- id: dynamax
  name: Dynamax
  clauses: {gains: "{who} takes its Dynamax form", state: in its Dynamax form}
  summary: >-
    For {rounds} rounds its damaging moves are Max Moves, with {max_moves.power} more power and {max_moves.accuracy}
    more accuracy dice. It cannot flinch, clash, be sent away, be knocked out in one hit, be hurt by its weight, have
    its ability changed by a move or be taken along by Destiny Bond.
  rounds: 3
  max_moves: {power: 2, accuracy: 2}
  prevents: [flinched, destiny-bound]
  bars: [clash, leaving]
  against:
    - {tagged: [knock-out, by-weight], fails: true}
    - {categories: [support], ids: [entrainment, simple-beam, skill-swap, worry-seed, gastro-acid], fails: true}

- id: fired-up
  name: Fired up
  clauses: {gains: "{who} is fired up", state: fired up}
  summary: Its Fire moves get 1 more damage die for the rest of the scene.
  on_switch: stays
  moves: [{types: [fire], dice: 1}]

- id: blazing
  name: Blazing form
  clauses: {gains: "{who} takes its blazing form", state: in its blazing form}
  summary: Whoever hits it with contact risks a first-degree burn, on 1 chance die.
  effects: [{when: [hit], if: {move: {that: [contact]}}, who: target, chance: 1, condition: burn-1}]

- id: gulping
  name: Gulping form
  clauses: {gains: "{who} takes its gulping form", state: in its gulping form}
  summary: It has small prey to spit at the next foe that hurts it.

- id: gorging
  name: Gorging form
  clauses: {gains: "{who} takes its gorging form", state: in its gorging form}
  summary: It has large prey to spit at the next foe that hurts it.

- id: unguarded
  name: Unguarded
  clauses: {gains: "{who} drops its guard", state: unguarded}
  summary: For this round it cannot evade, and its moves lose no successes to their own low accuracy.
  rounds: 1
  bars: [evade]
  moves: [{categories: [physical, special, support], accuracy_penalty: -10}]

- id: in-the-money
  name: In the money
  clauses: {gains: "{who} scatters coins", state: in the money}
  summary: After the battle its trainer gets $20, or $50 if Amateur, $75 if Ace and $100 if Professional.
  on_switch: stays
  effects: [{when: [battle-ends], by_hand: true}]

- id: dosed
  name: Fully dosed
  clauses: {gains: "{who} has had a full dose", state: fully dosed}
  summary: Nothing gives it HP back until the next day.
  on_switch: stays
  bars: [healing]

- id: absorbing
  name: Absorbing poison
  clauses: {gains: "{who} begins to absorb the poison", state: absorbing poison}
  summary: After {rounds} rounds, Poison Heal has used its poison up.
  rounds: 3
  on_switch: stays
  effects: [{when: [runs-out], if: {user_ability: [poison-heal]}, cures: [poison]}]

- id: warming-up
  name: Warming up
  clauses: {gains: "{who} begins to warm up", state: warming up}
  summary: After {rounds} rounds in the battle, it is warmed up.
  rounds: 5
  effects: [{when: [runs-out], condition: warmed-up}]

- id: warmed-up
  name: Warmed up
  clauses: {gains: "{who} is warmed up", state: warmed up}
  summary: Slow Start now works in its favour, until it leaves the battle.

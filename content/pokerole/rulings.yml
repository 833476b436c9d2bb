# yaml-language-server: $schema=../../schemas/rulings.schema.json
- id: last-phase
  name: Landing on a Breakpoint, and on nothing
  text: |
    A hit that leaves the boss exactly on a Breakpoint sets it off. No move sets off more than one. No HP at all is
    defeat, not a Breakpoint, so the boss gets no parting stance.
  about: ["page:raids#breakpoints"]

- id: any-damage
  name: All damage stops, and only once
  text: |
    Poison, weather and the graze of a clash stop at a Breakpoint just as a move does. A boss that heals back above a
    Breakpoint does not get it a second time.
  about: ["page:raids#breakpoints"]

- id: one-stance
  name: One stance, or none
  text: |
    Each Breakpoint gives one stance, and it may be one that the boss has taken before. The boss may also go without:
    once play moves on, the chance is gone.

    If the Breakpoint comes while an attack is being played out, finish its damage and any Low Priority answers first.
  about: ["page:raids#stances"]

- id: forms
  name: The GM gives a form's numbers
  text: |
    The boss's sheet says which attributes and types each form changes. Dynamax and Mega Evolution also have
    [rules of their own](page:battlefield#forms), and Terastallizing has none. A form's changes are not increases or decreases, so nothing
    resets them, and taking the form again replaces them.
  about: ["stance:gigantic", "stance:shining", "stance:evolving"]

- id: spread-attacks
  name: An aggressive boss can still be answered
  text: |
    Taking the stance is the special action. The attacks that follow are ordinary ones: they cost actions, need an
    accuracy roll, and each raider may react.
  about: ["stance:aggressive"]

- id: boss-reactions
  name: A boss keeps its moves
  text: Only evading and clashing are barred. A boss may still use Shield, Priority and Low Priority moves.
  about: ["page:raids#stars"]

- id: screen-rounds
  name: Counting a screen's rounds
  text: The round in which a screen goes up is its first. Raising it again starts the count afresh, and adds nothing.
  about: ["stance:defensive"]

- id: who-reacts
  name: Who may react
  about: ["keyword:reaction"]
  text: >-
    The original's steps let only the target react, while its keyword allows a Reaction on anyone's turn. We keep an
    attack's two windows for its targets, and for allies with a move for the whole side. Anyone else waits until the
    attack is over, and may then use a Reaction without giving up a turn.

- id: early-call
  name: A call is a promise
  text: >-
    A reaction costs its action as soon as you call it, even if the attack then misses. An evasion or a clash that is
    still to be rolled is then dropped; a move is rolled all the same. You cannot evade or clash with an attack that has
    already missed.
  about: ["page:reactions#steps"]

- id: change-of-mind
  name: Changing the attack
  text: |
    Until it rolls accuracy, the attacker may swap its move for another attack that it could have declared, at no extra
    cost. Reactions that were called still stand.
  about: ["page:reactions#steps"]

- id: matching
  name: A manoeuvre needs only to match
  text: |
    An evasion or a clash needs the attack's successes and nothing else, however many actions you have taken. It still
    counts as one, so your next move needs a success more.
  about: ["page:reactions#manoeuvres"]

- id: clashing-move
  name: What a clash uses up
  text: |
    The move that you clash with must be unused this round, and counts as used afterwards. A Support move gives you
    nothing to clash against. Physical and Special clashes share one limit.
  about: ["manoeuvre:physical-clash", "manoeuvre:special-clash"]

- id: cutting-in
  name: Cutting in
  text: |
    Anyone whose turn in this rotation is still to come may use a Priority move, between turns or in either window. It
    is played out in full, and the interrupted attack then goes on if it still can. To cut in on a Priority move you
    need a higher number. If you are the target, cutting in uses up your one answer.
  about: ["keyword:priority"]

- id: reaction-first
  name: A called Reaction goes first
  about: ["keyword:reaction", "keyword:priority"]
  text: >-
    When a Priority move cuts in, in either window, every Reaction that has been called is rolled before it. A guard is
    then up for whichever move reaches it first. If the attack has no accuracy roll yet, an evasion or a clash keeps its
    successes until it has.

- id: low-priority-turn
  name: Low Priority takes your turn
  text: |
    It is not a Reaction, so it takes the place of your next turn this round, even if that is in the next rotation. It
    only ever answers an attack on you, whether or not that hits, and is lost if you faint. When several answer one
    attack, the lowest number goes first.
  about: ["keyword:low-priority"]

- id: guards
  name: How long a guard lasts
  text: |
    A guard stays up until it has worked against one move or the round ends, so you may raise it ahead of time.
    [Endure](move:endure) lasts the whole round. A guard for the whole side may be called when any ally is attacked, and
    each ally gets its own.
  about: ["keyword:shield", "move:magic-coat"]

- id: repeated-shield
  name: Which Shield is a repeat
  text: |
    A Shield that failed its roll still makes the next round's harder. A second one in the same round is not a repeat,
    and a round without any clears the penalty.
  about: ["keyword:shield"]

- id: drawing-attacks
  name: Drawing an attack
  text: |
    Only moves for a single target are drawn, and only until their accuracy is rolled. If two allies try, the later one
    draws them.
  about: ["move:follow-me", "move:rage-powder", "move:spotlight"]

- id: sending-away
  name: Sending the last one away
  text: |
    Whoever is sent away is replaced from its trainer's bench, and stays if nobody is there. Where the set-up names
    no trainer and no bench, it leaves the battle and the GM sends in the next, but the last Pokémon of a side stays. A
    wild battle ends only once a whole side is gone. One that is blocked stays, as does a raid boss.
  about: ["move:roar", "move:whirlwind", "move:circle-throw", "move:dragon-tail"]

- id: passing
  name: Passing, and the end of a round
  text: |
    If you pass, you get no more turns this round, and so no Priority moves. You may still react with the actions that
    you have left. The round ends when everyone has passed or run out of actions. A tie in initiative goes to whoever is
    listed first.
  about: ["page:combat#rounds"]

- id: random-foe
  name: Picking a random foe
  about: ["page:combat#targets"]
  text: >-
    Roll a die with a face for each foe, and count along the initiative order.

- id: damage-order
  name: What comes off damage, and when
  text: |
    The least that a hit does applies to the roll. Type effectiveness comes next, then screens, then guards, and these
    can bring the damage down to nothing. Set damage ignores screens, and all type effectiveness but immunity. The
    graze of a clash goes by type effectiveness alone.
  about: ["page:combat#damage"]

- id: no-stacking
  name: Changes do not stack
  text: For each attribute or trait, only the largest increase and the largest decrease count.
  about: ["page:combat#changes"]

- id: immunity
  name: Immunity stops added effects
  text: A damaging move that its target is immune to leaves no condition and changes no attribute.
  about: ["page:health#types"]

- id: no-successes
  name: A damage roll without a success
  text: It counts as the least damage, which a resistance can bring to nothing. Some tables keep it whatever the type.
  about: ["page:health#types"]

- id: burn-and-poison
  name: Curing a burn, and bad poison
  text: |
    Digests of the rules disagree. We let a worse burn take more successes to cure, and keep the damage of bad poison
    the same in every round.
  about: ["page:health#conditions"]

- id: boss-pain
  name: A boss's pain goes by its whole bar
  text: |
    A boss is in pain from half of all its HP, not from half of each phase.

    Moves that go by HP count the whole bar too.
  about: ["page:health#pain", "move:brine", "move:eruption", "move:water-spout", "move:reversal"]

- id: max-moves
  name: Max Moves have no effect of their own
  text: We play a Max Move's extra power and accuracy. The effect that the core book gives each type is the GM's to add.
  about: ["page:battlefield#forms"]

- id: move-readings
  name: Where a move's text leaves room
  text: |
    What helps all allies helps the user too, but a move for one ally needs another Pokémon. A move that names its own
    price in Will costs only that. A condition that a move gives without saying for how long lasts as its card says.

    A move reaches a Pokémon that has fainted or is on the bench only if its text says so.
  about: ["page:special-moves#by-hand", "move:healing-wish"]

- id: borrowed-moves
  name: Borrowed moves
  text: |
    A borrowed move keeps its own pools, targets and costs, but not its Priority. A move that itself copies cannot be
    borrowed. A Pokémon that transforms takes its target's types too, and keeps its own HP, Will and skills.

    A move that borrows and has an accuracy pool of its own, as Mirror Move has, is aimed with that pool.
  about: ["move:mirror-move", "move:copycat", "move:sleep-talk", "move:mimic", "move:transform"]

- id: lasting-marks
  name: Tar, luck and decoys
  text: |
    Tar makes Fire super effective once over, whatever the types, and adds nothing to a weakness. Luck rerolls what Will
    would, and the two do not add up. Damage beyond a decoy's HP is lost, and any sound passes the decoy.
  about: ["move:tar-shot", "move:lucky-chant", "move:substitute"]

- id: later-strikes
  name: Strikes after a Breakpoint
  text: Double and Successive Actions are one move. Once a strike has set off a Breakpoint, those after it do no damage.
  about: ["page:raids#breakpoints", "page:special-moves#successive"]

- id: broken-screens
  name: A broken screen softens nothing
  text: The text gives no order, so we let a move that destroys screens do it first. They take nothing off its own hit.
  about: ["move:brick-break", "move:psychic-fangs"]

- id: next-attack
  name: A miss uses up the next attack
  text: What holds for a Pokémon's next attack is spent on that attack, even if it misses or its target is immune.
  about: ["move:charge", "move:electrify"]

- id: bursting-flames
  name: Where Flame Burst scatters
  text: Its further dice are Fire damage, and fall on the first two other foes in the initiative order.
  about: ["move:flame-burst"]

- id: gaps-in-moves
  name: Two gaps in the published moves
  text: |
    Final Gambit is published without a damage pool, so we take the one from edition 3.0. Twister is listed as aimed at
    one foe while its text speaks of several, and we follow the text.
  about: ["move:final-gambit", "move:twister"]

- id: recover-lethal
  name: Recover mends lethal damage
  text: |
    A Basic Heal does not, but this move's own text says that it may. We let the move's text win, with no further roll
    or cost.
  about: ["move:recover", "page:health#lethal"]

- id: after-fainting
  name: Wounds after fainting
  text: |
    Where lethal damage is counted, a condition that deals it goes on doing so after its bearer faints. Other conditions
    stop. A move that knocks out in one hit adds 1 lethal damage.
  about: ["page:health#lethal"]

- id: place-in-the-order
  name: A replacement's place
  text: |
    It takes the place of the one that it replaces, unless a move has it roll initiative. A trainer may also switch on
    the Pokémon's own turn, and that uses up the action at the round's end.
  about: ["page:trainers#switching"]

- id: after-a-faint
  name: When a replacement is there
  text: |
    The core book has a fainted Pokémon's replacement come out, ready, as the next round begins. We have it named at once,
    and keep it [out of reach](condition:arriving) until then. Its ability and any hazards work as it is named.
  about: ["page:trainers#replacing"]

- id: side-effects
  name: What belongs to a side
  text: |
    Screens, hazards and conditions such as [Tailwind](condition:tailwind) pass to a replacement, and a delayed move
    lands on it. Whoever joins beside the others meets only the hazards.
  about: ["page:trainers#switching", "move:court-change"]

- id: binding-ends
  name: A hold ends when its holder leaves
  text: The text gives only a number of rounds. We also free a bound Pokémon once whoever bound it leaves or faints.
  about: ["condition:bound", "condition:bound-tightly"]

- id: over-toxic-spikes
  name: Over Toxic Spikes
  text: Levitate keeps a Pokémon clear of what lies on the ground. We spare Flying Pokémon too, as edition 3.0 does.
  about: ["move:toxic-spikes"]

- id: pursuit
  name: Catching a Pokémon that leaves
  text: |
    It is a reaction to the switch, so it costs an action and no turn. The replacement is named after it.

    Against a foe that runs away from the battle, the GM allows it as a Priority 1 move with 2 more damage dice.
  about: ["move:pursuit"]

- id: resting-poison
  name: The bench is a rest
  text: |
    The core book has poison go on inside a Poké Ball: each round of hard effort, and each hour of rest. We count the
    bench as rest, so no battle lasts long enough for it to hurt there. Afterwards the GM counts the hours.
  about: ["page:trainers#switching", "condition:poisoned", "condition:badly-poisoned"]

- id: what-moves-count
  name: What four moves count
  text: |
    Strength Sap heals by the Strength that its target had before the move. Stored Power gains a die for each point
    raised, and not only one for each attribute. Curse rolls half its user's most HP, however hurt the user is. Metal
    Burst, unlike Counter, loses dice to its target's Defence.
  about: ["move:strength-sap", "move:stored-power", "move:curse", "move:metal-burst"]

- id: every-rise
  name: A rise is a rise, whatever gave it
  text: |
    A move that counts or ignores rises does so for those from abilities, items and weather too, point by point. A move
    that swaps, copies or takes changes cannot move one that lasts only while its cause does.
  about: ["move:punishment", "move:stored-power", "move:sacred-sword", "move:heart-swap"]

- id: charging-moves
  name: Dig and Skull Bash
  text: |
    Edition 3.0 settles what these leave open. The moves that it names reach a Pokémon underground. Skull Bash raises
    Defence as its user charges, and we let the rise stay if the move then hits.
  about: ["move:dig", "move:skull-bash"]

- id: through-a-switch
  name: What outlasts a switch
  text: |
    A change of attributes, types, ability or place in the order outlasts a switch if the move's text gives it the whole
    scene or battle. Where the text gives no time, as for a new ability, the change ends when its bearer leaves.
  about: ["move:memento", "move:psych-up", "move:reflect-type", "move:quash", "move:simple-beam", "ability:mummy"]
- id: two-at-once
  name: The same effect twice
  text: |
    Two screens against one category do not add up, and each keeps its own time. A timed condition that is given again
    lasts for the longer time, unless it is an ailment or a countdown. What two Pokémon with the same ability give their
    side counts once.
  about: ["move:aurora-veil", "move:fairy-lock", "move:tailwind", "ability:steely-spirit"]
- id: last-hit
  name: The last hit is called
  text: |
    Damage is rolled hit by hit, so the user says which hit is its last before it rolls for it, and then stops. A hit
    that no other could follow is the last without being called.
  about: ["move:rollout", "move:ice-ball", "move:triple-kick"]
- id: a-meal-for-belch
  name: Belch needs a berry
  text: The text asks that its user has eaten something. We count a berry in this battle, whoever it came from.
  about: ["move:belch"]
- id: welcome-effects
  name: Guards and wards let help through
  text: |
    The texts make no exception, but we do not let a guard stop a move that is meant for an ally, nor be spent on one.
    A Pokémon may also choose to Rest under Safeguard or on Misty Terrain. One that cannot sleep for any other reason
    cannot Rest.
  about: ["move:protect", "move:detect", "move:safeguard", "move:rest"]
- id: abilities-that-may
  name: An ability that may be used always is
  text: |
    Where a trainer is offered a choice, as of more dice in place of chance dice, the ability is used. A held berry that
    heals is eaten at half HP.
  about: ["ability:sheer-force", "ability:receiver", "item:oran-berry", "item:sitrus-berry"]

- id: abilities-in-extreme-weather
  name: Extreme weather counts as the milder kind
  text: What works in sun works in harsh sun too, and what works in rain works in a typhoon.
  about: ["ability:chlorophyll", "ability:swift-swim", "move:solar-beam", "move:solar-blade", "move:thunder",
    "move:hurricane", "move:blizzard"]

- id: absorbed-moves
  name: An absorbed move does nothing
  text: |
    An ability that takes no damage from a type stops the added effects too, as a type's immunity does. A Support move
    of that type still works, and brings no gain.
  about: ["ability:water-absorb", "ability:flash-fire", "ability:lightning-rod", "ability:motor-drive",
    "ability:dry-skin", "ability:sap-sipper", "ability:storm-drain", "ability:volt-absorb", "ability:water-compaction",
    "ability:wonder-guard"]

- id: keen-eye
  name: A keen eye does not steady a wild move
  text: It keeps off what others do to its accuracy. A move's own reduced accuracy still counts.
  about: ["ability:keen-eye"]

- id: beast-boost
  name: The highest attribute stands for the highest limit
  text: A sheet has no limits, so the attribute that is highest on it rises.
  about: ["ability:beast-boost"]

- id: feelings
  name: Which moves play on feelings
  text: The text names three and leaves the list open. We add the other Support moves that charm, flatter or provoke.
  about: ["ability:oblivious"]

- id: lock-runs-out
  name: Fairy Lock ends before the trainers act
  text: |
    Its one round is the round in which it is used. It stops a switch on a Pokémon's turn, but it has run out by the
    time that the trainers act at the round's end.
  about: ["move:fairy-lock"]

- id: lasting-blocks
  name: A block outlasts its user
  text: |
    Where the text gives a block no end, it stays after its user has left. Jaw Lock frees its target once the user has
    fainted, but the user's own block stays. A web covers the battlefield, so it also catches a foe that is out
    of reach or behind a decoy.

    We let a Shadow Tag that faces another slip every hold but that of a move, even a third Pokémon's Arena Trap.
  about: ["move:block", "move:mean-look", "move:anchor-shot", "move:jaw-lock", "move:spider-web", "move:octolock",
    "move:thousand-waves", "ability:shadow-tag"]

- id: first-in-a-twisted-room
  name: Trick Room turns the whole order round
  text: |
    A move that puts a Pokémon first or last changes the initiative order, and Trick Room runs that order backwards.
    While it lasts, the one put first acts last. Analytic still goes by the order as it would run forwards.
  about: ["move:after-you", "move:quash", "move:trick-room", "ability:analytic"]

- id: attributes-and-traits
  name: Attributes and traits go together
  text: |
    Snatch names only traits and Topsy-Turvy only attributes. The published texts do not keep the two words apart, and
    some call Defence an attribute, so both moves work on both.

    Punishment and Power Trip likewise count raised traits, as the text of Stored Power does. An ability that stops,
    reverses or answers changes to attributes does so for traits too.
  about: ["move:snatch", "move:topsy-turvy", "move:punishment", "move:power-trip", "ability:clear-body",
    "ability:full-metal-body", "ability:flower-veil", "ability:contrary", "ability:defiant", "ability:competitive",
    "ability:simple", "ability:white-smoke"]

- id: choosing-a-geyser
  name: Choosing how Photon Geyser strikes
  text: |
    The plain move goes by the higher of Strength and Special. To choose for yourself, put its Physical and Special
    forms on the sheet and use one of them.
  about: ["move:photon-geyser"]

- id: a-hit-to-return
  name: Only a hit can be sent back
  text: |
    The texts ask only that the foe has just attacked. We ask that it has hit the user this round, and take the dice of
    its last such hit. An attack that missed, or that struck someone else, gives nothing to send back.
  about: ["move:metal-burst", "move:mirror-coat"]

- id: ends-on-the-bench
  name: A switch ends what a move put on its target
  text: |
    These texts give a number of rounds, or no time at all. We count the round of use as the first unless the card says
    otherwise, and end the effect sooner if its bearer leaves. Smack Down lasts through a switch, since its target is
    said to stay on the ground.
  about:
    ["move:taunt", "move:torment", "move:embargo", "move:telekinesis", "move:nightmare", "move:powder",
     "move:miracle-eye", "move:disable", "move:encore", "move:wish", "move:flash", "move:foresight", "move:odor-sleuth",
     "move:double-team", "move:minimize", "move:lock-on", "move:mind-reader", "move:focus-energy", "move:rage",
     "move:substitute", "move:sweet-scent", "move:stockpile", "move:leech-seed", "move:perish-song", "move:yawn",
     "move:magnet-rise", "move:aqua-ring", "move:smack-down"]

- id: the-first-time
  name: The first time comes once in a battle
  text: |
    An ability that acts the first time does not act again for another attacker, nor after a switch.

    We keep Disguise for another Pokémon's attack. Recoil, backlash, abilities and items get past it, and do not spend it.
  about: ["ability:disguise", "ability:tangling-hair", "ability:gooey", "ability:stamina", "ability:weak-armor"]

- id: belt-and-orb
  name: Expert Belt and Life Orb add damage
  text: |
    The published data has them add damage, and a translation of the book has them add dice. We follow the data. Prism
    Armor does not stop what they add.
  about: ["item:expert-belt", "item:life-orb", "ability:prism-armor"]

- id: pledges
  name: What a pledge leaves behind
  text: |
    A pledge's damage can be answered, but its field comes whoever escapes. The rainbow's four turns are rounds. The
    flames last the battle, and of the weather and the type chart only the chart changes their damage.
  about: ["move:fire-pledge", "move:water-pledge"]

- id: no-sleep-on-sparks
  name: Nobody dozes off on Electric Terrain
  text: The text cures sleep, and its description rules sleep out. We do both, for as long as the terrain lasts.
  about: ["move:electric-terrain"]

- id: after-the-damage
  name: A hit for nothing is still a hit
  text: |
    What a move does after its damage follows any hit, even one that is softened to nothing. It does not follow a miss,
    except that an attack whose user faints costs that much however it ends. A Support move costs it only if its roll
    succeeds.
  about: ["move:close-combat", "move:hammer-arm", "move:burn-up", "move:volt-switch", "move:flame-burst",
    "move:final-gambit", "move:explosion", "move:self-destruct", "move:memento", "move:healing-wish", "move:lunar-dance"]

- id: each-target-apart
  name: Several targets, several rolls
  text: |
    The texts do not say whether one roll of chance dice serves all targets. We roll for each, as for damage. Recoil
    counts the successes of every damage roll.
  about: ["page:combat#targets", "move:mind-blown", "move:discharge", "move:lava-plume", "move:heat-wave",
    "move:searing-shot", "move:blizzard", "move:powder-snow", "move:bubble", "move:muddy-water", "move:acid",
    "move:sludge-wave", "move:rock-slide", "move:twister", "ability:healer"]

- id: barriers
  name: A barrier is a screen
  text: |
    The texts give Reflect and Light Screen as examples, and we add Aurora Veil. Shield moves, Mist and Safeguard are
    not barriers. Only the four fields named Terrain are terrains.

    Infiltrator names only the first two, and we let it pass Aurora Veil as well.
  about: ["move:brick-break", "move:defog", "ability:screen-cleaner", "ability:infiltrator"]

- id: water-still-resists
  name: Water still resists Freeze-Dry
  text: The text adds damage and does not change the type chart, so both count.
  about: ["move:freeze-dry"]

- id: sniping
  name: Snipe Shot needs a target within reach
  text: Nothing draws it away. A Pokémon that is out of reach, behind a decoy or immune is as safe as from any other move.
  about: ["move:snipe-shot"]

- id: haze-and-mist
  name: What Haze and Mist leave alone
  text: |
    Paralysis is an ailment, so Mist does not keep off its loss of Dexterity, and Haze does not undo it. Haze ends a
    Tailwind, but not what an ability, an item or the weather gives for as long as it is there.
  about: ["move:haze", "move:freezy-frost", "move:mist"]

- id: arrows-from-above
  name: Thousand Arrows grounds those that it hits
  text: It can itself hit a Pokémon that flies or levitates, as in edition 3.0. Whoever it does not hit stays aloft.
  about: ["move:thousand-arrows"]

- id: orphaned-seeds
  name: Seeds outlast their sower
  text: They go on doing damage while whoever sowed them is out of the battle, and then heal nobody.
  about: ["move:leech-seed", "move:sappy-seed"]

- id: two-printings
  name: Where two copies of a move differ
  text: |
    A translation of the core book gives these moves other dice, pools or effects than Pokerole-Data does. We follow
    Pokerole-Data.
  about: ["move:flare-blitz", "move:pluck", "move:volt-switch", "move:aurora-veil", "move:grass-pledge",
    "move:grassy-terrain", "move:sappy-seed", "move:ice-ball", "move:leafage", "move:razor-leaf", "move:magnitude",
    "move:sand-tomb", "move:parabolic-charge", "move:shell-trap", "move:baneful-bunker", "move:kings-shield",
    "move:mat-block", "move:quick-guard", "move:safeguard", "move:crush-claw", "move:super-fang"]

- id: which-ailments
  name: Confusion and love are ailments
  text: |
    The core book sets them apart from the ailments, yet the text of Safeguard names confusion as one. We count both,
    but no flinch, block or disabled move. What cures an ailment without naming it cures them all.
  about: ["move:hex", "move:facade", "move:psycho-shift", "move:purify", "move:sparkly-swirl", "move:healing-wish",
    "move:lunar-dance", "move:heal-bell", "move:misty-terrain", "page:health#conditions", "ability:guts",
    "ability:marvel-scale", "ability:hydration", "ability:healer", "ability:flower-veil", "ability:comatose",
    "ability:leaf-guard", "ability:magic-guard", "ability:natural-cure", "ability:shed-skin", "ability:quick-feet",
    "ability:synchronize"]

- id: traded-numbers
  name: What is swapped or averaged
  text: |
    These moves go by the numbers on the sheets, without rises, falls or a form's changes, and an average is rounded
    down. Each Pokémon gets its own numbers back when it leaves. Until then a defence that was set in this way follows
    no attribute, except in Wonder Room.
  about:
    ["move:guard-split", "move:guard-swap", "move:power-split", "move:power-swap", "move:power-trick",
     "move:speed-swap", "move:wonder-room"]

- id: moved-changes
  name: To move a change is not to make one
  text: |
    What keeps attributes from being raised or lowered, or turns such changes round, does nothing against a move that
    swaps, takes, inverts or clears them. A change that has been moved no longer outlasts a switch.
  about: ["move:heart-swap", "move:snatch", "move:topsy-turvy", "move:spectral-thief", "move:clear-smog",
    "ability:hyper-cutter", "ability:big-pecks", "ability:clear-body", "ability:full-metal-body"]

- id: named-pools
  name: A pool that a move names still gains dice
  text: |
    Where rank, HP or a foe's attack gives the damage dice, the user's own type and a critical hit add theirs as usual,
    even beyond the move's limit. The texts stop at Professional, so higher ranks roll as many dice as it does.
  about:
    ["move:psywave", "move:night-shade", "move:seismic-toss", "move:natures-madness", "move:super-fang",
     "move:endeavor", "move:mirror-coat", "move:metal-burst", "move:counter", "move:final-gambit"]

- id: delayed-moves
  name: A delayed move is aimed now and rolled later
  text: |
    Accuracy, an evasion and a clash are rolled when it is used. Damage goes by both Pokémon's numbers when it lands,
    even if its user has left or fainted. Screens and a decoy still count. Any further effect of Doom Desire is the GM's
    to add.
  about: ["move:future-sight", "move:doom-desire"]

- id: stopped-moves
  name: A move that reaches nobody does nothing to its user
  text: |
    If it misses, or is evaded, sent back or stopped altogether, its user is not switched out, hurt or weakened by it.
  about:
    ["move:parting-shot", "move:u-turn", "move:curse", "move:draco-meteor", "move:fleur-cannon", "move:psycho-boost",
     "move:clanging-scales", "move:hyperspace-fury"]

- id: combat-damage
  name: What Destiny Bond answers
  text: |
    We take combat damage to be what a move or a clash does as it lands. An ability, an item, and what comes as a round
    begins or ends take nobody along, except for a delayed move.
  about: ["move:destiny-bond"]

- id: misty-ground
  name: Mist keeps off new ailments
  text: |
    An ailment that a Pokémon already has goes on working, as under Safeguard. One that is off the ground does not stand
    in the mist, but its Dragon moves are weakened too.
  about: ["move:misty-terrain"]

- id: free-heals
  name: Three heals that cost no Will
  text: |
    The core book has healing moves cost Will. These are neither Basic nor Complete Heals, and their texts name no
    price, so we ask none.
  about: ["move:healing-wish", "move:pollen-puff", "move:purify"]

- id: clouded-moon
  name: Bad weather hides the moon
  text: |
    Hail counts as rain does, and a typhoon leaves nothing to heal by, as with the heals that need sun. Such weather
    also wins over the night.
  about: ["move:moonlight"]

- id: a-whole-round
  name: Rest begins at once
  text: |
    The text asks for a whole round of sleep. Its user sleeps from the moment that it heals until the next round ends,
    and cannot roll to wake sooner.
  about: ["move:rest"]

- id: teleporting-alone
  name: Teleport takes only its user away
  text: |
    In the wild, the battle ends if it was the last of its side to be out. Otherwise its allies fight on, unless the GM
    lets one leave with it. A blocked Pokémon stays.
  about: ["move:teleport"]

- id: marks-and-words
  name: Where a move's marks and its words differ
  text: |
    The published data marks Barrier as aimed at a foe, Psychic Fangs as breaking Shields, Miracle Eye as lowering
    Accuracy and Nature's Madness as set damage. We follow their words instead. Double Iron Bash hits once, since only
    its description speaks of two hits. Roar of Time keeps its mark of Must Recharge, which edition 3.0 puts into words.
  about:
    ["move:barrier", "move:psychic-fangs", "move:miracle-eye", "move:natures-madness", "move:double-iron-bash",
     "move:roar-of-time"]

- id: spite-and-curse
  name: How far Spite and Curse reach
  text: |
    The Will that Spite takes stays lost for the battle, but a pool with Will in it keeps all its dice. A curse takes
    nothing from chance dice or initiative, which count no successes.
  about: ["move:spite", "move:curse"]

- id: full-hands
  name: A thief needs free hands
  text: |
    A Pokémon holds one item, so one that already has its own steals nothing, as edition 3.0 says.
  about: ["move:thief", "ability:magician"]

- id: joining-in
  name: Allies join in before the roll
  text: |
    Each spends its action as the move is declared, even if it then misses. Only an ally that is in the battle and able
    to act may join.
  about: ["move:beat-up"]

- id: taunt-and-torment
  name: What Taunt and Torment leave open
  text: |
    A taunted Pokémon may still roll to end a condition. Torment looks back one round afresh in each round, so a move
    can be used in every other one.
  about: ["move:taunt", "move:torment"]

- id: second-use
  name: A second use undoes nothing and doubles nothing
  text: |
    Trick Room used again starts its rounds afresh, and the order stays backwards. Autotomize halves a weight only once.
    Hazards do not add up, and a web catches only the foes that are there.
  about: ["move:trick-room", "move:autotomize", "move:sticky-web", "move:toxic-spikes", "move:spider-web"]

- id: unstoppable-beams
  name: What Moongeist Beam and Sunsteel Strike ignore
  text: |
    They pass Shields, screens and whatever type or ability would leave them with no damage. A resistance, an ability
    that only softens a hit, a decoy and being out of reach still count.
  about: ["move:moongeist-beam", "move:sunsteel-strike"]

- id: what-is-done
  name: What an ability has done stays done
  text: |
    Its weather and the rises that it gave on entering stay when it is suppressed or swapped. An ability whose card says
    that it cannot be copied or replaced makes Role Play and Skill Swap fail, whichever Pokémon has it. Mummy leaves it
    alone too.
  about: ["move:gastro-acid", "move:core-enforcer", "move:role-play", "move:skill-swap", "ability:mummy",
    "ability:neutralizing-gas"]

- id: binding-dice
  name: A hold's dice have no type
  text: |
    The text gives only their number. No defence takes any away, and no weakness or resistance counts.

    Holds do not add up. A tighter one replaces a looser one, and a looser one does not take while a tighter one lasts.
  about: ["move:infestation", "condition:bound", "condition:bound-tightly"]

- id: latest-weather
  name: The newcomer has its weather
  text: |
    Will settles it only among Pokémon that come out together. One that comes later brings its own weather or terrain,
    and an earlier Pokémon's weather returns once the newcomer has left.
  about: ["ability:drizzle", "ability:drought", "ability:delta-stream", "ability:electric-surge",
    "ability:desolate-land", "ability:grassy-surge", "ability:misty-surge", "ability:primordial-sea",
    "ability:sand-stream", "ability:snow-warning", "ability:psychic-surge"]

- id: whom-to-copy
  name: An imposter does not choose
  text: |
    The text does not say whom it turns into. Among several foes, a die picks one. Trace rolls among all the foes too,
    and gains nothing if the die picks an ability that cannot be copied.
  about: ["ability:imposter", "ability:trace"]

- id: handicaps-are-no-changes
  name: Ailments and weather pass these abilities by
  text: |
    What an ailment or the weather does to an attribute is a state and not a change. An ability that stops,
    reverses or answers changes leaves it alone.
  about: ["ability:contrary", "ability:clear-body", "ability:defiant", "ability:simple", "ability:white-smoke"]

- id: set-damage-stays-set
  name: Set damage is not softened
  text: |
    An ability or an item that adds to damage or takes from it works on rolled damage only.
  about: ["ability:bulletproof", "ability:fur-coat", "ability:ice-scales", "ability:multiscale", "ability:fluffy",
    "ability:filter", "ability:friend-guard", "ability:heatproof", "ability:dry-skin", "ability:ethereal-shroud",
    "ability:punk-rock", "ability:solid-rock", "ability:thick-fat", "ability:shadow-shield", "ability:water-bubble",
    "ability:neuroforce", "item:life-orb", "item:expert-belt"]

- id: around-a-shield
  name: What a Shield does not do
  text: |
    A Shield punishes an attacker after the damage, and only for a hit on its user: not for a miss, nor for a move that
    meets an immunity or a decoy. A hit that it softens, even to nothing, keeps its added effects. No Shield keeps out
    a hazard, and Endure is no help against the graze of a clash.
  about:
    ["move:baneful-bunker", "move:kings-shield", "move:obstruct", "move:spiky-shield", "move:protect", "move:detect",
     "move:crafty-shield", "move:quick-guard", "move:wide-guard", "move:endure"]

- id: waiting-blows
  name: A trap is set for one attack
  text: |
    Like any Low Priority move, these answer one attack. Shell Trap is lost if that attack does not hit. Beak Blast
    charges while it is played out, and so costs one action.
  about: ["move:shell-trap", "move:beak-blast"]

- id: in-the-spotlight
  name: Spotlight's turn
  text: |
    We take it to be the next turn of this round in which a foe aims at one Pokémon, with all the strikes of that move.
    A Low Priority move always answers its attacker, whoever is drawing attacks.
  about: ["move:spotlight", "move:follow-me", "move:rage-powder"]

- id: what-is-encored
  name: What an Encore repeats
  text: |
    The sequence is the moves that the target has used so far this round, and the rounds count from the next. The target
    may still evade, clash or stop early, but it may add no move.
  about: ["move:encore"]

- id: aiming-me-first
  name: Me First aims for itself
  text: |
    The copy uses Me First's accuracy roll and is aimed at that one foe, whatever the original would reach. It needs no
    charging and begins no rampage. Its damage and effects go by its new user.
  about: ["move:me-first"]

- id: back-to-the-sender
  name: Back to the sender
  text: A move that was aimed at Pokémon goes back to its user alone. One that was aimed at a side covers its user's side.
  about: ["move:magic-coat"]

- id: text-over-listing
  name: Where a move's listing and its text differ
  text: |
    We follow the text. Chip Away ignores changes to Defence, and not Defence itself. Tail Slap, Reflect Type and
    Transform are listed as aimed at their user, but need another Pokémon. Mega Punch is Fist Based, as in edition 3.0.
  about: ["move:chip-away", "move:tail-slap", "move:reflect-type", "move:transform", "move:mega-punch"]

- id: copied-changes
  name: A copy replaces
  text: |
    The target's changes take the place of the user's own. One that transforms keeps its own social attributes and its
    weight.
  about: ["move:psych-up", "move:transform"]

- id: shared-pain
  name: Pain Split passes the pain of the moment
  text: It stays with the target for the battle, on the bench too. Pain that the user gains later is its own.
  about: ["move:pain-split"]

- id: rage-and-din
  name: Rage and Uproar need a hit
  text: |
    What they bring is an added effect, so a miss or an immunity stops it. Any damage feeds a rage, and each time it
    builds on the largest rise of Strength that the user has, until that is 3.
  about: ["move:rage", "move:uproar"]

- id: seen-and-dazzled
  name: Whom Foresight and Flash concern
  text: |
    Foresight and Odor Sleuth lift the immunity of their target, and of no other foe. Flash hinders its target's moves,
    and not its evasions or clashes. It is no fall of Accuracy, and so adds to one.
  about: ["move:foresight", "move:odor-sleuth", "move:flash"]

- id: behind-the-decoy
  name: Fighting from behind a decoy
  text: |
    Its owner goes on acting, and cannot make a second while the first stands. Ailments, weather and the graze of a clash
    still reach the owner.
  about: ["move:substitute"]

- id: holding-a-charge
  name: A charge can be held
  text: |
    The texts release it on the user's next turn. We let the user pass and keep it, into the next round too. The charging
    is over once the move is declared, so what cuts in then reaches the user and breaks nothing.
  about: ["page:special-moves#charge", "move:fly", "move:bounce", "move:dig", "move:dive", "move:focus-punch"]

- id: the-next-rounds
  name: The next four rounds begin with this one
  text: Whatever lasts for a number of rounds counts the one in which it comes as its first, as weather and screens do.
  about: ["move:magnet-rise", "move:mist", "move:tailwind", "move:snap-trap", "move:water-sport", "move:mud-sport",
    "move:electric-terrain"]

- id: out-of-reach
  name: Out of an ally's reach too
  text: |
    A Pokémon that is out of reach gets nothing from a move that an ally aims at it. What covers a whole side or the
    battlefield still reaches it.
  about: ["move:phantom-force", "move:shadow-force", "move:fly", "move:dig", "move:dive", "move:bounce"]

- id: pulled-down
  name: Whoever is pulled down stands on the ground
  text: |
    The effects speak only of Ground moves. We follow the descriptions, so terrains and hazards work on it too. One that
    takes root stands there too, and Levitate does nothing for it. Grassy Terrain heals its whole side, on the ground or
    off it.
  about: ["move:gravity", "move:smack-down", "move:ingrain", "ability:levitate"]

- id: lasting-costumes
  name: An added type outlasts a switch
  text: The effects give no time, but the descriptions say that it takes a medium to undo them.
  about: ["move:trick-or-treat", "move:forests-curse"]

- id: a-new-ability
  name: A new ability starts at once
  text: |
    A Pokémon that gains an ability in battle counts as having just come out with it. So Drizzle brings rain, and Insomnia
    wakes a sleeper. The same goes for an ability that works again once Neutralizing Gas has left.
  about: ["ability:insomnia", "ability:neutralizing-gas", "ability:trace", "move:skill-swap"]

- id: bounced-for-one
  name: Magic Bounce shelters no ally
  text: A move for all foes is aimed at each of them, and not at a side. So it comes back, but still reaches the others.
  about: ["ability:magic-bounce"]

- id: every-time
  name: Without a limit, an ability adds up
  text: |
    These texts name no limit and no first time. So the rise comes every time and adds to the last, as far as an
    attribute can go.
  about: ["ability:anger-point", "ability:blaze-boost"]

- id: whoever-touches
  name: An ally can be stung too
  text: |
    An ability that answers being hit answers an ally's hit too, unless its text asks for a hit by a foe.
  about: ["ability:poison-point", "ability:static", "ability:flame-body", "ability:effect-spore", "ability:stench",
    "ability:perish-body", "ability:mummy", "ability:innards-out", "ability:blaze-boost", "ability:rough-skin",
    "ability:prism-guard"]

- id: stalling
  name: Last in the order
  text: |
    Stall and Slow Start take their place back after another Pokémon's After You or Quash. A Quash of their own puts its
    target behind them, and Trick Room runs the whole order backwards. Initiative is not rolled again when the ability
    is lost, so the place stays.
  about: ["ability:stall", "ability:slow-start", "move:quash"]

- id: any-immunity
  name: Any immunity to a move's type
  text: |
    Irrelephant passes the type chart's immunities, and those that an ability such as Levitate or Volt Absorb gives. A
    type that cannot get an ailment still cannot.
  about: ["ability:irrelephant"]

- id: help-is-not-bounced
  name: Magic Bounce lets allies through
  text: |
    The text says all Support moves, but its description speaks of a foe that harms itself. An ally's move works as
    usual.
  about: ["ability:magic-bounce"]

- id: first-round-out
  name: The first round is the first in which it can act
  text: |
    A Pokémon that comes in during a round and has to wait may use these moves in the next. One that comes in ready to
    act has only the rest of that round. Each return from the bench brings a new first round.
  about: ["move:fake-out", "move:first-impression", "move:mat-block"]

- id: what-is-a-hit
  name: A graze is no hit
  text: |
    An ability that answers a hit, or a knock-out by an attack, needs a damaging move that lands. Neither a Support move
    nor the graze of a clash sets it off.
  about: ["ability:aftermath", "ability:innards-out", "ability:iron-barbs", "ability:color-change", "ability:magician",
    "ability:moxie", "ability:hubris", "ability:beast-boost", "ability:steam-engine", "ability:wind-force",
    "ability:rough-skin", "ability:static", "ability:soul-heart", "item:rocky-helmet"]

- id: breaking-through
  name: What Mold Breaker gets past
  text: |
    It passes a foe's immunity to the move, and a foe's ability that forbids the move or keeps off its condition. An
    ability that softens it, draws it or sends it back still works, Disguise included, and a type that cannot get an
    ailment still cannot. Ancient Presence does the same and passes Disguise too, but its moves can still miss or be
    evaded.
  about: ["ability:mold-breaker", "ability:ancient-presence"]

- id: while-it-lasts
  name: A change lasts as long as its cause
  text: |
    A rise for an ailment or for low HP ends when the Pokémon is cured or healed. Intimidate holds for as long as its
    Pokémon is out, against foes that come later too, and two of them count as one.
  about: ["ability:berserk", "ability:flare-boost", "ability:toxic-boost", "ability:intimidate"]

- id: own-weather
  name: Cloud Nine leaves a foe's moves alone
  text: |
    The weather does nothing to its Pokémon or to that Pokémon's moves. What it does to another's move still counts,
    whoever is the target.
  about: ["ability:cloud-nine"]

- id: bolting
  name: It bolts only as it falls to half
  text: |
    Damage must take it from above half its HP to half or less. One that is already so hurt stays. With nobody to send
    in, it fights on unless the GM calls the battle off.
  about: ["ability:emergency-exit", "ability:wimp-out"]

- id: under-pressure
  name: Pressure halves a full pool of Will
  text: |
    A foe can have no more than half of its most Will, rounded down but at least 1. What it has beyond that is set
    aside, and comes back when the Pressure ends.
  about: ["ability:pressure"]

- id: unaware-of-damage
  name: Unaware is about damage
  text: |
    It leaves the other Pokémon's changes out of damage pools, those to its defences too. They still count when that
    Pokémon rolls accuracy, evades or clashes.
  about: ["ability:unaware"]

- id: many-rivals
  name: Rivalry looks at every foe
  text: |
    It goes by the foes that are out, whoever is attacked. With both genders among them, the rise and the fall cancel. A
    Pokémon whose sheet gives no gender counts for neither.
  about: ["ability:rivalry"]

- id: whose-item
  name: Whom an item suits
  text: |
    Eviolite works for any Pokémon that can still evolve, even if it has evolved once. An item for one species works for
    its regional forms too.
  about: ["item:eviolite", "item:leek", "item:thick-club"]

- id: added-chances
  name: Added chance dice belong to the attack
  text: |
    Those that an item or an ability adds to a hit are rolled apart from the move's own. Shield Dust stops them and
    Serene Grace adds to them. Sheer Force gives them up only along with a move's own, and gains nothing for them.
  about: ["item:kings-rock", "item:razor-fang", "ability:poison-touch", "ability:shield-dust", "ability:serene-grace",
    "ability:sheer-force"]

- id: as-printed
  name: An ability goes by the move's card
  text: |
    A Double Action is not Successive for Skill Link. Technician counts Power without any added dice, and Super Luck
    asks whether the card itself has High Critical. A move with Low Priority gains no Priority. Only a move that is
    marked as a sound is one: Roar is not, and we mark Supersonic, as edition 3.0 does.
  about: ["ability:skill-link", "ability:technician", "ability:super-luck", "ability:prankster", "ability:soundproof",
    "move:supersonic", "move:roar"]

- id: against-others
  name: An ability guards against others
  text: |
    White Smoke speaks only of foes and of its own Pokémon, and we let it keep off an ally's move too. Sticky Hold and
    Soundproof do not stop their own Pokémon's moves, such as Trick or Perish Song.
  about: ["ability:white-smoke", "ability:sticky-hold", "ability:soundproof"]

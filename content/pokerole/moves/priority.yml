# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: accelerock
  name: Accelerock
  summary: A stony lunge that lands before the foe can move.
  type: rock
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1

- id: aqua-jet
  name: Aqua Jet
  summary: Rides a spout of water into the foe, out of turn.
  type: water
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1

- id: baby-doll-eyes
  name: Baby-Doll Eyes
  summary: One pleading look, just in time to weaken the blow.
  type: fairy
  category: support
  accuracy: [cute, allure]
  priority: 1
  changes: [{stats: {strength: -1}}]

- id: bullet-punch
  name: Bullet Punch
  summary: A steel-hard jab that jumps the queue.
  type: steel
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1
  tags: [fist]

- id: encore
  name: Encore
  summary: Traps the foe in the moves that it has just shown.
  type: normal
  category: support
  accuracy: [cool, allure]
  priority: 3
  needs: target-that-moved
  repeats: 4

- id: extreme-speed
  name: Extreme Speed
  summary: Hits harder than Quick Attack, and cuts in on it too.
  text: You also move at three times your usual speed.
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 2

- id: fake-out
  name: Fake Out
  summary: An opening slap that makes the foe flinch.
  text: The target flinches. It works only in your first round in the battle.
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1
  needs: first-round
  inflicts: [{condition: flinched}]

- id: feint
  name: Feint
  summary: A light blow that slips past any Shield.
  text: Shield moves do nothing against it.
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 2
  tags: [ignores-shields]

- id: first-impression
  name: First Impression
  summary: A fierce entrance, aimed with Strength, for the first round alone.
  text: It works only in your first round in the battle.
  type: bug
  category: physical
  power: 3
  damage: strength
  accuracy: [strength, intimidate]
  priority: 2
  needs: first-round

- id: follow-me
  name: Follow Me
  summary: Draws every foe's aim to you for the round.
  text: Until the round ends, foes aim their moves at you.
  type: normal
  category: support
  accuracy: [cool, perform]
  target: user
  priority: 5
  draws: {moves: all, lasts: round}

- id: helping-hand
  name: Helping Hand
  summary: Lends an ally extra dice to hit and to hurt.
  text: The ally adds {helps} dice to its next accuracy roll, its next damage roll and its next skill roll.
  type: normal
  category: support
  accuracy: [dexterity, perform]
  target: ally
  priority: 5
  helps: 2

- id: ice-shard
  name: Ice Shard
  summary: A quick splinter of ice, thrown from a safe distance.
  type: ice
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1
  tags: [ranged]

- id: mach-punch
  name: Mach Punch
  summary: A fighter's jab that is over before the foe's turn starts.
  type: fighting
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1
  tags: [fist]

- id: magic-coat
  name: Magic Coat
  summary: Sends a Support move back to where it came from.
  text: A foe's Support move that would affect you or your side affects that foe instead.
  type: psychic
  category: support
  accuracy: [special, channel]
  target: foe
  priority: 4
  guard: {support: reflects}

- id: me-first
  name: Me First
  summary: Steals the attack that the foe was about to make.
  text: Before the target's declared damaging move lands, use that same move against the target.
  type: normal
  category: support
  accuracy: [dexterity, brawl]
  priority: 1
  needs: declared-attack
  tags: [copies]

- id: quick-attack
  name: Quick Attack
  summary: The plain way to strike first.
  text: You also move at twice your usual speed.
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1

- id: rage-powder
  name: Rage Powder
  summary: Goads foes into aiming their damaging moves at you.
  text: Until the round ends, foes aim their damaging moves at you. Their Support moves go where they please.
  type: bug
  category: support
  accuracy: [insight, intimidate]
  target: user
  priority: 2
  draws: {moves: damaging, lasts: round}

- id: shadow-sneak
  name: Shadow Sneak
  summary: A sudden ghostly strike from the foe's own shadow.
  type: ghost
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1

- id: spotlight
  name: Spotlight
  summary: Turns the next attack towards an ally who can take it.
  text: For one turn, foes aim at the ally that you choose.
  type: normal
  category: support
  accuracy: [cool, perform]
  target: ally
  priority: 3
  draws: {moves: all, lasts: turn}

- id: sucker-punch
  name: Sucker Punch
  summary: Catches a foe that has already committed to its attack.
  text: Use it only once the target has rolled accuracy for a damaging move.
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 1
  needs: rolled-attack

- id: vacuum-wave
  name: Vacuum Wave
  summary: A quick Fighting strike for those with more Special than Strength.
  type: fighting
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  priority: 1

- id: water-shuriken
  name: Water Shuriken
  summary: Small, quick blades of water that can be thrown again and again.
  type: water
  category: special
  power: 1
  damage: special
  accuracy: [dexterity, channel]
  priority: 1
  tags: [ranged, successive]

- id: zippy-zap
  name: Zippy Zap
  summary: A sure critical hit for a Pokémon that has yet to finish evolving.
  text: Every hit is critical. A Pokémon at its final stage cannot use it.
  type: electric
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  priority: 2
  needs: not-final-stage
  tags: [always-critical]

where: Names of Pokerole's attributes, skills, targets, keywords and conditions, on cards and in logs
page: pokerole/rules/combat/
phrases:
  boss: Boss
  pokemon: {text: Pokémon, note: One that has been given no name}
  typeless: Typeless
  varies: Varies
  immune: Immune
  easy: Easy
  standard: Standard
  hard: Hard

  strength: Strength
  dexterity: Dexterity
  vitality: Vitality
  insight: Insight
  tough: {text: Tough, note: A social attribute}
  cool: {text: Cool, note: A social attribute}
  beauty: {text: Beauty, note: A social attribute}
  cute: {text: Cute, note: A social attribute}
  clever: {text: Clever, note: A social attribute}
  will: Will
  happiness: Happiness
  loyalty: Loyalty
  missing-happiness: Missing Happiness
  missing-beauty: Missing Beauty
  missing-cool: Missing Cool
  defence: Defence
  special-defence: Special Defence
  accuracy: Accuracy

  brawl: Brawl
  channel: Channel
  clash: Clash
  evasion: Evasion
  alert: Alert
  athletic: Athletic
  nature: Nature
  stealth: Stealth
  allure: Allure
  charm: {text: Charm, note: A skill}
  etiquette: Etiquette
  intimidate: Intimidate
  perform: Perform
  empathy: Empathy
  medicine: Medicine

  foe: One foe
  random-foe: A random foe
  all-foes: All foes in range
  area: Everyone nearby
  user: The user
  ally: One ally
  user-and-allies: The user and its allies
  battlefield: The battlefield
  battlefield-and-area: The battlefield and everyone nearby
  any: Anyone

  ranged: Ranged
  fist: Fist Based
  sound: Sound Based
  never-fail: Cannot be evaded
  high-critical: High Critical
  always-critical: Always Critical
  ignores-defences: Ignores Defences
  against-defence: Resisted with Defence
  ignores-shields: Ignores Shields
  successive: Successive Actions
  sends-away: Sends the target away
  copies: Copies a move
  lethal: Lethal
  recoil: Recoil
  charge: Charge
  recharge: Must Recharge
  double: Double Action
  rampage: Rampage
  catches-leaving: Catches a leaving foe
  hazard: {text: Hazard, note: "Something that lies in wait for whoever enters the battle, such as spikes"}
  switcher: Switcher
  user-faints: The user faints
  destroys-shields: Destroys Shields
  basic-heal: Basic Heal
  complete-heal: Complete Heal
  leech: Drains HP
  cures: Cures conditions
  terrain: Changes the battlefield
  resets-terrain: Clears the terrain
  share-of-hp: Damage by share of HP
  knock-out: One-hit knockout
  triple: Triple Action
  repeatable: Any number of times a round
  powder: {text: Powder, note: A keyword of moves}
  unclashable: Cannot be clashed with
  ignores-immunity: Ignores immunity
  by-weight: Goes by weight
  ignores-abilities: Ignores abilities that would stop it
  ignores-redirection: Cannot be drawn away
  ignores-evasion: Ignores changes to Evasion
  only-watches: Only watches its target, who cannot stop it
  lasting-wound: Its damage cannot be healed for a day
  ignores-screens: Ignores screens
  ignores-raised-defence: Ignores raised defences
  ignores-changes: Ignores changes to defences and Evasion
  leaves-one-hp: Leaves at least 1 HP
  own-type: Takes the user's first type
  chosen-type: Its type is chosen as it is used
  one-type: Affects only Pokémon of a type that the user chooses
  farfetchd: Farfetch’d
  farfetchd-galar: Galarian Farfetch’d
  farfetchd-galarian-form: Galarian Farfetch’d
  marowak-alola: Alolan Marowak
  marowak-alola-totem: Alolan Marowak
  marowak-alolan-form: Alolan Marowak
  weather-type: Takes the weather's type
  target-attack: Uses the target's attribute
  best-category: Physical or Special, whichever is better
  as-in-edition-2: Partly played as in edition 2.0

  starter: {text: Starter, note: A rank}
  beginner: {text: Beginner, note: A rank}
  amateur: {text: Amateur, note: A rank}
  ace: {text: Ace, note: A rank}
  professional: {text: Professional, note: A rank}
  rookie: {text: Rookie, note: A rank}
  advanced: {text: Advanced, note: A rank}
  expert: {text: Expert, note: A rank}
  master: {text: Master, note: A rank}
  champion: {text: Champion, note: A rank}
  male: Male
  female: Female

  ailment: {text: Ailment, note: "A harmful condition that moves can cure, such as poison"}
  weather: Weather
  terrain-field: Terrain

  poisoned: Poison
  badly-poisoned: Bad poison
  burn-1: First-degree burn
  burn-2: Second-degree burn
  burn-3: Third-degree burn
  paralysed: Paralysis
  frozen: Freeze
  asleep: Sleep
  confused: Confusion
  infatuated: Infatuation
  flinched: Flinch

  dynamax: Dynamax
  tera: Tera
  mega: Mega

  # Moves that the ready-made Pokémon carry.
  custom-move: Custom move
  own-move-1: Own move 1
  own-move-2: Own move 2
  own-move-3: Own move 3
  own-move-4: Own move 4
  aqua-tail: {text: Aqua Tail, note: A move}
  aura-sphere: {text: Aura Sphere, note: A move}
  dragon-claw: {text: Dragon Claw, note: A move}
  dragon-dance: {text: Dragon Dance, note: A move}
  slash: {text: Slash, note: A move}
  sonic-boom: {text: Sonic Boom, note: A move}
  struggle: {text: Struggle, note: A move}
  swift: {text: Swift, note: A move}
  tackle: {text: Tackle, note: A move}
  tail-whip: {text: Tail Whip, note: A move}
  thunder-shock: {text: Thunder Shock, note: A move}
  vine-whip: {text: Vine Whip, note: A move}
  water-gun: {text: Water Gun, note: A move}
  wing-attack: {text: Wing Attack, note: A move}

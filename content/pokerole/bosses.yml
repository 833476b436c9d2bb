# yaml-language-server: $schema=../../schemas/pokerole-bosses.schema.json
- id: pikachu
  name: Pikachu
  summary: A quick, frail boss for a first raid, matched to three raiders of the easy tier.
  tier: easy
  stars: 3
  hp: 5
  types: [electric]
  ability: static
  weight: 6
  attributes: {strength: 2, dexterity: 3, vitality: 2, special: 2, insight: 2, cute: 3, will: 4}
  skills: {brawl: 2, channel: 2, alert: 2, perform: 1}
  matchups: {ground: 1, electric: -1, flying: -1, steel: -1}
  moves: [quick-attack, electro-ball, thunder-shock, tail-whip]

- id: gyarados
  name: Gyarados
  summary: A brawler that Mega Evolves when cornered. It is a hard fight for three raiders of the standard tier.
  tier: standard
  stars: 4
  hp: 8
  types: [water, flying]
  ability: intimidate
  weight: 235
  final_stage: true
  attributes: {strength: 3, dexterity: 3, vitality: 3, special: 2, insight: 3, tough: 3, will: 5}
  skills: {brawl: 3, channel: 2, alert: 2, perform: 1}
  matchups: {electric: 2, rock: 1, fire: -1, water: -1, fighting: -1, bug: -1, steel: -1, ground: immune}
  moves: [aqua-tail, bite, ice-fang, twister, dragon-dance]
  above_rank: [dragon-dance]
  forms:
    mega: {changes: {strength: 1, defence: 1}, types: [water, dark], ability: mold-breaker}

- id: dragonite
  name: Dragonite
  summary: A long, punishing fight that three raiders of the hard tier may well lose.
  tier: hard
  stars: 5
  hp: 10
  types: [dragon, flying]
  ability: inner-focus
  weight: 210
  final_stage: true
  attributes: {strength: 4, dexterity: 4, vitality: 4, special: 3, insight: 4, tough: 4, will: 6}
  skills: {brawl: 3, channel: 3, alert: 3, perform: 2}
  matchups: {ice: 2, rock: 1, dragon: 1, fairy: 1, fire: -1, water: -1, fighting: -1, bug: -1, grass: -2, ground: immune}
  moves: [extreme-speed, dragon-claw, wing-attack, thunder-punch, outrage, dragon-dance]
  above_rank: [dragon-dance]
  forms:
    tera: {types: [normal]}

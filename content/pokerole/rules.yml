# yaml-language-server: $schema=../../schemas/pokerole-rules.schema.json

dice: {sides: 6, success: 4, chance: 6}
initiative: [dexterity, alert]
actions: {per_round: 5, evade: 1, clash: 1, repeat_moves: false}
critical: {margin: 3, high_margin: 2, dice: 2}
damage: {own_type: 1, least: 1}
shield: {repeat_penalty: 2}
painless: [vitality, will]
default_hp: 6
usual_pools:
  physical: {accuracy: [dexterity, brawl], damage: strength}
  special: {accuracy: [dexterity, channel], damage: special}
  support: {accuracy: [special, channel]}
common_moves:
  struggle: {category: varies, alternatives: {strength: special, brawl: channel}}
raid:
  stars: 5
  boss_may: {evade: false, clash: false}

combat:
  chart:
    normal: {weak: [fighting], immune: [ghost]}
    fire: {weak: [water, ground, rock], resists: [fire, grass, ice, bug, steel, fairy]}
    water: {weak: [electric, grass], resists: [fire, water, ice, steel]}
    electric: {weak: [ground], resists: [electric, flying, steel]}
    grass: {weak: [fire, ice, poison, flying, bug], resists: [water, electric, grass, ground]}
    ice: {weak: [fire, fighting, rock, steel], resists: [ice]}
    fighting: {weak: [flying, psychic, fairy], resists: [bug, rock, dark]}
    poison: {weak: [ground, psychic], resists: [grass, fighting, poison, bug, fairy]}
    ground: {weak: [water, grass, ice], resists: [poison, rock], immune: [electric]}
    flying: {weak: [electric, ice, rock], resists: [grass, fighting, bug], immune: [ground]}
    psychic: {weak: [bug, ghost, dark], resists: [fighting, psychic]}
    bug: {weak: [fire, flying, rock], resists: [grass, fighting, ground]}
    rock: {weak: [water, grass, fighting, ground, steel], resists: [normal, fire, poison, flying]}
    ghost: {weak: [ghost, dark], resists: [poison, bug], immune: [normal, fighting]}
    dragon: {weak: [ice, dragon, fairy], resists: [fire, water, electric, grass]}
    dark: {weak: [fighting, bug, fairy], resists: [ghost, dark], immune: [psychic]}
    steel:
      weak: [fire, fighting, ground]
      resists: [normal, grass, ice, flying, psychic, bug, rock, dragon, steel, fairy]
      immune: [poison]
    fairy: {weak: [poison, steel], resists: [fighting, bug, dark], immune: [dragon]}
  pain: {half: 1, last: 2}
  will: {base: 2, buys: [pain, reroll], rerolls_damage: true, faints: true, forms: {mega: 1}}
  healing: {basic: 3, complete: 5, will: 1, mends_lethal: [complete]}
  repeats: {double: 2, triple: 3, successive: 5, rampage: 3}
  after: {recharge: exhausted, rampage: confused, fainting: arriving}
  ranks:
    starter: {reach: 2, dice: 1, attribute_points: 0, skill_points: 5, skill_limit: 1}
    beginner: {reach: 2, dice: 2, attribute_points: 2, skill_points: 9, skill_limit: 2}
    amateur: {reach: 3, dice: 3, attribute_points: 4, skill_points: 12, skill_limit: 3}
    ace: {reach: 5, dice: 4, attribute_points: 6, skill_points: 14, skill_limit: 4}
    professional: {reach: 6, dice: 5, attribute_points: 8, skill_points: 15, skill_limit: 5}
    master: {reach: 6, dice: 5, bonus: 2, skill_dice: 2, attribute_points: 8, skill_points: 15, skill_limit: 5}
    champion: {reach: 6, dice: 5, bonus: 2, skill_dice: 2, attribute_points: 14, skill_points: 16, skill_limit: 5}
  changes: {least: 1, most: 10}
  usual_rank: starter
  weight_step: 50
  most_dice: 10

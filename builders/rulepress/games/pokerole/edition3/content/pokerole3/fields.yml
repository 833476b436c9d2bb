- id: rain
  summary: Water moves are stronger, Fire moves are weaker, and nobody gets a burn of the second or third degree.
  eases: ~
  prevents: [burn-2, burn-3]

- id: hail
  summary: All but Ice Pokémon take {each_round.damage} damage as each round ends, and moves freeze more often.
  favours: ~
  stats: ~
  chance_dice: 1
  chance_for: [frozen]

- id: snow
  name: Snow
  summary: Ice moves are stronger and freeze more often, and Ice Pokémon have more Defence.
  group: weather
  type: ice
  rounds: 4
  favours: [ice]
  stats: {defence: 1}
  eases: {frozen: -2}
  chance_dice: 1
  chance_for: [frozen]
  moves: [{types: [ice], dice: 1}]

- id: harsh-sun
  summary: Fire moves are much stronger, Water moves fail, and nobody freezes. The frail may be hurt as a round begins.
  chance_dice: ~
  chance_for: ~
  always: [{if: {target_type: [fire]}, unharmed_by: [harsh-sun]}]
  strains: {attribute: vitality, most: 4, successes: 2, damage: 2}
  moves: [{types: [fire], dice: 2}, {types: [water], fails: true}]

- id: typhoon
  summary: Water moves are much stronger, Fire moves fail, and nobody is burnt. The frail may be hurt as a round begins.
  always: [{if: {target_type: [water]}, unharmed_by: [typhoon]}]
  strains: {attribute: vitality, most: 4, successes: 2, damage: 2}
  moves: [{types: [water], dice: 2}, {types: [fire], fails: true}]

- id: strong-winds
  summary: Flying moves are much stronger, and the Flying type has no weaknesses. The slow may be hurt as a round begins.
  prevents: ~
  always: ~
  spares: [flying]
  strains: {attribute: dexterity, most: 4, successes: 2, damage: 2}
  moves: [{types: [flying], dice: 2}]

- id: misty-terrain
  summary: Those on the ground lose their ailments and gain none, and Dragon moves do not add their power.
  cures: [ailment]

- id: psychic-terrain
  summary: Psychic moves are stronger, and those on the ground cannot use Reactions.

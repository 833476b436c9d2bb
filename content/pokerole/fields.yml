# yaml-language-server: $schema=../../schemas/pokerole-fields.schema.json
- id: sun
  name: Sun
  summary: Fire moves are stronger, Water moves are weaker, and nobody freezes.
  group: weather
  type: fire
  rounds: 4
  prevents: [frozen]
  moves: [{types: [fire], dice: 1}, {types: [water], damage: -1}]

- id: rain
  name: Rain
  summary: Water moves are stronger, Fire moves are weaker, and curing a burn takes {eases.burn} fewer successes.
  group: weather
  type: water
  rounds: 4
  eases: {burn: 3}
  moves: [{types: [water], dice: 1}, {types: [fire], damage: -1}]

- id: sandstorm
  name: Sandstorm
  summary: >-
    All but Rock, Ground and Steel Pokémon take {each_round.damage} damage as each round ends. Rock Pokémon have more
    Special Defence.
  group: weather
  type: rock
  rounds: 4
  each_round: {damage: 1}
  spares: [rock, ground, steel]
  favours: [rock]
  stats: {special-defence: 1}

- id: hail
  name: Hail
  summary: All but Ice Pokémon take {each_round.damage} damage as each round ends. Ice Pokémon have more Defence.
  group: weather
  type: ice
  rounds: 4
  each_round: {damage: 1}
  spares: [ice]
  favours: [ice]
  stats: {defence: 1}

- id: harsh-sun
  name: Harsh sun
  summary: Fire moves are stronger and burn more often, Water moves fail, and nobody freezes.
  group: weather
  extreme: true
  type: fire
  prevents: [frozen]
  chance_dice: 2
  chance_for: [burn]
  moves: [{types: [fire], dice: 1}, {types: [water], fails: true}]

- id: typhoon
  name: Typhoon
  summary: Water moves are stronger, Fire moves fail, and nobody is burnt.
  group: weather
  extreme: true
  type: water
  prevents: [burn]
  moves: [{types: [water], dice: 1}, {types: [fire], fails: true}]

- id: strong-winds
  name: Strong winds
  summary: Flying moves are stronger, the Flying type has no weaknesses, and screens, blocking and new hazards fail.
  group: weather
  extreme: true
  type: flying
  prevents: [blocked, spikes, stealth-rock, sticky-web, toxic-spikes]
  always: [{ignores: [blocks]}]
  favours: [flying]
  moves: [{types: [flying], dice: 1}, {tags: [ignores-screens]}]
  against: [{types: [electric, ice, rock], damage: -1}]

- id: electric-terrain
  name: Electric Terrain
  summary: Electric moves are stronger, and those on the ground wake up and cannot fall asleep.
  group: terrain
  rounds: 4
  spares: [flying]
  cures: [sleep]
  prevents: [sleep]
  moves: [{types: [electric], dice: 1}]
  effects: [{when: [enters], if: {user: [sleep]}, unless: {is: off-ground}, cures: [sleep]}]

- id: grassy-terrain
  name: Grassy Terrain
  summary: Grass moves are stronger, and the side that set it regains {each_round.heals} HP as each round ends.
  group: terrain
  rounds: 4
  own_side: true
  each_round: {heals: 1}
  moves: [{types: [grass], dice: 1}]

- id: misty-terrain
  name: Misty Terrain
  summary: Those on the ground gain no ailment, and Dragon moves do not add their power.
  group: terrain
  rounds: 4
  spares: [flying]
  prevents: [ailment]
  moves: [{types: [dragon], no_power: true}]

- id: psychic-terrain
  name: Psychic Terrain
  summary: Psychic moves are stronger, and those on the ground cannot use Priority moves.
  group: terrain
  rounds: 4
  always: [{unless: {is: target-off-ground}, bars: [priority]}]
  moves: [{types: [psychic], dice: 1}]

- id: gravity
  name: Heavy gravity
  summary: Everyone is on the ground, and nobody is immune to Ground moves.
  rounds: 4
  bars: [floating]
  moves: [{categories: [physical, special, support], types: [ground], tags: [ignores-immunity]}]

- id: trick-room
  name: Twisted room
  summary: The initiative order runs backwards.
  rounds: 4
  reverses_order: true

- id: magic-room
  name: Room without items
  summary: No item works, whether held or used by a trainer.
  rounds: 4
  bars: [item]

- id: heal-block
  name: Ban on healing
  summary: Nobody regains HP.
  rounds: 4
  bars: [healing]

- id: wonder-room
  name: Room of the mind
  summary: Both defences go by Insight.
  rounds: 4
  insight_defends: true

- id: mud-sport
  name: Mud
  summary: Electric moves do not add their power.
  rounds: 4
  moves: [{types: [electric], no_power: true}]

- id: water-sport
  name: Puddles
  summary: Fire moves do not add their power.
  rounds: 4
  moves: [{types: [fire], no_power: true}]

- id: ion-deluge
  name: Charged air
  summary: Damaging Normal moves are Electric.
  moves: [{types: [normal], becomes: electric}]

- id: uproar
  name: Din
  summary: Everyone wakes up, and nobody falls asleep.
  rounds: 1
  always: [{unless: {target_ability: [soundproof]}, prevents: [sleep]}]
  effects: [{when: [field-changes], who: everyone, unless: {target_ability: [soundproof]}, cures: [sleep]}]

- id: sea-of-fire
  name: Sea of fire
  summary: Everyone takes {each_round.dice} die of Fire damage as each round ends.
  each_round: {dice: 1, dice_type: fire}

- id: night
  name: Night
  summary: The GM sets it after dark. Some moves go by it.

- id: indoors
  name: Indoors
  summary: The GM sets it under a roof, underground or underwater. Some moves go by it.

- id: rainbow
  name: Rainbow
  summary: Every roll of chance dice has {chance_dice} more.
  rounds: 4
  chance_dice: 2

# yaml-language-server: $schema=../../../schemas/pokerole-items.schema.json
- id: amulet-coin
  name: Amulet Coin
  text: Pay twice the prize for this battle.
  effects: [{when: [battle-ends], by_hand: true}]

- id: black-belt
  name: Black Belt
  always: [{moves: [{types: [fighting], dice: 1}]}]

- id: black-glasses
  name: Black Glasses
  always: [{moves: [{types: [dark], dice: 1}]}]

- id: charcoal
  name: Charcoal
  always: [{moves: [{types: [fire], dice: 1}]}]

- id: dragon-fang
  name: Dragon Fang
  always: [{moves: [{types: [dragon], dice: 1}]}]

- id: eviolite
  name: Eviolite
  always: [{if: {is: can-evolve}, stats: {defence: 1, special-defence: 1}}]

- id: expert-belt
  name: Expert Belt
  always: [{moves: [{that: [super-effective], damage: 1}]}]

- id: hard-stone
  name: Hard Stone
  always: [{moves: [{types: [rock], dice: 1}]}]

- id: kings-rock
  name: King's Rock
  effects: [{when: [hits], who: target, chance: 1, condition: flinched}]

- id: life-orb
  name: Life Orb
  always: [{moves: [{damage: 2, tags: [recoil]}]}]

- id: light-ball
  name: Light Ball
  always: [{if: {species: [pikachu]}, stats: {strength: 2, special: 2}}]

- id: lucky-egg
  name: Lucky Egg
  text: If the user has won, write down two wins.
  effects: [{when: [battle-ends], by_hand: true}]

- id: lucky-punch
  name: Lucky Punch
  always: [{if: {species: [chansey, blissey]}, stats: {strength: 2}}]

- id: magnet
  name: Magnet
  always: [{moves: [{types: [electric], dice: 1}]}]

- id: metal-coat
  name: Metal Coat
  always: [{moves: [{types: [steel], dice: 1}]}]

- id: miracle-seed
  name: Miracle Seed
  always: [{moves: [{types: [grass], dice: 1}]}]

- id: mystic-water
  name: Mystic Water
  always: [{moves: [{types: [water], dice: 1}]}]

- id: never-melt-ice
  name: Never-Melt Ice
  always: [{moves: [{types: [ice], dice: 1}]}]

- id: poison-barb
  name: Poison Barb
  always: [{moves: [{types: [poison], dice: 1}]}]

- id: quick-claw
  name: Quick Claw
  always: [{initiative: 2}]

- id: razor-claw
  name: Razor Claw
  always: [{moves: [{tags: [high-critical]}]}]

- id: razor-fang
  name: Razor Fang
  effects: [{when: [hits], who: target, chance: 1, condition: flinched}]

- id: rocky-helmet
  name: Rocky Helmet
  effects: [{when: [hit], if: {move: {that: [contact]}}, unless: {is: target-ally}, who: target, dice: 1}]

- id: sharp-beak
  name: Sharp Beak
  always: [{moves: [{types: [flying], dice: 1}]}]

- id: silk-scarf
  name: Silk Scarf
  always: [{moves: [{types: [normal], dice: 1}]}]

- id: silver-powder
  name: Silver Powder
  always: [{moves: [{types: [bug], dice: 1}]}]

- id: soft-sand
  name: Soft Sand
  always: [{moves: [{types: [ground], dice: 1}]}]

- id: spell-tag
  name: Spell Tag
  always: [{moves: [{types: [ghost], dice: 1}]}]

- id: leek
  name: Stick
  always: [{if: {species: [farfetchd, farfetchd-galar, farfetchd-galarian-form]}, moves: [{tags: [high-critical]}]}]

- id: thick-club
  name: Thick Club
  always: [{if: {species: [cubone, marowak, marowak-alola, marowak-alolan-form, marowak-alola-totem]}, stats: {strength: 2}}]

- id: twisted-spoon
  name: Twisted Spoon
  always: [{moves: [{types: [psychic], dice: 1}]}]

- id: wide-lens
  name: Wide Lens
  always: [{stats: {accuracy: 1}}]

- id: burn-drive
  name: Burn Drive
  always: [{if: {species: [genesect]}, moves: [{ids: [techno-blast], becomes: fire}]}]

- id: chill-drive
  name: Chill Drive
  always: [{if: {species: [genesect]}, moves: [{ids: [techno-blast], becomes: ice}]}]

- id: douse-drive
  name: Douse Drive
  always: [{if: {species: [genesect]}, moves: [{ids: [techno-blast], becomes: water}]}]

- id: shock-drive
  name: Shock Drive
  always: [{if: {species: [genesect]}, moves: [{ids: [techno-blast], becomes: electric}]}]

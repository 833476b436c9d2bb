# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: any-move
  name: Any Move
  type: varies
  category: varies
  accuracy: []
  target: any
  bonus: [{damage: -20}]
  gm: [any-move]
  gm_cost: true

- id: struggle
  name: Struggle
  type: typeless
  category: varies
  damage: strength
  accuracy: [dexterity, brawl]
  alternatives: {strength: special, brawl: channel}

- id: struggle-physical
  name: Struggle (Physical)
  type: typeless
  category: physical
  damage: strength
  accuracy: [dexterity, brawl]
  same_as: struggle
  text: Every form of Struggle counts as the same move.

- id: struggle-special
  name: Struggle (Special)
  type: typeless
  category: special
  damage: special
  accuracy: [dexterity, channel]
  same_as: struggle
  text: Every form of Struggle counts as the same move.

- id: grapple
  name: Grapple
  type: typeless
  category: support
  accuracy: [strength, brawl]
  effects: [{condition: blocked}]
  gm: [resist-grapple]

- id: help-another
  name: Help Another
  type: typeless
  category: support
  accuracy: []
  target: ally
  gm: [help-another]

- id: cover-an-ally
  name: Cover an Ally
  type: typeless
  category: support
  accuracy: []
  target: ally
  gm: [cover-ally]

- id: stabilize-an-ally
  name: Stabilize an Ally
  type: typeless
  category: support
  accuracy: [clever, medicine]
  target: ally
  text: Use it on an ally that has fainted.
  requires: {is: target-fainted}
  gm: [stabilise]
  gm_cost: true

- id: run-away
  name: Run Away
  type: typeless
  category: support
  accuracy: [dexterity, athletic]
  target: user
  text: It cannot be used by a Pokémon that is kept from leaving.
  gm: [run-away]

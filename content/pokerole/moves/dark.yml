# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: assurance
  name: Assurance
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  revenge: 2

- id: baddy-bad
  name: Baddy Bad
  type: dark
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  needs: not-final-stage
  effects: [{who: allies, screens: {physical: 1, rounds: 4}}]

- id: beat-up
  name: Beat Up
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 2, per: joiner, most: 3}]

- id: bite
  name: Bite
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

- id: brutal-swing
  name: Brutal Swing
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  target: all-foes
  tags: [lethal]

- id: crunch
  name: Crunch
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [lethal]
  changes: [{stats: {defence: -1}, chance: 1}]

- id: dark-pulse
  name: Dark Pulse
  type: dark
  category: special
  power: 3
  damage: special
  accuracy: [insight, channel]
  target: random-foe
  inflicts: [{condition: flinched, chance: 2}]

- id: dark-void
  name: Dark Void
  type: dark
  category: support
  accuracy: [insight, channel]
  accuracy_penalty: 3
  target: all-foes
  inflicts: [{condition: asleep}]

- id: darkest-lariat
  name: Darkest Lariat
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ignores-raised-defence]

- id: embargo
  name: Embargo
  type: dark
  category: support
  accuracy: [tough, intimidate]
  effects: [{condition: embargoed}]

- id: fake-tears
  name: Fake Tears
  type: dark
  category: support
  accuracy: [cute, perform]
  changes: [{stats: {special-defence: -2}}]

- id: false-surrender
  name: False Surrender
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [insight, allure]
  tags: [never-fail]

- id: feint-attack
  name: Feint Attack
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [never-fail]

- id: flatter
  name: Flatter
  type: dark
  category: support
  accuracy: [cool, allure]
  changes: [{stats: {special: 1}}]
  inflicts: [{condition: confused}]

- id: fling
  name: Fling
  type: dark
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged]
  gm: [throw-item]
  gm_cost: true

- id: foul-play
  name: Foul Play
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [target-attack]

- id: hone-claws
  name: Hone Claws
  type: dark
  category: support
  accuracy: [insight, nature]
  target: user
  changes: [{stats: {strength: 1, accuracy: 1}}]

- id: hyperspace-fury
  name: Hyperspace Fury
  type: dark
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [never-fail, ignores-shields]
  changes: [{who: user, stats: {defence: -1}}]

- id: jaw-lock
  name: Jaw Lock
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [strength, brawl]
  effects:
    - {condition: held-in-jaws}
    - {who: user, condition: blocked}

- id: knock-off
  name: Knock Off
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{item: lose}]

- id: memento
  name: Memento
  type: dark
  category: support
  accuracy: [will, channel]
  tags: [user-faints]
  changes: [{stats: {strength: -2, dexterity: -2, special: -2, defence: -2, special-defence: -2}, stays: true}]

- id: nasty-plot
  name: Nasty Plot
  type: dark
  category: support
  accuracy: [clever, alert]
  target: user
  changes: [{stats: {special: 2}}]

- id: night-daze
  name: Night Daze
  type: dark
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  changes: [{stats: {accuracy: -1}, chance: 4}]

- id: night-slash
  name: Night Slash
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [lethal, high-critical]

- id: parting-shot
  name: Parting Shot
  type: dark
  category: support
  accuracy: [tough, intimidate]
  tags: [switcher]
  changes: [{stats: {strength: -1, special: -1}}]
  effects: [{who: user, switches: ready}]

- id: payback
  name: Payback
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  revenge: 2

- id: power-trip
  name: Power Trip
  type: dark
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 1, per: raised, most: 7}]

- id: punishment
  name: Punishment
  type: dark
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 1, per: target-raised, most: 7}]

- id: pursuit
  name: Pursuit
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [catches-leaving]
  bonus: [{dice: 2, if: {is: target-leaving}}]

- id: quash
  name: Quash
  type: dark
  category: support
  accuracy: [tough, intimidate]
  effects: [{order: last}]

- id: snarl
  name: Snarl
  type: dark
  category: special
  power: 2
  damage: special
  accuracy: [insight, perform]
  tags: [sound]
  changes: [{stats: {special: -1}}]

- id: snatch
  name: Snatch
  type: dark
  category: support
  accuracy: [clever, stealth]
  effects: [{moves_changes: steal}]

- id: switcheroo
  name: Switcheroo
  type: dark
  category: support
  accuracy: [insight, stealth]
  effects: [{item: swap}]

- id: taunt
  name: Taunt
  type: dark
  category: support
  accuracy: [tough, intimidate]
  effects: [{condition: taunted}]

- id: thief
  name: Thief
  type: dark
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{who: user, item: steal}]

- id: throat-chop
  name: Throat Chop
  type: dark
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{condition: silenced}]

- id: topsy-turvy
  name: Topsy-Turvy
  type: dark
  category: support
  accuracy: [tough, intimidate]
  effects: [{moves_changes: invert}]

- id: torment
  name: Torment
  type: dark
  category: support
  accuracy: [tough, intimidate]
  effects: [{condition: tormented}]

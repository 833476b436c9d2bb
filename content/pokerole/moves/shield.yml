# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: baneful-bunker
  name: Baneful Bunker
  summary: Blunts a hit and poisons whoever struck with a Physical move.
  text: The attacker rolls {guard.dice} fewer damage dice against you. If its move was Physical, it is poisoned.
  type: poison
  category: support
  accuracy: [vitality, nature]
  target: user
  shield: true
  reaction: true
  priority: 4
  guard: {dice: 3}
  backlash: {when: physical, condition: poisoned}

- id: crafty-shield
  name: Crafty Shield
  summary: Keeps a Support move off the whole team, but stops no damage.
  text: A foe's Support move has no effect on you or on your allies.
  type: fairy
  category: support
  accuracy: [insight, nature]
  target: user-and-allies
  shield: true
  reaction: true
  priority: 3
  guard: {support: stops}

- id: detect
  name: Detect
  summary: Reads the attack coming and softens it, with Insight in place of Will.
  text: |
    The next damaging move to hit you does {guard.damage} less damage, or none if its damage is set. A Support move
    aimed at you fails instead. The published move has Priority but no number for it; we take edition 3.0's.
  type: fighting
  category: support
  accuracy: [insight, alert]
  target: user
  shield: true
  reaction: true
  priority: 5
  guard: {damage: 3, set_damage: true, support: stops}

- id: endure
  name: Endure
  summary: Whatever hits you this round, you stay on your feet.
  text: |
    Until the round ends, damaging moves always leave you at least {guard.leaves} HP. Conditions, weather, recoil and
    harm that you do yourself can still make you faint.
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  shield: true
  reaction: true
  priority: 5
  guard: {leaves: 1}

- id: kings-shield
  name: King's Shield
  summary: Blunts a hit and saps the Strength of a Physical attacker.
  text: |
    The attacker rolls {guard.dice} fewer damage dice against you. If its move was Physical, its Strength changes by
    {backlash.stats.strength}.
  type: steel
  category: support
  accuracy: [dexterity, brawl]
  target: user
  shield: true
  reaction: true
  priority: 3
  guard: {dice: 3}
  backlash: {when: physical, stats: {strength: -2}}

- id: mat-block
  name: Mat Block
  summary: Cover for the whole team, in the opening round only.
  text: |
    The attacker rolls {guard.dice} fewer damage dice against you and against each ally. It works only in your first
    round in the battle.
  type: fighting
  category: support
  accuracy: [dexterity, athletic]
  target: user-and-allies
  shield: true
  reaction: true
  needs: first-round
  guard: {dice: 3}

- id: obstruct
  name: Obstruct
  summary: Blunts a hit, and leaves a close attacker wide open.
  text: |
    The attacker rolls {guard.dice} fewer damage dice against you. If its move was Physical and not ranged, its Defence
    changes by {backlash.stats.defence}.
  type: dark
  category: support
  accuracy: [dexterity, intimidate]
  target: user
  shield: true
  reaction: true
  priority: 4
  guard: {dice: 3}
  backlash: {when: contact, stats: {defence: -2}}

- id: protect
  name: Protect
  summary: The all-purpose guard against one move, damaging or not.
  text: |
    The next damaging move to hit you does {guard.damage} less damage, or none if its damage is set. A Support move
    aimed at you fails instead.
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  shield: true
  reaction: true
  priority: 5
  guard: {damage: 3, set_damage: true, support: stops}

- id: quick-guard
  name: Quick Guard
  summary: Covers the team against Priority attacks and Support moves.
  text: |
    A damaging move with Priority rolls {guard.dice} fewer damage dice against you and your allies; slower ones get
    through whole. A Support move aimed at any of you fails.
  type: fighting
  category: support
  accuracy: [dexterity, athletic]
  target: user-and-allies
  shield: true
  reaction: true
  priority: 3
  guard: {dice: 3, only_priority: true, support: stops}

- id: spiky-shield
  name: Spiky Shield
  summary: Softens a hit and pricks whoever came close to land it.
  text: |
    The next hit on you does {guard.damage} less damage. If it was a Physical move and not ranged, roll
    {backlash.dice} damage dice against the attacker.
  type: grass
  category: support
  accuracy: [dexterity, brawl]
  target: user
  shield: true
  reaction: true
  priority: 3
  guard: {damage: 3}
  backlash: {when: contact, dice: 2}

- id: wide-guard
  name: Wide Guard
  summary: Softens one damaging move for everyone on your side.
  text: You and each ally take {guard.damage} less damage from a damaging move, or none if its damage is set.
  type: rock
  category: support
  accuracy: [vitality, brawl]
  target: user-and-allies
  shield: true
  reaction: true
  priority: 3
  guard: {damage: 3, set_damage: true}

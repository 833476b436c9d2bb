# yaml-language-server: $schema=../../../schemas/pokerole-moves.schema.json
- id: acupressure
  name: Acupressure
  type: normal
  category: support
  accuracy: [dexterity, nature]
  target: user
  text: A die picks one of the user's attributes, which rises by 1. The rise from an earlier use ends.
  effects:
    - {cures: [pressure-point]}
    - {one_of: [pressed-strength, pressed-dexterity, pressed-vitality, pressed-special, pressed-insight]}

- id: after-you
  name: After You
  type: normal
  category: support
  accuracy: [cool, etiquette]
  target: ally
  effects: [{order: first}]

- id: assist
  name: Assist
  type: normal
  category: support
  accuracy: [clever, perform]
  target: ally
  gm: [party-move]

- id: attract
  name: Attract
  type: normal
  category: support
  accuracy: [beauty, allure]
  requires: {is: opposite-gender}
  effects: [{condition: in-love}]

- id: barrage
  name: Barrage
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [ranged, successive]

- id: baton-pass
  name: Baton Pass
  type: normal
  category: support
  accuracy: [special, channel]
  target: user
  tags: [switcher]
  effects:
    - {switches: passes-rises}
    - {if: {is: target-leaving}, condition: baton-passed}

- id: belly-drum
  name: Belly Drum
  type: normal
  category: support
  accuracy: [tough, perform]
  target: user
  changes: [{stats: {strength: 3}}]
  effects: [{hurts: half-hp}]

- id: bestow
  name: Bestow
  type: normal
  category: support
  accuracy: [cool, etiquette]
  effects: [{item: give}]

- id: bide
  name: Bide
  type: normal
  category: physical
  accuracy: [dexterity, brawl]
  bonus: [{damage: -20}]
  gm: [bide]
  gm_cost: true

- id: bind
  name: Bind
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2
  effects: [{condition: bound}]

- id: block
  name: Block
  type: normal
  category: support
  accuracy: [dexterity, brawl]
  effects: [{condition: blocked}]

- id: body-slam
  name: Body Slam
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: paralysed, chance: 3}]

- id: boomburst
  name: Boomburst
  type: normal
  category: special
  power: 6
  damage: special
  accuracy: [dexterity, channel]
  target: area
  tags: [sound]

- id: camouflage
  name: Camouflage
  type: normal
  category: support
  accuracy: [special, nature]
  target: user
  text: For the rest of the scene, the user has a type that the GM chooses to suit the surroundings.
  effects: [{takes_type: chosen, stays: true}]

- id: captivate
  name: Captivate
  type: normal
  category: support
  accuracy: [beauty, allure]
  target: all-foes
  effects: [{if: {is: opposite-gender}, stats: {special: -2}}]

- id: chip-away
  name: Chip Away
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ignores-changes]

- id: comet-punch
  name: Comet Punch
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [successive, fist]

- id: confide
  name: Confide
  type: normal
  category: support
  accuracy: [cute, allure]
  changes: [{stats: {special: -1}}]

- id: constrict
  name: Constrict
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{condition: bound}]

- id: conversion
  name: Conversion
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  effects: [{takes_type: random}]

- id: conversion-2
  name: Conversion 2
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  effects: [{takes_type: resisting, stays: true}]

- id: copycat
  name: Copycat
  type: normal
  category: support
  damage: varies
  accuracy: [varies]
  effects: [{borrows: last}]

- id: court-change
  name: Court Change
  type: normal
  category: support
  accuracy: [clever, etiquette]
  target: battlefield
  effects: [{swaps_sides: true}]

- id: covet
  name: Covet
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [clever, stealth]
  effects: [{item: steal}]

- id: crush-claw
  name: Crush Claw
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{stats: {defence: -2}, chance: 5}]
  tags: [lethal]

- id: crush-grip
  name: Crush Grip
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [strength, brawl]
  tags: [lethal]
  bonus: [{dice: 1, per: target-base-hp, most: 9}]

- id: cut
  name: Cut
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: defense-curl
  name: Defense Curl
  type: normal
  category: support
  accuracy: [vitality, brawl]
  target: user
  changes: [{stats: {defence: 1}}]

- id: disable
  name: Disable
  type: normal
  category: support
  accuracy: [insight, channel]
  effects: [{condition: disabled}]

- id: dizzy-punch
  name: Dizzy Punch
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [fist]
  inflicts: [{condition: confused, chance: 2}]

- id: double-hit
  name: Double Hit
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [double]

- id: double-slap
  name: Double Slap
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2
  tags: [successive]

- id: double-team
  name: Double Team
  type: normal
  category: support
  accuracy: [dexterity, evasion]
  target: user
  effects: [{condition: elusive}]

- id: double-edge
  name: Double-Edge
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]

- id: echoed-voice
  name: Echoed Voice
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  tags: [sound, repeatable]
  bonus: [{dice: 1, per: repeats, most: 8}]

- id: egg-bomb
  name: Egg Bomb
  type: normal
  category: physical
  power: 4
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2
  tags: [ranged]

- id: endeavor
  name: Endeavor
  type: normal
  category: physical
  accuracy: [will, channel]
  damage_from: missing-hp
  tags: [ignores-defences]
  bonus: [{leaves: users-hp}]

- id: entrainment
  name: Entrainment
  type: normal
  category: support
  accuracy: [cool, perform]
  effects: [{ability: give}]

- id: explosion
  name: Explosion
  type: normal
  category: physical
  power: 10
  damage: strength
  accuracy: [strength, brawl]
  target: area
  tags: [lethal, user-faints]

- id: facade
  name: Facade
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 3, if: {user: [ailment]}}]

- id: false-swipe
  name: False Swipe
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [leaves-one-hp]

- id: flail
  name: Flail
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 1, per: missing-hp, most: 5}]

- id: flash
  name: Flash
  type: normal
  category: support
  accuracy: [special, channel]
  effects: [{condition: dazzled}]

- id: focus-energy
  name: Focus Energy
  type: normal
  category: support
  accuracy: [insight, channel]
  target: user
  effects: [{condition: focused}]

- id: foresight
  name: Foresight
  type: normal
  category: support
  accuracy: [insight, alert]
  effects: [{condition: identified}]

- id: frustration
  name: Frustration
  type: normal
  category: physical
  damage: strength
  damage_extra: missing-happiness
  accuracy: [dexterity, brawl]

- id: fury-attack
  name: Fury Attack
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [successive]

- id: fury-swipes
  name: Fury Swipes
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [successive]

- id: giga-impact
  name: Giga Impact
  type: normal
  category: physical
  power: 6
  damage: strength
  accuracy: [strength, brawl]
  accuracy_penalty: 1
  tags: [recharge, lethal]

- id: glare
  name: Glare
  type: normal
  category: support
  accuracy: [tough, intimidate]
  accuracy_penalty: 1
  inflicts: [{condition: paralysed}]

- id: growl
  name: Growl
  type: normal
  category: support
  accuracy: [tough, perform]
  alternatives: {tough: cute}
  target: all-foes
  tags: [sound]
  changes: [{stats: {strength: -1}}]

- id: growl-cute
  name: Growl (Cute)
  same_as: growl
  type: normal
  category: support
  accuracy: [cute, perform]
  target: all-foes
  tags: [sound]
  changes: [{stats: {strength: -1}}]

- id: growl-tough
  name: Growl (Tough)
  same_as: growl
  type: normal
  category: support
  accuracy: [tough, perform]
  target: all-foes
  tags: [sound]
  changes: [{stats: {strength: -1}}]

- id: growth
  name: Growth
  type: normal
  category: support
  accuracy: [special, nature]
  target: user
  changes: [{stats: {strength: 1, special: 1}}]

- id: guillotine
  name: Guillotine
  type: normal
  category: physical
  accuracy: [dexterity, brawl]
  accuracy_penalty: 5
  tags: [knock-out]

- id: harden
  name: Harden
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  changes: [{stats: {defence: 1}}]

- id: head-charge
  name: Head Charge
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [recoil]

- id: headbutt
  name: Headbutt
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

- id: heal-bell
  name: Heal Bell
  type: normal
  category: support
  accuracy: [special, perform]
  target: user-and-allies
  tags: [sound]
  effects: [{cures: [ailment]}, {who: bench, cures: [ailment]}]

- id: hidden-power
  name: Hidden Power
  type: normal
  category: special
  accuracy: []
  bonus: [{damage: -20}]
  gm: [choose-power-and-type]
  gm_cost: true

- id: horn-attack
  name: Horn Attack
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: horn-drill
  name: Horn Drill
  type: normal
  category: physical
  accuracy: [dexterity, brawl]
  accuracy_penalty: 5
  tags: [knock-out]

- id: howl
  name: Howl
  type: normal
  category: support
  accuracy: [cool, intimidate]
  target: user
  changes: [{stats: {strength: 1}}]

- id: hyper-beam
  name: Hyper Beam
  type: normal
  category: special
  power: 6
  damage: special
  accuracy: [special, channel]
  accuracy_penalty: 1
  tags: [recharge, lethal]

- id: hyper-fang
  name: Hyper Fang
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 1}]

- id: hyper-voice
  name: Hyper Voice
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  tags: [sound]

- id: judgment
  name: Judgment
  type: normal
  category: special
  damage: special
  accuracy: [insight, intimidate]
  tags: [ignores-defences, ignores-immunity, ignores-shields, ignores-screens, unclashable, chosen-type]
  gm: [judgment]
  gm_cost: true

- id: laser-focus
  name: Laser Focus
  type: normal
  category: support
  accuracy: [insight, alert]
  target: user
  effects: [{condition: laser-focused}]

- id: last-resort
  name: Last Resort
  type: normal
  category: physical
  power: 6
  damage: strength
  accuracy: [dexterity, brawl]
  requires: {is: all-moves-used}

- id: leer
  name: Leer
  type: normal
  category: support
  accuracy: [tough, intimidate]
  target: all-foes
  changes: [{stats: {defence: -1}}]

- id: lock-on
  name: Lock-On
  type: normal
  category: support
  accuracy: [insight, alert]
  target: user
  effects: [{condition: locked-on}]

- id: lovely-kiss
  name: Lovely Kiss
  type: normal
  category: support
  accuracy: [missing-beauty, allure]
  inflicts: [{condition: asleep}]

- id: lucky-chant
  name: Lucky Chant
  type: normal
  category: support
  accuracy: [special, perform]
  target: user-and-allies
  effects: [{condition: lucky}]

- id: mean-look
  name: Mean Look
  type: normal
  category: support
  accuracy: [tough, intimidate]
  effects: [{condition: blocked}]

- id: mega-kick
  name: Mega Kick
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2

- id: mega-punch
  name: Mega Punch
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [fist]

- id: metronome
  name: Metronome
  type: normal
  category: special
  damage: special
  accuracy: [dexterity, perform]
  damage_from: die
  text: A die gives its power. The GM chooses its type, and what it looks like.
  tags: [chosen-type]

- id: milk-drink
  name: Milk Drink
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  tags: [basic-heal]

- id: mimic
  name: Mimic
  type: normal
  category: support
  accuracy: [clever, perform]
  effects: [{learns: true}]

- id: mind-reader
  name: Mind Reader
  type: normal
  category: support
  accuracy: [insight, channel]
  effects: [{condition: mind-read}]

- id: minimize
  name: Minimize
  type: normal
  category: support
  accuracy: [special, channel]
  target: user
  effects: [{condition: elusive}]

- id: morning-sun
  name: Morning Sun
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  tags: [basic-heal]
  will: 1
  effects:
    - {unless: {field: [night, indoors, sun, harsh-sun, rain, sandstorm, hail, typhoon]}, heals: basic}
    - {if: {field: [sun, harsh-sun]}, unless: {field: [night, indoors]}, heals: complete}
    - {if: {field: [night, indoors, rain, sandstorm, hail]}, unless: {field: [typhoon]}, heals: 1}

- id: multi-attack
  name: Multi-Attack
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [own-type]

- id: natural-gift
  name: Natural Gift
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, channel]
  tags: [ranged]
  gm: [throw-berry]
  gm_cost: true

- id: nature-power
  name: Nature Power
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [special, nature]
  text: The GM chooses its type by the surroundings, as on page 432 of the core book.
  tags: [chosen-type]

- id: noble-roar
  name: Noble Roar
  type: normal
  category: support
  accuracy: [tough, intimidate]
  changes: [{stats: {strength: -1, special: -1}}]

- id: odor-sleuth
  name: Odor Sleuth
  type: normal
  category: support
  accuracy: [insight, alert]
  effects: [{condition: identified}]

- id: pain-split
  name: Pain Split
  type: normal
  category: support
  accuracy: [will, channel]
  effects: [{passes_pain: true}]

- id: pay-day
  name: Pay Day
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged]
  effects: [{who: user, condition: in-the-money}]

- id: perish-song
  name: Perish Song
  type: normal
  category: support
  accuracy: [beauty, perform]
  target: area
  tags: [sound]
  effects: [{condition: perishing}, {who: user, unless: {user_ability: [soundproof]}, condition: perishing}]

- id: play-nice
  name: Play Nice
  type: normal
  category: support
  accuracy: [cute, allure]
  changes: [{stats: {strength: -1}}]

- id: pound
  name: Pound
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: present
  name: Present
  type: normal
  category: physical
  accuracy: [cute, allure]
  accuracy_penalty: 1
  set_damage: 2
  effects: [{instead: true, heals: 2}]

- id: psych-up
  name: Psych Up
  type: normal
  category: support
  accuracy: [insight, channel]
  effects: [{moves_changes: copy, stays: true}]

- id: rage
  name: Rage
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  effects: [{who: user, condition: enraged}]

- id: rapid-spin
  name: Rapid Spin
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  changes: [{who: user, stats: {dexterity: 1}}]
  effects: [{who: allies, cures: [seeded, hazard]}]

- id: razor-wind
  name: Razor Wind
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  tags: [high-critical, charge]

- id: recover
  name: Recover
  type: normal
  category: support
  accuracy: [special, nature]
  target: user
  tags: [basic-heal]
  effects: [{heals: basic, mends_lethal: true}]

- id: recycle
  name: Recycle
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  effects: [{item: restore, times: 5}]

- id: reflect-type
  name: Reflect Type
  type: normal
  category: support
  accuracy: [special, channel]
  tags: [only-watches]
  effects: [{copies_types: true, stays: true}]

- id: refresh
  name: Refresh
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  effects: [{cures: [poison, burn, paralysed]}]

- id: relic-song
  name: Relic Song
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [special, perform]
  target: all-foes
  tags: [sound]
  inflicts: [{condition: asleep, chance: 1}]
  gm: [change-form]

- id: retaliate
  name: Retaliate
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 3, if: {is: ally-fainted}}]

- id: return
  name: Return
  type: normal
  category: physical
  damage: strength
  damage_extra: happiness
  accuracy: [dexterity, brawl]

- id: revelation-dance
  name: Revelation Dance
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, perform]
  tags: [own-type]

- id: rock-climb
  name: Rock Climb
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2
  inflicts: [{condition: confused, chance: 2}]

- id: round
  name: Round
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [special, perform]
  tags: [sound]
  gm: [sing-together]

- id: safeguard
  name: Safeguard
  type: normal
  category: support
  accuracy: [special, channel]
  target: user-and-allies
  effects: [{condition: safeguarded}]

- id: scary-face
  name: Scary Face
  type: normal
  category: support
  accuracy: [tough, intimidate]
  changes: [{stats: {dexterity: -2}}]

- id: scratch
  name: Scratch
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: screech
  name: Screech
  type: normal
  category: support
  accuracy: [tough, perform]
  tags: [sound]
  changes: [{stats: {defence: -2}}]

- id: secret-power
  name: Secret Power
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  gm: [effect-of-place]

- id: self-destruct
  name: Self-Destruct
  type: normal
  category: physical
  power: 8
  damage: strength
  accuracy: [strength, brawl]
  target: area
  tags: [user-faints]

- id: sharpen
  name: Sharpen
  type: normal
  category: support
  accuracy: [dexterity, athletic]
  target: user
  changes: [{stats: {strength: 1}}]

- id: shell-smash
  name: Shell Smash
  type: normal
  category: support
  accuracy: [strength, brawl]
  target: user
  changes: [{stats: {strength: 2, special: 2, dexterity: 2, defence: -2, special-defence: -2}}]

- id: simple-beam
  name: Simple Beam
  type: normal
  category: support
  accuracy: [insight, empathy]
  effects: [{new_ability: simple}]

- id: sing
  name: Sing
  type: normal
  category: support
  accuracy: [cute, perform]
  accuracy_penalty: 3
  tags: [sound]
  inflicts: [{condition: asleep}]

- id: sketch
  name: Sketch
  type: normal
  category: support
  accuracy: [dexterity, perform]
  gm: [learn-for-good]

- id: skull-bash
  name: Skull Bash
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  tags: [charge]
  changes: [{who: user, stats: {defence: 1}}]
  charging: tucked-in

- id: slack-off
  name: Slack Off
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  tags: [basic-heal]

- id: slam
  name: Slam
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2

- id: slash
  name: Slash
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [high-critical, lethal]

- id: sleep-talk
  name: Sleep Talk
  type: normal
  category: support
  accuracy: []
  target: random-foe
  requires: {user: [sleep]}
  effects: [{borrows: own-random}]

- id: smelling-salts
  name: Smelling Salts
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  bonus: [{dice: 2, if: {target: [paralysed]}}]
  effects: [{cures: [paralysed]}]

- id: smokescreen
  name: Smokescreen
  type: normal
  category: support
  accuracy: [special, channel]
  changes: [{stats: {accuracy: -1}}]

- id: snore
  name: Snore
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [special, perform]
  tags: [sound]
  requires: {user: [sleep]}
  inflicts: [{condition: flinched, chance: 3}]

- id: soft-boiled
  name: Soft-Boiled
  type: normal
  category: support
  accuracy: [insight, nature]
  target: user
  tags: [basic-heal]

- id: sonic-boom
  name: Sonic Boom
  type: normal
  category: special
  accuracy: [dexterity, channel]
  set_damage: 1

- id: spike-cannon
  name: Spike Cannon
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  tags: [ranged, successive]

- id: spit-up
  name: Spit Up
  type: normal
  category: special
  power: 4
  damage: special
  accuracy: [dexterity, channel]
  requires: {user: [stockpiled]}
  effects: [{who: user, cures: [stockpiled]}]

- id: splash
  name: Splash
  type: normal
  category: support
  accuracy: [dexterity, brawl]
  target: user
  text: Nothing happens.
  effects: []

- id: stockpile
  name: Stockpile
  type: normal
  category: support
  accuracy: [insight, nature]
  target: user
  effects: [{condition: stockpiled}]

- id: stomp
  name: Stomp
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]
  inflicts: [{condition: flinched, chance: 3}]

- id: strength
  name: Strength
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [strength, brawl]

- id: stuff-cheeks
  name: Stuff Cheeks
  type: normal
  category: support
  accuracy: [clever, nature]
  target: user
  requires: {is: holds-berry}
  effects: [{item: eat}, {stats: {defence: 2}}]

- id: substitute
  name: Substitute
  type: normal
  category: support
  accuracy: [dexterity, stealth]
  target: user
  forbids: {user: [decoyed]}
  effects: [{hurts: 2}, {condition: decoyed}]

- id: super-fang
  name: Super Fang
  type: normal
  category: physical
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [ignores-defences]
  forbids: {is: target-one-hp}
  damage_from: half-target-hp

- id: supersonic
  name: Supersonic
  type: normal
  category: support
  accuracy: [tough, channel]
  accuracy_penalty: 3
  tags: [sound]
  inflicts: [{condition: confused}]

- id: swagger
  name: Swagger
  type: normal
  category: support
  accuracy: [tough, intimidate]
  changes: [{stats: {strength: 2}}]
  inflicts: [{condition: confused}]

- id: swallow
  name: Swallow
  type: normal
  category: support
  accuracy: [vitality, nature]
  target: user
  requires: {user: [stockpiled]}
  will: 1
  forbids: {user: [sated]}
  effects: [{heals: 2}, {cures: [stockpiled]}, {condition: sated}]

- id: sweet-scent
  name: Sweet Scent
  type: normal
  category: support
  accuracy: [special, nature]
  target: all-foes
  effects: [{condition: lured}]

- id: swift
  name: Swift
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, channel]
  target: all-foes
  tags: [never-fail]

- id: swords-dance
  name: Swords Dance
  type: normal
  category: support
  accuracy: [dexterity, perform]
  target: user
  changes: [{stats: {strength: 2}}]

- id: tackle
  name: Tackle
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: tail-slap
  name: Tail Slap
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  tags: [successive]

- id: tail-whip
  name: Tail Whip
  type: normal
  category: support
  accuracy: [cute, perform]
  target: all-foes
  changes: [{stats: {defence: -1}}]

- id: take-down
  name: Take Down
  type: normal
  category: physical
  power: 3
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 2
  tags: [recoil]

- id: tearful-look
  name: Tearful Look
  type: normal
  category: support
  accuracy: [cute, allure]
  changes: [{stats: {strength: -1, special: -1}}]

- id: teatime
  name: Teatime
  type: normal
  category: support
  accuracy: [insight, etiquette]
  target: area
  effects: [{if: {is: target-holds-berry}, item: spend}]

- id: techno-blast
  name: Techno Blast
  type: normal
  category: special
  power: 5
  damage: special
  accuracy: [dexterity, channel]
  tags: [lethal]
  text: A Genesect that holds a Drive gives it the type of that Drive.

- id: teeter-dance
  name: Teeter Dance
  type: normal
  category: support
  accuracy: [dexterity, perform]
  target: area
  inflicts: [{condition: confused}]

- id: thrash
  name: Thrash
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  target: random-foe
  tags: [rampage]

- id: tickle
  name: Tickle
  type: normal
  category: support
  accuracy: [dexterity, brawl]
  changes: [{stats: {strength: -1, defence: -1}}]

- id: transform
  name: Transform
  type: normal
  category: support
  accuracy: [will, channel]
  target: any
  tags: [only-watches]
  effects: [{transforms: true, moves_changes: copy, copies_types: true}, {ability: copy}]

- id: tri-attack
  name: Tri Attack
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  inflicts: [{condition: paralysed, chance: 2}, {condition: burn-1, chance: 2}, {condition: frozen, chance: 2}]

- id: trump-card
  name: Trump Card
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [will, channel]
  bonus:
    - {dice: 1, if: {is: half-will}}
    - {dice: 7, if: {is: no-will}}

- id: uproar
  name: Uproar
  type: normal
  category: special
  power: 3
  damage: special
  accuracy: [dexterity, channel]
  target: random-foe
  tags: [sound]
  effects: [{field: uproar}]

- id: veevee-volley
  name: Veevee Volley
  type: normal
  category: physical
  damage: strength
  damage_extra: happiness
  accuracy: [dexterity, brawl]
  needs: not-final-stage

- id: vice-grip
  name: Vice Grip
  type: normal
  category: physical
  power: 2
  damage: strength
  accuracy: [dexterity, brawl]

- id: weather-ball
  name: Weather Ball
  type: normal
  category: special
  power: 2
  damage: special
  accuracy: [dexterity, nature]
  tags: [weather-type]
  bonus: [{dice: 2, if: {field: [sun, rain, sandstorm, hail, harsh-sun, typhoon, strong-winds]}}]

- id: wish
  name: Wish
  type: normal
  category: support
  accuracy: [will, channel]
  target: user
  will: 1
  effects: [{condition: wishing}]

- id: work-up
  name: Work Up
  type: normal
  category: support
  accuracy: [strength, athletic]
  target: user
  changes: [{stats: {strength: 1, special: 1}}]

- id: wrap
  name: Wrap
  type: normal
  category: physical
  power: 1
  damage: strength
  accuracy: [dexterity, brawl]
  accuracy_penalty: 1
  effects: [{condition: bound}]

- id: wring-out
  name: Wring Out
  type: normal
  category: physical
  power: 5
  damage: strength
  accuracy: [strength, brawl]
  bonus: [{dice: -1, per: target-missing-hp, most: 4}]

- id: yawn
  name: Yawn
  type: normal
  category: support
  accuracy: [special, channel]
  effects: [{condition: drowsy}]

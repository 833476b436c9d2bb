# yaml-language-server: $schema=../../../schemas/pokerole-items.schema.json
- id: antidote
  name: Antidote
  pocket: medicine
  effects: [{when: [used], cures: [poison]}]

- id: awakening
  name: Awakening
  pocket: medicine
  effects: [{when: [used], cures: [sleep]}]

- id: berry-juice
  name: Berry Juice
  pocket: medicine
  text: Away from battle only, give back 2 HP. It mends no lethal damage.

- id: burn-heal
  name: Burn Heal
  pocket: medicine
  effects: [{when: [used], cures: [burn]}]

- id: calcium
  name: Calcium
  pocket: medicine
  text: Add 1 Special to the sheet for a month.

- id: carbos
  name: Carbos
  pocket: medicine
  text: Add 1 Dexterity to the sheet for a month.

- id: energy-powder
  name: Energy Powder
  pocket: medicine
  effects: [{when: [used], heals: 4}]

- id: energy-root
  name: Energy Root
  pocket: medicine
  text: A herbalist can grind it into four doses of [Energy Powder](item:energy-powder).
  effects: [{when: [used], heals: 14}]

- id: fresh-water
  name: Fresh Water
  pocket: medicine
  text: Away from battle only, give back 4 HP. It mends no lethal damage.

- id: full-heal
  name: Full Heal
  pocket: medicine
  effects: [{when: [used], cures: [ailment]}]

- id: full-restore
  name: Full Restore
  pocket: medicine
  effects: [{when: [used], heals: full, cures: [ailment]}, {when: [used], condition: dosed}]

- id: heal-powder
  name: Heal Powder
  pocket: medicine
  effects: [{when: [used], cures: [ailment]}]

- id: hp-up
  name: HP Up
  pocket: medicine
  text: Add 2 base HP to the sheet for a month.

- id: hyper-potion
  name: Hyper Potion
  pocket: medicine
  rationed: true
  effects: [{when: [used], heals: 14}]

- id: ice-heal
  name: Ice Heal
  pocket: medicine
  effects: [{when: [used], cures: [frozen]}]

- id: iron
  name: Iron
  pocket: medicine
  text: Add 1 Vitality to the sheet for a month.

- id: lemonade
  name: Lemonade
  pocket: medicine
  text: Away from battle only, give back 6 HP. It mends no lethal damage.

- id: max-potion
  name: Max Potion
  pocket: medicine
  effects: [{when: [used], heals: full}, {when: [used], condition: dosed}]

- id: max-revive
  name: Max Revive
  pocket: medicine
  effects: [{when: [used], if: {is: target-fainted}, revives: true, heals: full}]

- id: moomoo-milk
  name: Moomoo Milk
  pocket: medicine
  text: Away from battle only, give back 7 HP. It mends no lethal damage.

- id: paralyze-heal
  name: Paralyze Heal
  pocket: medicine
  effects: [{when: [used], cures: [paralysed]}]

- id: potion
  name: Potion
  pocket: medicine
  rationed: true
  effects: [{when: [used], heals: 2}]

- id: pp-up
  name: PP Up
  pocket: medicine
  text: Add 2 Will to the sheet for a month.

- id: protein
  name: Protein
  pocket: medicine
  text: Add 1 Strength to the sheet for a month.

- id: rare-candy
  name: Rare Candy
  pocket: medicine
  text: Add 1 to any one attribute on the sheet. A second candy adds nothing.

- id: revival-herb
  name: Revival Herb
  pocket: medicine
  effects: [{when: [used], if: {is: target-fainted}, revives: true, heals: full}]

- id: revive
  name: Revive
  pocket: medicine
  effects: [{when: [used], revives: true}]

- id: super-potion
  name: Super Potion
  pocket: medicine
  rationed: true
  effects: [{when: [used], heals: 4}]

- id: zinc
  name: Zinc
  pocket: medicine
  text: Add 1 Insight to the sheet for a month.

# yaml-language-server: $schema=../../../schemas/pages.schema.json
- id: health
  name: Types, conditions and health
  summary: What makes a hit worse, what lingers after it, and how to get better.
  rules: reactions
  sections:
    - id: types
      name: Types
      screens: [raid]
      text: |
        Look the move's type up for each of the target's types. Each weakness adds 1 damage, if the damage roll had a
        success. Each resistance takes 1 off, even the last. One immunity stops the damage and all that comes with it.
        Support moves ignore the chart.
      show: [type-chart]
    - id: conditions
      name: Conditions
      text: |
        A Pokémon can have many conditions, but only one burn and one poison: the worse one stays. Their damage comes as
        the round ends. Where a condition names a roll that ends it, you may spend your turn on that roll, and the
        successes of all your tries add up.

        The table has the ailments, which moves can cure or prevent. Others, such as [Flinch](condition:flinched), are
        explained on the card of the move that gives them.
      show: [ailments]
    - id: pain
      name: Pain
      screen: true
      screens: [raid]
      text: |
        At half its HP or less, rounded down, a Pokémon loses {rules.combat.pain.half} success from each roll, damage
        too. At its last HP it loses {rules.combat.pain.last}. Rolls of {rules.painless} ignore pain.
    - id: will
      name: Will
      text: |
        A Pokémon has as much Will as its Insight plus {rules.combat.will.base}. At any time, and with no action, it may
        spend a point on one of these:

        - Ignore one point of pain for the rest of the battle.
        - Reroll one failed die of each of its rolls in this round.

        A Pokémon with no Will left faints as the round ends.
    - id: healing
      name: Healing and draining
      text: |
        A Basic Heal gives back {rules.combat.healing.basic} HP, and a Complete Heal {rules.combat.healing.complete}.
        Either costs {rules.combat.healing.will} Will if it works. A move that drains gives its user half of the HP that
        it took, rounded down.

        In one round nobody regains more than {rules.combat.healing.basic} HP, or {rules.combat.healing.complete} with a
        Complete Heal.
    - id: lethal
      name: Lethal damage
      text: |
        This rule is optional. Count the damage of Lethal moves and of bad wounds apart. Only a Complete Heal mends it,
        and a Pokémon that has as much of it as its full HP dies.

- id: special-moves
  name: Moves with a catch
  summary: Recoil, charging, rampages and the other keywords on a move's card.
  rules: reactions
  sections:
    - id: recoil
      name: Recoil
      text: |
        After the damage roll, pick up its successes and roll them again. Each new success is 1 damage to the user,
        whatever its defences.
    - id: charge
      name: Charge
      text: |
        Spend one action on charging, with no roll. On a later turn, spend another and roll the move as usual. Using
        another move loses the charge. Some moves keep their user out of reach while it charges.
    - id: recharge
      name: Must Recharge
      text: If the move hits, its user loses the first action of the next round.
    - id: rampage
      name: Rampage
      text: |
        The user may use the move {rules.combat.repeats.rampage} times, even in one round, and meanwhile can use no other
        move and cannot evade or clash. After the last use, or when it passes, it is [confused](condition:confused).
    - id: successive
      name: Double and Successive Actions
      text: |
        After a hit, the user may strike again in the same turn: up to {rules.combat.repeats.double} strikes with a Double
        Action, and {rules.combat.repeats.successive} with Successive Actions. Each strike is an action, so each needs one
        more success. A miss ends them.
    - id: set-damage
      name: Set damage
      text: The move does the damage on its card, with no damage roll. It can be evaded, but not clashed with.
    - id: sure-hits
      name: High Critical, and moves that never fail
      text: |
        A High Critical move is critical with {rules.critical.high_margin} spare successes. A move that never fails still
        rolls accuracy. It cannot be evaded, but it can be clashed with.
    - id: fainting
      name: The user faints
      text: The move is played out first, and then its user loses all its HP. A raid boss loses only its present phase.
    - id: by-hand
      name: What the GM plays by hand
      text: |
        Some moves reach beyond the battle's numbers, to the surroundings or to choices that only the table can make.
        Their cards say what the GM must do, and a runner waits there until it is done.

- id: battlefield
  name: Weather, ranks and forms
  summary: What covers the battlefield, how far a Pokémon reaches, and what it can turn into.
  rules: reactions
  sections:
    - id: weather
      name: Weather
      text: |
        There is one weather at a time, and a new one replaces the old. Only an extreme weather can replace another
        extreme one. The round in which a move sets it counts as its first.
      show: [weather]
    - id: terrain
      name: Terrain
      text: There is one terrain at a time, beside any weather. Flying Pokémon do not count as on the ground.
      show: [terrains]
    - id: ranks
      name: Ranks
      text: |
        A Pokémon's rank says how many foes a move for all foes can reach. It does not limit a move for everyone nearby.
        The core book limits a move for all allies too, the user included; here that reaches the whole side.

        Rank also gives the damage dice of moves such as [Seismic Toss](move:seismic-toss). From Master on, it adds
        {rules.combat.ranks.master.bonus} to initiative, Will and both defences.
      show: [ranks]
    - id: forms
      name: Dynamax and Mega Evolution
      screens: [raid]
      text: |
        A raid boss takes these forms by its [stances](page:raids#stances). [Dynamax](condition:dynamax) lasts a few
        rounds. It turns damaging moves into Max Moves, which are stronger and lose their added effects and their costs.

        Mega Evolution costs {rules.combat.will.forms.mega} Will and lasts for the battle. From then on, the type chart
        goes by the new form's types.

- {id: burn-1, worsens_to: burn-2}
- {id: burn-2, worsens_to: burn-3}

- id: burn-3
  summary: >-
    {each_round.damage} lethal damage as the round ends, and {each_round.grows} more in each later round, until rolls of
    {cure.pool} total {cure.successes} successes.
  each_round: {grows: 2}

- {id: poisoned, worsens_to: badly-poisoned, each_round: {damage: 2}}

- id: badly-poisoned
  summary: >-
    {each_round.damage} lethal damage as the round ends, and {each_round.grows} more in each later round, until it is
    treated.
  each_round: {damage: 2, grows: 2}

- id: paralysed
  summary: Dexterity changes by {stats.dexterity}, until it is treated or half a day has passed.

- id: frozen
  summary: >-
    It can only attack its ice, which has {cure.successes} HP and {cure.defence} Defence. A move that Ice is weak to
    shatters it.
  cure: {whole_round: ~}

- id: confused
  summary: >-
    Rolls lose {penalty} success, or more from the rank of Advanced on, and a failed action costs {fumble} HP. It is ignored
    in a round that begins with {resist.successes} successes of {resist.pool}.
  rounds: ~
  every_roll: to-resist
  penalty_by_rank: {advanced: 2, expert: 2, ace: 2, master: 3, champion: 3}

- {id: in-love, resist: {successes: 3}}

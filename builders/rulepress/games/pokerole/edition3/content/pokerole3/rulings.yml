- id: cutting-in
  text: |
    A Reaction is played out in full, and the attack that it answers then goes on if it still can. If you are the
    target, it uses up your one answer. Digests disagree on equal numbers: here they cannot answer each other.

- id: low-priority-turn
  name: Several Late Reactions
  text: |
    A Late Reaction only ever answers an attack on you, whether or not that hits, and is lost if you faint. When several
    answer one attack, the lowest number goes first.

- id: repeated-shield
  text: |
    Digests disagree on the third repeat: here each round in a row adds the same penalty. A Shield that failed its roll
    counts. A second one in the same round does not, and a round without any clears the penalty.

- id: burn-and-poison
  name: How fast burns and poison grow
  text: |
    Digests of the rules give both 1 and 2 more damage in each round, for a third-degree burn and for bad poison. We play
    the larger. A second burn or poison makes the first one a degree worse.

- id: last-hp
  name: Pain at the last HP
  text: Digests give both 2 and 3 successes. We play {rules.combat.pain.last}, as most of them do.
  about: ["page:health#pain"]

- id: ice-in-snow
  name: Ice in the snow
  text: Digests give the ice of a frozen Pokémon 2 more HP and 1 more Defence in snow. We play the HP alone.
  about: ["field:snow"]

- id: mega-hp
  name: A Mega boss regains no HP
  text: Mega Evolution refills HP in this edition. A raid boss does without, or its Breakpoints would mean nothing.
  about: ["stance:evolving"]

- id: one-source
  name: What stays as in edition 2.0
  text: |
    Where only one digest gives a rule of edition 3.0, or digests disagree, we play that of 2.0. That holds for Dynamax,
    charging, the timing of a user's fainting, several targets, changes to attributes and the skill dice of high ranks.
  about: ["page:overview#edition"]

- id: worded-moves
  name: Moves that are partly played as in edition 2.0
  text: |
    The imported data gives some effects only in words. Where edition 2.0 has the move, the engine plays that effect as
    it does there, and the card says so. If the published text differs, follow the text and correct the numbers by hand.
  about: ["page:special-moves#by-hand"]

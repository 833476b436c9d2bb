# yaml-language-server: $schema=../../../schemas/pages.schema.json
- id: trainers
  name: Trainers and the bench
  summary: Switching Pokémon, replacing those who faint, and using items.
  rules: reactions
  sections:
    - id: action
      name: A trainer's action
      screen: true
      text: |
        Each trainer has one action as a round ends, after its lasting damage: to switch a Pokémon, or to use a medicine
        or a berry on one. Taking cover, joining in and fleeing are the GM's to play.

        A runner stops for this if a sheet names a trainer, lists a bag, or has someone on the bench.
    - id: switching
      name: Switching
      screen: true
      text: |
        A Pokémon on the bench keeps its HP, its Will and its ailments, and time stands still for it. Its rises and
        falls end, as do [confusion](condition:confused), [love](condition:in-love) and what moves had put on it.

        One that comes in during a round cannot act until the next, unless a move such as [U-turn](move:u-turn) says so.

        After a Switcher move, neither its user nor the replacement may use another in that round.
    - id: replacing
      name: Replacing a Pokémon
      text: |
        When a Pokémon faints or is forced out, its trainer sends in another as soon as the attack is over. That takes
        no action. A side has lost once it has nobody in the battle and sends nobody in.
    - id: joining
      name: Joining and leaving
      text: |
        The GM may let a Pokémon join at any time. It rolls initiative, and acts from the next round. One that leaves
        keeps what it would keep on the bench, and may come back. A raid boss never leaves.

// The types of the game's data, set-ups and steps. Generated from schemas/ by `make types`: do not edit.

export type PokemonType =
  | "normal"
  | "fire"
  | "water"
  | "electric"
  | "grass"
  | "ice"
  | "fighting"
  | "poison"
  | "ground"
  | "flying"
  | "psychic"
  | "bug"
  | "rock"
  | "ghost"
  | "dragon"
  | "dark"
  | "steel"
  | "fairy";
export type MoveFilterTaggedWord =
  | "ranged"
  | "fist"
  | "sound"
  | "never-fail"
  | "high-critical"
  | "always-critical"
  | "ignores-defences"
  | "against-defence"
  | "ignores-shields"
  | "successive"
  | "sends-away"
  | "copies"
  | "lethal"
  | "recoil"
  | "charge"
  | "recharge"
  | "double"
  | "rampage"
  | "switcher"
  | "user-faints"
  | "destroys-shields"
  | "basic-heal"
  | "complete-heal"
  | "leech"
  | "cures"
  | "terrain"
  | "resets-terrain"
  | "share-of-hp"
  | "knock-out"
  | "triple"
  | "repeatable"
  | "powder"
  | "unclashable"
  | "ignores-immunity"
  | "ignores-screens"
  | "by-weight"
  | "ignores-raised-defence"
  | "leaves-one-hp"
  | "own-type"
  | "weather-type"
  | "target-attack"
  | "best-category"
  | "as-in-edition-2"
  | "catches-leaving"
  | "ignores-changes"
  | "ignores-abilities"
  | "ignores-redirection"
  | "ignores-evasion"
  | "lasting-wound"
  | "chosen-type"
  | "one-type"
  | "only-watches";
export type MoveFilterThatWord =
  | "contact"
  | "no-contact"
  | "own-type"
  | "super-effective"
  | "not-super-effective"
  | "resisted"
  | "inaccurate"
  | "chancy"
  | "priority"
  | "healing";
export type LastingBarsWord =
  | "actions"
  | "support"
  | "sound"
  | "priority"
  | "last-move"
  | "last-round"
  | "shared-moves"
  | "evade"
  | "clash"
  | "healing"
  | "lowering"
  | "leaving"
  | "ability"
  | "item"
  | "berries"
  | "theft"
  | "raising"
  | "sending-away"
  | "weather"
  | "floating";
export type Type =
  | "normal"
  | "fire"
  | "water"
  | "electric"
  | "grass"
  | "ice"
  | "fighting"
  | "poison"
  | "ground"
  | "flying"
  | "psychic"
  | "bug"
  | "rock"
  | "ghost"
  | "dragon"
  | "dark"
  | "steel"
  | "fairy"
  | "typeless"
  | "varies";
export type LastingKeepsStatsWord =
  | "strength"
  | "dexterity"
  | "vitality"
  | "special"
  | "insight"
  | "defence"
  | "special-defence"
  | "accuracy"
  | "evasion";
export type Tier = "easy" | "standard" | "hard";
export type Effectiveness = -3 | -2 | -1 | 0 | 1 | 2 | 3 | "immune";
export type Category = "physical" | "special" | "support" | "varies";
export type Target =
  | "foe"
  | "random-foe"
  | "all-foes"
  | "area"
  | "user"
  | "ally"
  | "user-and-allies"
  | "battlefield"
  | "battlefield-and-area"
  | "any";
export type Code =
  | "strength"
  | "dexterity"
  | "vitality"
  | "special"
  | "insight"
  | "tough"
  | "cool"
  | "beauty"
  | "cute"
  | "clever"
  | "will"
  | "happiness"
  | "loyalty"
  | "missing-happiness"
  | "missing-beauty"
  | "missing-cool"
  | "defence"
  | "special-defence"
  | "brawl"
  | "channel"
  | "clash"
  | "evasion"
  | "alert"
  | "athletic"
  | "nature"
  | "stealth"
  | "allure"
  | "charm"
  | "etiquette"
  | "intimidate"
  | "perform"
  | "empathy"
  | "medicine"
  | "varies";
export type Needs =
  "first-round" | "not-final-stage" | "declared-attack" | "rolled-attack" | "contact" | "target-that-moved";
export type DamageFrom = "rank" | "target-hp" | "half-target-hp" | "missing-hp" | "last-hit" | "die";
export type GmTask =
  | "see-text"
  | "switch-out"
  | "ability-copied"
  | "ability-given"
  | "ability-insomnia"
  | "ability-lost"
  | "ability-lost-if-hit"
  | "ability-simple"
  | "ability-swapped"
  | "add-weight"
  | "allies-join"
  | "any-move"
  | "bar-all-items"
  | "bar-items"
  | "bide"
  | "burn-berries"
  | "carry-target"
  | "catch-leaving"
  | "change-form"
  | "choose-power-and-type"
  | "choose-type"
  | "clear-hazards"
  | "clear-own-hazards"
  | "copy-last-attack"
  | "copy-last-move"
  | "cover-ally"
  | "curse-cost"
  | "decoy"
  | "drain-one"
  | "drop-item"
  | "eat-berry"
  | "eat-own-berry"
  | "effect-of-place"
  | "give-item"
  | "halve-weight"
  | "hangry"
  | "hazard-poison"
  | "hazard-rocks"
  | "hazard-spikes"
  | "hazard-web"
  | "help-another"
  | "ignore-evasion-changes"
  | "ignore-redirection"
  | "insight-defends"
  | "judgment"
  | "keep-accuracy"
  | "last-hit-harder"
  | "lasting-wound"
  | "learn-for-good"
  | "learn-for-scene"
  | "loyalty-rolls"
  | "lucky-chant"
  | "move-type-of-place"
  | "must-have-eaten"
  | "no-effect"
  | "not-below-user"
  | "once-an-hour"
  | "one-type-only"
  | "own-random-move"
  | "party-move"
  | "pass-pain"
  | "pass-raises"
  | "pay-trainer"
  | "present"
  | "raise-random"
  | "repeat-last-move"
  | "resist-grapple"
  | "reuse-item"
  | "revive-ally"
  | "run-away"
  | "sing-together"
  | "splash-damage"
  | "stabilise"
  | "steal-first"
  | "steal-item"
  | "swap-items"
  | "swap-own-numbers"
  | "swap-sides"
  | "target-has-item"
  | "teleport"
  | "throw-berry"
  | "throw-item"
  | "transform"
  | "type-of-drive"
  | "type-of-place"
  | "type-random"
  | "type-resisting"
  | "waste-berries"
  | "weaker-with-item";
export type Gender = "male" | "female" | "none";
export type GivenCombat = "full" | "basic";
export type StepRoll = "accuracy" | "outcome";
export type StepCategory = "physical" | "special";
export type StepWill = "pain" | "reroll" | "success";

export type Data = {
  abilities?: Record<string, Ability>;
  bosses?: Record<string, Boss>;
  conditions?: Record<string, Condition>;
  fields?: Record<string, Field>;
  items?: Record<string, Item>;
  keywords?: Record<string, Keyword>;
  manoeuvres?: Record<string, Manoeuvre>;
  moves?: Record<string, Move>;
  rivals?: Record<string, Rival>;
  rules: Rules;
  species?: Record<string, Specy>;
  stances?: Record<string, Stance>;
}
export type Ability = {
  id: string;
  fixed?: true;
  unbarrable?: true;
  floats?: true;
  always?: Lasting[];
  effects?: Effect[];
  published?: string;
  counts_as?: string;
}
export type Lasting = {
  who?: "user" | "allies" | "other-allies" | "foes" | "others" | "everyone";
  if?: Test;
  unless?: Test;
  stats?: Record<string, number>;
  bars?: LastingBarsWord[];
  prevents?: string[];
  moves?: ModifiersItem[];
  against?: ModifiersItem[];
  keeps?: LastingKeeps;
  shifts?: "greater" | "reversed";
  unharmed_by?: string[];
  ignores?: ("abilities" | "redirection" | "changes" | "blocks" | "penalties" | "wards" | "ailments")[];
  mutes?: string[];
  eases?: Record<string, number>;
  initiative?: number;
  overcomes?: string[];
  halves_will?: true;
}
export type Test = {
  field?: string[];
  user?: string[];
  target?: string[];
  user_type?: PokemonType[];
  target_type?: PokemonType[];
  used?: string;
  user_used?: string;
  is?:
    | "target-half-hp"
    | "target-one-hp"
    | "target-not-acted"
    | "hurt"
    | "hurt-by-target"
    | "hit-hurt"
    | "hit-physically"
    | "hit-specially"
    | "hit-by-target"
    | "last-missed"
    | "ally-fainted"
    | "target-screened"
    | "target-fainted"
    | "target-ally"
    | "half-will"
    | "no-will"
    | "all-moves-used"
    | "opposite-gender"
    | "half-hp"
    | "full-hp"
    | "target-full-hp"
    | "can-evolve"
    | "holds-item"
    | "target-holds-item"
    | "target-quicker"
    | "same-gender"
    | "other-gender"
    | "healing-berry"
    | "ally-down"
    | "target-leaving"
    | "off-ground"
    | "target-did-damage"
    | "target-holds-berry"
    | "holds-berry"
    | "target-off-ground"
    | "target-has-items"
    | "has-eaten"
    | "cannot-sleep";
  any?: "foe" | "ally";
  user_ability?: string[];
  target_ability?: string[];
  species?: string[];
  from_round?: number;
  move?: MoveFilter;
  gained?: string[];
}
export type MoveFilter = {
  types?: PokemonType[];
  tagged?: MoveFilterTaggedWord[];
  categories?: ("physical" | "special" | "support")[];
  ids?: string[];
  that?: MoveFilterThatWord[];
  most_power?: number;
}
export type ModifiersItem = {
  types?: PokemonType[];
  tagged?: MoveFilterTaggedWord[];
  categories?: ("physical" | "special" | "support")[];
  ids?: string[];
  that?: MoveFilterThatWord[];
  most_power?: number;
  if?: Test;
  unless?: Test;
  dice?: number;
  damage?: number;
  no_power?: true;
  fails?: true;
  becomes?: Type;
  tags?: MoveFilterTaggedWord[];
  accuracy_dice?: number;
  accuracy_penalty?: number;
  critical_dice?: number;
  critical_margin?: number;
  chance_dice?: number;
  priority?: number;
  painless?: true;
  leaves?: number | "users-hp";
  most_damage?: number;
  once?: true;
  draws?: true;
  reflects?: true;
  weak?: true;
  forbids?: true;
  matchup?: number;
  per?:
    | "missing-hp"
    | "target-missing-hp"
    | "dexterity-lead"
    | "dexterity-lag"
    | "raised"
    | "target-raised"
    | "target-weight"
    | "weight-lead"
    | "target-base-hp"
    | "repeats"
    | "joiner"
    | "series-end";
  most?: number;
}
export type LastingKeeps = {
  stats?: LastingKeepsStatsWord[];
  own?: true;
  rises?: true;
}
export type Effect = {
  when?: (
    | "enters"
    | "leaves"
    | "round-begins"
    | "round-ends"
    | "uses"
    | "clashes"
    | "hits"
    | "knocks-out"
    | "hit"
    | "critically-hit"
    | "knocked-out"
    | "blocks"
    | "damaged"
    | "falls-to-half"
    | "lowered"
    | "gains-condition"
    | "ally-faints"
    | "field-changes"
    | "loses-item"
    | "eats"
    | "used"
    | "foe-enters"
    | "sees"
    | "battle-ends"
    | "misses"
    | "runs-out"
    | "strikes"
  )[];
  times?: number;
  who?:
    | "target"
    | "user"
    | "allies"
    | "everyone"
    | "foes"
    | "other-allies"
    | "others"
    | "random-foe"
    | "two-other-foes"
    | "bench";
  chance?: number;
  if?: Test;
  unless?: Test;
  stats?: Record<string, number>;
  up_to?: number;
  condition?: string;
  field?: string;
  rounds?: number;
  cures?: string[];
  heals?: ("basic" | "complete" | "full" | "target-strength" | "half-hit") | number;
  hurts?: ("half-hp" | "all-hp" | "as-much") | number;
  clears?: ("screens" | "weather" | "terrain")[];
  resets?: "raised" | "lowered" | "all";
  moves_changes?: "swap" | "copy" | "steal" | "steal-raised" | "invert";
  swaps?: LastingKeepsStatsWord[];
  averages?: LastingKeepsStatsWord[];
  becomes?: PokemonType[];
  adds_type?: PokemonType;
  loses_type?: PokemonType;
  copies_types?: true;
  order?: "first" | "last";
  will_to?: number;
  mends_lethal?: true;
  passes_ailments?: true;
  screens?: Screens;
  restores_will?: boolean;
  dice?: number | "half-hp";
  dice_type?: PokemonType;
  grows?: number;
  lethal?: true;
  drains?: true;
  one_of?: string[];
  mirrors?: true;
  raises_best?: number;
  takes_type?: "move" | "weather" | "random" | "chosen" | "resisting";
  halves_will?: true;
  revives?: true;
  while_out?: true;
  ability?: "copy" | "give" | "swap" | "lose";
  new_ability?: string;
  item?: "steal" | "give" | "swap" | "lose" | "spend" | "eat" | "restore";
  spends?: true;
  by_hand?: true;
  switches?: "waits" | "ready" | "passes-rises" | "flees" | "revives";
  swaps_sides?: true;
  borrows?: "last" | "last-damaging" | "own-random";
  learns?: true;
  transforms?: true;
  passes_pain?: true;
  instead?: true;
  trades?: LastingKeepsStatsWord[][];
  stays?: true;
  helps?: number;
  repeats?: number;
}
export type Screens = {
  physical?: number;
  special?: number;
  rounds: number;
  field?: string;
}
export type Boss = {
  id: string;
  tier: Tier;
  hp: number;
  types?: PokemonType[];
  attributes?: Record<string, number>;
  skills?: Record<string, number>;
  matchups?: Record<string, Effectiveness>;
  moves?: string[];
  cards?: Record<string, Card>;
  pain?: number;
  reach?: number;
  final_stage?: boolean;
  stars?: number;
  above_rank?: string[];
  forms?: Record<string, FormsItem>;
  rank?: string;
  weight?: number;
  gender?: Gender;
  ability?: string;
  item?: string;
}
export type Card = {
  id?: string;
  name?: string;
  type?: Type;
  category?: Category;
  power?: number;
  target?: Target;
  accuracy?: Code[];
  damage?: Code;
  damage_extra?: Code;
  alternatives?: Record<string, Code>;
  accuracy_penalty?: number;
  set_damage?: number;
  priority?: number;
  low_priority?: number;
  shield?: boolean;
  reaction?: boolean;
  tags?: MoveFilterTaggedWord[];
  needs?: Needs;
  changes?: ChangesItem[];
  inflicts?: InflictsItem[];
  guard?: Guard;
  backlash?: Backlash;
  revenge?: number;
  helps?: number;
  draws?: Draws;
  repeats?: number;
  screens?: Screens;
  requires?: Test;
  forbids?: Test;
  will?: number;
  bonus?: ModifiersItem[];
  damage_from?: DamageFrom;
  also_type?: PokemonType;
  accuracy_in?: Record<string, number>;
  charge_in?: Record<string, number>;
  tags_if?: TagsIfItem[];
  charging?: string;
  reaches?: string[];
  crash?: number;
  delay?: number;
  effects?: Effect[];
  gm?: GmTask[];
  gm_cost?: boolean;
}
export type ChangesItem = {
  who?: "target" | "user";
  stats: Record<string, number>;
  chance?: number;
  stays?: true;
}
export type InflictsItem = {
  who?: "target" | "user";
  condition: string;
  chance?: number;
  rounds?: number;
}
export type Guard = {
  damage?: number;
  dice?: number;
  set_damage?: boolean;
  support?: "stops" | "reflects";
  only_priority?: boolean;
  leaves?: number;
}
export type Backlash = {
  when: "physical" | "contact";
  stats?: Record<string, number>;
  condition?: string;
  dice?: number;
}
export type Draws = {
  moves: "all" | "damaging";
  lasts: "turn" | "round";
}
export type TagsIfItem = {
  if: Test;
  tags: MoveFilterTaggedWord[];
}
export type FormsItem = {
  changes?: Record<string, number>;
  types?: PokemonType[];
  ability?: string;
}
export type Condition = {
  id: string;
  rounds?: number;
  counts_as_rise?: true;
  stats?: Record<string, number>;
  each_round?: EachRound;
  bars?: LastingBarsWord[];
  prevents?: string[];
  moves?: ModifiersItem[];
  against?: ModifiersItem[];
  spares?: PokemonType[];
  ailment?: boolean;
  family?: string;
  degree?: number;
  worsens_to?: string;
  penalty?: number;
  penalty_by_rank?: Record<string, number>;
  fumble?: number;
  sure?: number;
  once?: boolean;
  until_action?: boolean;
  skips_action?: boolean;
  hidden?: boolean;
  halves_damage?: boolean;
  evasions?: number;
  avenges?: boolean;
  cure?: ConditionCure;
  broken_by?: PokemonType[];
  resist?: ConditionResist;
  while?: Test;
  on_hit?: Effect[];
  on_end?: Effect[];
  max_moves?: ConditionMaxMoves;
  always?: Lasting[];
  effects?: Effect[];
  on_switch?: "stays" | "ends" | "passes";
  hazard?: true;
  for_source?: true;
  rerolls?: true;
  no_criticals?: true;
  tied?: true;
  decoy?: number;
  every_roll?: true | "to-resist";
  halves_weight?: true;
  floats?: true;
}
export type EachRound = {
  damage?: number;
  grows?: number;
  dice?: number;
  dice_type?: PokemonType;
  lethal?: boolean;
  drains?: boolean;
  heals?: number;
}
export type ConditionCure = {
  pool?: Code[];
  whole_round?: true;
  defence?: number;
  successes: number;
}
export type ConditionResist = {
  pool: Code[];
  successes: number;
}
export type ConditionMaxMoves = {
  power: number;
  accuracy: number;
  effects?: Record<string, Effect[]>;
}
export type Field = {
  id: string;
  rounds?: number;
  stats?: Record<string, number>;
  each_round?: EachRound;
  bars?: LastingBarsWord[];
  prevents?: string[];
  moves?: ModifiersItem[];
  against?: ModifiersItem[];
  spares?: PokemonType[];
  favours?: PokemonType[];
  group?: "weather" | "terrain";
  extreme?: boolean;
  type?: PokemonType;
  own_side?: boolean;
  cures?: string[];
  eases?: Record<string, number>;
  chance_dice?: number;
  chance_for?: string[];
  reverses_order?: boolean;
  always?: Lasting[];
  effects?: Effect[];
  strains?: FieldStrains;
  insight_defends?: true;
}
export type FieldStrains = {
  attribute: Code;
  most: number;
  successes: number;
  damage: number;
}
export type Item = {
  id: string;
  pocket?: "held" | "berry" | "medicine" | "gear";
  floats?: true;
  always?: Lasting[];
  effects?: Effect[];
  published?: string;
  rationed?: true;
}
export type Keyword = {
  id: string;
  marks?: "reaction" | "shield" | "priority" | "low_priority";
}
export type Manoeuvre = {
  id: string;
  family: "evade" | "clash";
  accuracy: Code[];
  uses?: "physical" | "special";
  each_takes?: number;
}
export type Move = {
  id: string;
  type: Type;
  category: Category;
  power?: number;
  target?: Target;
  accuracy: Code[];
  damage?: Code;
  damage_extra?: Code;
  alternatives?: Record<string, Code>;
  accuracy_penalty?: number;
  set_damage?: number;
  priority?: number;
  low_priority?: number;
  shield?: boolean;
  reaction?: boolean;
  tags?: MoveFilterTaggedWord[];
  needs?: Needs;
  changes?: ChangesItem[];
  inflicts?: InflictsItem[];
  guard?: Guard;
  backlash?: Backlash;
  revenge?: number;
  helps?: number;
  draws?: Draws;
  repeats?: number;
  screens?: Screens;
  requires?: Test;
  forbids?: Test;
  will?: number;
  bonus?: ModifiersItem[];
  damage_from?: DamageFrom;
  also_type?: PokemonType;
  accuracy_in?: Record<string, number>;
  charge_in?: Record<string, number>;
  tags_if?: TagsIfItem[];
  same_as?: string;
  charging?: string;
  reaches?: string[];
  crash?: number;
  delay?: number;
  effects?: Effect[];
  gm?: GmTask[];
  gm_cost?: boolean;
  published?: string;
}
export type Rival = {
  id: string;
  tier: Tier;
  hp: number;
  types?: PokemonType[];
  attributes?: Record<string, number>;
  skills?: Record<string, number>;
  matchups?: Record<string, Effectiveness>;
  moves?: string[];
  cards?: Record<string, Card>;
  pain?: number;
  reach?: number;
  final_stage?: boolean;
  rank?: string;
  weight?: number;
  gender?: Gender;
  ability?: string;
  item?: string;
}
export type Rules = {
  dice: RulesDice;
  initiative: Code[];
  actions: RulesActions;
  critical: RulesCritical;
  damage: RulesDamage;
  shield: RulesShield;
  painless: Code[];
  default_hp: number;
  usual_pools: RulesUsualPools;
  common_moves: Record<string, Card>;
  raid: RulesRaid;
  combat?: RulesCombat;
  own?: Record<string, number>;
}
export type RulesDice = {
  sides: number;
  success: number;
  chance: number;
}
export type RulesActions = {
  per_round: number;
  evade: number;
  clash: number;
  repeat_moves: boolean;
  reactions_keep_turn?: boolean;
}
export type RulesCritical = {
  margin: number;
  high_margin: number;
  dice: number;
}
export type RulesDamage = {
  own_type: number;
  least: number;
}
export type RulesShield = {
  repeat_penalty: number;
  grows?: boolean;
}
export type RulesUsualPools = Record<string, RulesUsualPoolsItem>
export type RulesUsualPoolsItem = {
  accuracy: Code[];
  damage?: Code;
}
export type RulesRaid = {
  stars: number;
  boss_may: RulesRaidBossMay;
}
export type RulesRaidBossMay = Record<string, boolean>
export type RulesCombat = {
  chart: Record<string, RulesCombatChartItem>;
  pain: RulesCombatPain;
  will: RulesCombatWill;
  healing: RulesCombatHealing;
  repeats: RulesCombatRepeats;
  after: RulesCombatAfter;
  ranks: Record<string, RulesCombatRanksItem>;
  usual_rank: string;
  weight_step: number;
  most_dice: number;
  changes: RulesCombatChanges;
  powder_spares?: PokemonType[];
}
export type RulesCombatChartItem = {
  weak?: PokemonType[];
  resists?: PokemonType[];
  immune?: PokemonType[];
}
export type RulesCombatPain = {
  half: number;
  last: number;
}
export type RulesCombatWill = {
  base: number;
  buys: ("pain" | "reroll" | "success")[];
  rerolls_damage: boolean;
  faints: boolean;
  forms?: Record<string, number>;
}
export type RulesCombatHealing = {
  basic: number;
  complete: number;
  will: number;
  mends_lethal: ("basic" | "complete")[];
}
export type RulesCombatRepeats = {
  double: number;
  triple: number;
  successive: number;
  rampage: number;
}
export type RulesCombatAfter = {
  recharge: string;
  rampage: string;
  fainting?: string;
}
export type RulesCombatRanksItem = {
  reach: number;
  dice: number;
  bonus?: number;
  skill_dice?: number;
  attribute_points?: number;
  skill_points?: number;
  skill_limit?: number;
}
export type RulesCombatChanges = {
  least: number;
  most: number;
}
export type Specy = {
  id: string;
  number?: number;
  types: PokemonType[];
  base_hp: number;
  attributes: Record<string, number>;
  limits?: Record<string, number>;
  weight?: number;
  final_stage?: boolean;
  abilities?: string[];
  learns?: SpecyLearnsItem[];
  published?: string;
}
export type SpecyLearnsItem = {
  rank: string;
  moves: string[];
}
export type Stance = {
  id: string;
  spreads?: boolean;
  resets?: StanceResets;
  screens?: Screens;
  form?: string;
  free_move?: boolean;
  boosts?: Record<string, number>;
  heals?: number;
  effects?: Effect[];
}
export type StanceResets = {
  who: "boss" | "raiders";
  changes: "raised" | "lowered";
}
export type RaidGivenBoss = {
  id?: string;
  name?: string;
  auto?: boolean;
  real_dice?: boolean;
  hp?: number;
  types?: PokemonType[];
  attributes?: Record<string, number>;
  skills?: Record<string, number>;
  matchups?: Record<string, Effectiveness>;
  moves?: string[];
  cards?: Record<string, Card>;
  pain?: number;
  reach?: number;
  final_stage?: boolean;
  stars?: number;
  above_rank?: string[];
  forms?: Record<string, FormsItem>;
  rank?: string;
  weight?: number;
  gender?: Gender;
  species?: string;
  ability?: string;
  item?: string;
  wounds?: number;
  conditions?: string[];
  note?: string;
}
export type Fighter = {
  id: string;
  name?: string;
  auto?: boolean;
  real_dice?: boolean;
  hp?: number;
  types?: PokemonType[];
  attributes?: Record<string, number>;
  skills?: Record<string, number>;
  matchups?: Record<string, Effectiveness>;
  moves?: string[];
  cards?: Record<string, Card>;
  pain?: number;
  reach?: number;
  final_stage?: boolean;
  rank?: string;
  weight?: number;
  gender?: Gender;
  species?: string;
  ability?: string;
  item?: string;
  wounds?: number;
  conditions?: string[];
  note?: string;
  trainer?: string;
  bench?: boolean;
  bag?: Record<string, number>;
}
export type RaidGiven = {
  boss: RaidGivenBoss;
  raiders?: Fighter[];
  combat?: GivenCombat;
  lethal?: boolean;
  fields?: string[];
}
export type RaidPlaySheet = {
  id?: string;
  name?: string;
  auto?: boolean;
  real_dice?: boolean;
  hp?: number;
  types?: PokemonType[];
  attributes?: Record<string, number>;
  skills?: Record<string, number>;
  matchups?: Record<string, Effectiveness>;
  moves?: string[];
  cards?: Record<string, Card>;
  pain?: number;
  reach?: number;
  final_stage?: boolean;
  stars?: number;
  above_rank?: string[];
  forms?: Record<string, FormsItem>;
  rank?: string;
  weight?: number;
  gender?: Gender;
  species?: string;
  ability?: string;
  item?: string;
  wounds?: number;
  conditions?: string[];
  note?: string;
  trainer?: string;
  bench?: boolean;
  bag?: Record<string, number>;
}
export type RaidStepSet = {
  hp?: number;
  phase?: number;
  stances_due?: number;
  health?: Record<string, number>;
  actions?: Record<string, number>;
  pain?: Record<string, number>;
  attributes?: Record<string, Record<string, number>>;
  skills?: Record<string, Record<string, number>>;
  changes?: Record<string, Record<string, number>>;
  conditions?: Record<string, string[]>;
  screens?: Record<string, number>;
  round?: number;
  turn?: string;
  will?: Record<string, number>;
  fields?: string[];
  types?: Record<string, PokemonType[]>;
  abilities?: Record<string, string>;
  items?: Record<string, string>;
  corrected?: RaidPlaySheet[];
}
export type RaidStep = {
  who?: string;
  move?: string;
  card?: Card;
  manoeuvre?: string;
  with?: string;
  target?: string;
  targets?: string[];
  effectiveness?: Effectiveness;
  bonus_dice?: number;
  damage_dice?: number;
  type?: PokemonType;
  joined_by?: string[];
  last?: boolean;
  unanswered?: boolean;
  roll?: StepRoll;
  pass?: true;
  initiative?: true;
  end_round?: true;
  hit?: number;
  category?: StepCategory;
  heal?: number;
  stance?: string;
  changes?: Record<string, number>;
  types?: PokemonType[];
  ability?: string;
  spread?: boolean;
  decline?: true;
  cure?: string;
  will?: StepWill;
  done?: true;
  switch?: string;
  use?: string;
  join?: Fighter;
  enter?: true;
  leave?: true;
  set?: RaidStepSet;
  rolls?: (number | string)[];
  seed?: number;
  expect?: {};
  refused?: string;
  side?: "raiders";
}
export type ReactionsGiven = {
  allies: Fighter[];
  foes: Fighter[];
  wild?: boolean;
  combat?: GivenCombat;
  lethal?: boolean;
  fields?: string[];
}
export type ReactionsStepSet = {
  health?: Record<string, number>;
  actions?: Record<string, number>;
  pain?: Record<string, number>;
  attributes?: Record<string, Record<string, number>>;
  skills?: Record<string, Record<string, number>>;
  changes?: Record<string, Record<string, number>>;
  conditions?: Record<string, string[]>;
  screens?: Record<string, number>;
  round?: number;
  turn?: string;
  will?: Record<string, number>;
  fields?: string[];
  types?: Record<string, PokemonType[]>;
  abilities?: Record<string, string>;
  items?: Record<string, string>;
  corrected?: Fighter[];
}
export type ReactionsStep = {
  who?: string;
  move?: string;
  card?: Card;
  manoeuvre?: string;
  with?: string;
  target?: string;
  targets?: string[];
  effectiveness?: Effectiveness;
  bonus_dice?: number;
  damage_dice?: number;
  type?: PokemonType;
  joined_by?: string[];
  last?: boolean;
  unanswered?: boolean;
  roll?: StepRoll;
  pass?: true;
  initiative?: true;
  end_round?: true;
  hit?: number;
  category?: StepCategory;
  heal?: number;
  cure?: string;
  will?: StepWill;
  done?: true;
  switch?: string;
  use?: string;
  join?: Fighter;
  enter?: true;
  leave?: true;
  side?: "allies" | "foes";
  set?: ReactionsStepSet;
  rolls?: (number | string)[];
  seed?: number;
  expect?: {};
  refused?: string;
}

/** Checks a step against the rules and resolves it into a `Use`. Nothing here changes the battle. */

import { own } from "../../runtime/data.js";
import { Refusal, orThrow } from "../../runtime/refusal.js";
import { barredBy, isOneOf, stoppedBy } from "./bars.js";
import { canLend, onLoan, originalOf } from "./borrowing.js";
import { withChoices } from "./choices.js";
import { CUSTOM_MOVE, aimOf, categoryOf, copied, fromCard, hasTag, shown } from "./moves.js";
import { isAttack, isContact, isDamaging, isSet, isSingle } from "./moves.js";
import { met } from "./pools.js";
import { holds } from "./requirements.js";
import { chargesFor, quickened, shaped, willCost } from "./shaping.js";
import { Use } from "./state.js";
import { byId, refusalBy } from "./statuses.js";
import { aimsOnlyAt, targetsOf } from "./targets.js";
import { checkWill } from "./vitals.js";

/** @import { Dice, With } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { Needs } from "./schema.js" */
/** @import { State, Step } from "./state.js" */

/** @param {State} state @param {Fighter} user @param {Step} step @returns {Move} */
export function findMove({ data, rules }, user, step) {
  if (step.card) return user.asPlayed(fromCard(rules, step.card.id ?? CUSTOM_MOVE, step.card));
  const id = step.move ?? "";
  const known = user.moves.get(id) ?? user.commonMoves.get(id);
  if (known) return known;
  const move = own(data.moves, id);
  if (!move) throw new Refusal("unknown-move", { id });
  if (user.moves.size) throw new Refusal("not-learnt", { who: user.id, move: id });
  return user.asPlayed(move);
}

/**
 * The mode is `turn`, `priority`, `change`, `reaction`, `low-priority`, `again` (a Successive Action) or `aside` (a
 * Reaction between attacks).
 * @param {State} state @param {Step} step @param {Move} [picked] A move that a die has chosen for it to borrow.
 */
export function planMove(state, step, picked) {
  return orThrow(moveOrRefusal(state, step, picked));
}

/**
 * Throwing is slow, and self-play tries every move, so the commonest refusals are returned. The rest are thrown.
 * @param {State} state @param {Step} step @param {Move} [picked]
 */
export function moveOrRefusal(state, step, picked) {
  const user = state.actor(step);
  const printed = findMove(state, user, step);
  let move = quickened(user, printed);
  const mode = modeOf(state, user, move);
  if (mode instanceof Refusal) return mode;
  const replaced = mode === "change" ? state.attack : null;
  const answered = replaced ? (state.attacks[state.attacks.length - 2] ?? null) : state.attack;
  if (replaced) checkChange(move, replaced, answered);
  const spent = !replaced && noActionLeft(state, user);
  if (spent) return spent;
  const slot = replaced?.slot ?? user.now.used.length;
  checkAvailable(state, user, move, step, slot, mode);
  let targets = targetsOf(state, user, move, step, answered?.user);
  if (picked && !isAllowed(state, user, picked, targets)) return new Refusal("needs-unmet", { move: shown(move) });
  const original = picked ?? originalOf(user, move, targets, mode);
  if (original) move = onLoan(move, original);
  if (original && !isSingle(move)) targets = targetsOf(state, user, move, {});
  const use = new Use(mode, user, move, targets, replaced?.needed ?? user.now.actions + 1, step, slot);
  if (!state.attack && !targets.some((target) => target.isVacant)) state.checkFilled();
  use.printed = original ?? printed;
  if (mode === "low-priority" && isSingle(move) && !step.spread && !aimsOnlyAt(use, answered?.user)) {
    return new Refusal("answers-attacker", { move: shown(move) });
  }
  const need = hasTag(move, "copies") ? "declared-attack" : move.needs;
  if (need && !isMet(need, state, use, answered)) return new Refusal(`needs-${need}`, { move: shown(move) });
  // A Low Priority move is tested once its user has taken the hit.
  if (mode !== "low-priority" && !isAllowed(state, user, move, targets))
    return new Refusal("needs-unmet", { move: shown(move) });
  if (answered && hasTag(move, "copies")) {
    use.printed = answered.printed ?? answered.move;
    move = copied(move, use.printed);
  }
  const bar = move.borrowed && barredBy(state, user, { ...move, id: use.printed.id });
  if (bar) return refusalBy(bar, user.id);
  use.move = shaped(user, withChoices(state, user, move, step), targets);
  use.charges = Math.min(user.charge?.move.id === move.id ? user.charge.count : Infinity, chargesFor(user, use.move));
  if (use.charges && mode !== "turn" && mode !== "priority") return new Refusal("cannot-change", { move: shown(move) });
  if (step.effectiveness !== undefined) use.move = { ...use.move, effectiveness: step.effectiveness };
  for (const target of targets.length ? targets : [user]) {
    const forbidding = met(user, use.move, target).find(
      (it) => it.modifier.forbids && !user.overrules(it.status, use.move),
    );
    if (forbidding) return refusalBy(forbidding.status, user.id);
  }
  checkWill(user, willCost(state, use.move));
  if (state.streak && mode === "again") [use.inARow, use.broke] = [state.streak.count + 1, state.streak.broke ?? ""];
  return use;
}

/**
 * A die picks among the user's other moves that it could make now.
 * @param {State} state @param {Use} use @param {Dice} dice
 */
export function pickMove(state, use, dice) {
  const plans = byId(use.user.moves).flatMap(([id, move]) => {
    try {
      return canLend(move) && !use.user.member.above_rank?.includes(id) ? [planMove(state, use.step, move)] : [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  return plans.length > 1 ? plans[dice.roll(1, plans.length, "own-move", use.user.id)[0] - 1] : (plans[0] ?? use);
}

/** @param {State} state @param {Fighter} user @param {Move} move @param {Fighter[]} targets */
export function isAllowed(state, user, { requires, forbids }, targets) {
  if (requires && !holds(state, requires, user, targets)) return false;
  return !forbids || !(targets.length ? targets : [user]).every((each) => holds(state, forbids, user, [each]));
}

/** @param {State} state @param {Step} step */
export function continuesStreak({ streak }, { who, card, move }) {
  return streak !== null && who === streak.user.id && (card ? (card.id ?? CUSTOM_MOVE) : move) === streak.move;
}

/** @param {State} state @param {Fighter} user @param {Move} move */
function modeOf(state, user, move) {
  const { attack, streak } = state;
  const keepsTurn = state.rules.actions.reactions_keep_turn;
  if (user === streak?.user && move.id === streak.move) return "again";
  if (!attack) {
    if (hasTag(move, "catches-leaving") && state.foes(user).some((foe) => foe.isVacant)) return "aside";
    state.checkFilled();
    if (move.low_priority) return new Refusal("no-attack");
    if (user === state.turn) return "turn";
    if (move.reaction) return "aside";
    if (!move.priority || keepsTurn) return outOfTurn(state, user);
    return noTurnLeft(user) ?? "priority";
  }
  if (user === attack.user) {
    if (attack.successes !== null) return new Refusal("locked-in", { who: user.id, move: shown(attack.move) });
    return "change";
  }
  const isThreatened = attack.targets.some(({ side }) => side === user.side);
  if (move.reaction) return mayNotAnswer(attack, user, aimOf(move) === "user-and-allies" && isThreatened) ?? "reaction";
  if (move.low_priority) return mayNotAnswer(attack, user, false) ?? "low-priority";
  if (!move.priority) return new Refusal("not-a-reaction", { move: shown(move) });
  return (
    mayNotAnswer(attack, user, !keepsTurn || (categoryOf(move) === "support" && isThreatened)) ??
    (keepsTurn ? undefined : noTurnLeft(user)) ??
    tooSlow(move, attack) ??
    "priority"
  );
}

/** @param {State} state @param {Fighter} user */
export function outOfTurn(state, user) {
  return new Refusal("out-of-turn", { who: user.id, turn: (state.turn ?? user).id });
}

/** @param {Use} attack @param {Fighter} user @param {boolean} bystandersToo */
function mayNotAnswer(attack, user, bystandersToo) {
  if (!attack.targets.includes(user) && !bystandersToo) return new Refusal("not-targeted", { who: user.id });
  return attack.answered.includes(user) ? new Refusal("already-answered", { who: user.id }) : undefined;
}

/** @param {Fighter} user */
function noTurnLeft(user) {
  return user.now.turnSpent || user.now.passed ? new Refusal("turn-spent", { who: user.id }) : undefined;
}

/** @param {State} state @param {Fighter} user */
function noActionLeft(state, user) {
  if (user.now.waiting) return new Refusal("just-arrived", { who: user.id });
  const count = state.rules.actions.per_round;
  return user.now.actions >= count ? new Refusal("no-actions-left", { who: user.id, count }) : undefined;
}

/** @param {Move} move @param {Use} attack */
function tooSlow(move, attack) {
  const isQuicker = !attack.move.reaction && (move.priority ?? 0) > (attack.move.priority ?? 0);
  return isQuicker ? undefined : new Refusal("too-slow", { move: shown(move), other: shown(attack.move) });
}

/**
 * The new move must be one that could have been declared in the old one's place.
 * @param {Move} move @param {Use} replaced @param {Use | null} interrupted
 */
function checkChange(move, { mode }, interrupted) {
  const timely = mode === "turn" || (mode === "priority" ? move.priority : mode === "aside" && move.reaction);
  if (!timely || move.low_priority || !isAttack(move)) throw new Refusal("cannot-change", { move: shown(move) });
  if (interrupted) orThrow(tooSlow(move, interrupted));
}

/** @param {Fighter} user @param {Move} move @returns {boolean} */
function isAboveRank(user, move) {
  return Boolean(user.member.above_rank?.includes(move.id));
}

/**
 * @param {State} state @param {Fighter} user @param {Move} move @param {Step} step @param {number} slot
 * @param {string} mode
 */
function checkAvailable(state, user, move, step, slot, mode) {
  const status = barredBy(state, user, move);
  if (status) throw refusalBy(status, user.id);
  checkNoRampage(user, move);
  const why = !step.card && mode !== "again" && whyUnavailable(state, user, move, slot);
  if (why) throw new Refusal(why, { who: user.id, move: shown(move) });
  const { script } = user;
  if (script && !script.waiting && script.moves[slot] !== move.id) throw new Refusal("encore", { who: user.id });
}

/**
 * Why it cannot begin the move in this round, if it cannot.
 * @param {State} state @param {Fighter} user @param {Move} move
 * @param {number} [slot] That of a move which this one replaces.
 */
export function whyUnavailable(state, user, move, slot) {
  if (user.charge?.move.id === move.id || user.rampage?.move.id === move.id) return undefined;
  if (isAboveRank(user, move)) return "above-rank";
  const { used, clashedWith } = user.now;
  const others = slot === undefined || slot >= used.length ? used : used.filter((_, index) => index !== slot);
  if (!isFresh(state, move, others) || !isFresh(state, move, clashedWith)) return "move-used";
  const isSecond = hasTag(move, "switcher") && user.party.some((it) => (it === user || it.benched) && hasSwitched(it));
  return isSecond ? "switcher-used" : undefined;
}

/** @param {Fighter} fighter */
function hasSwitched({ now, moves, data }) {
  return now.played.some((id) => (moves.get(id) ?? own(data.moves, id))?.tags?.includes("switcher"));
}

/** @param {Fighter} user @param {Move} move */
function checkNoRampage({ id, rampage }, move) {
  if (rampage && rampage.move.id !== move.id) throw new Refusal("rampaging", { who: id, move: shown(rampage.move) });
}

/** @param {State} state @param {Move} move @param {string[]} spent @returns {boolean} */
function isFresh(state, move, spent) {
  if (!spent.length || hasTag(move, "repeatable") || state.rules.actions.repeat_moves) return true;
  return !isOneOf(state, move, spent);
}

/** @param {Needs} need @param {State} state @param {Use} use @param {Use | null} answered */
function isMet(need, state, { user, targets }, answered) {
  if (need === "first-round") return state.round === 1 || user.isNew;
  if (need === "not-final-stage") return !user.member.final_stage;
  if (need === "target-that-moved") return targets.every(({ now }) => now.used.length);
  if (!answered || !targets.includes(answered.user) || !isDamaging(answered.move)) return false;
  if (need === "contact") return isContact(answered.move);
  return need === "declared-attack" || answered.successes !== null;
}

/**
 * The call, the attack that it answers, and the move that a clash is made with.
 * @param {State} state @param {With<Step, "manoeuvre">} step
 */
export function planManoeuvre(state, step) {
  return orThrow(manoeuvreOrRefusal(state, step));
}

/** As `moveOrRefusal`. @param {State} state @param {With<Step, "manoeuvre">} step */
export function manoeuvreOrRefusal(state, step) {
  const user = state.actor(step);
  const id = step.manoeuvre;
  const manoeuvre = own(state.data.manoeuvres, id);
  if (!manoeuvre) return new Refusal("unknown-manoeuvre", { id });
  const { family } = manoeuvre;
  if (!state.mayManoeuvre(user, family)) return new Refusal(`boss-cannot-${family}`, { who: user.id });
  const { attack } = state;
  if (!attack) return new Refusal("no-attack");
  const unable = mayNotAnswer(attack, user, false) ?? noActionLeft(state, user);
  if (unable) return unable;
  const status = stoppedBy(user, manoeuvre) ?? user.barred(family);
  if (status) return refusalBy(status, user.id);
  checkNoRampage(user, manoeuvre);
  const further = family === "evade" ? user.active.map(({ rules }) => rules.evasions ?? 0) : [];
  if (
    user.now.manoeuvres.filter((used) => used === family).length >= Math.max(state.rules.actions[family], ...further)
  ) {
    return new Refusal(`no-${family}-left`, { who: user.id });
  }
  const move = shown(attack.move);
  if (!worksAgainst(state, manoeuvre, attack, user)) {
    return new Refusal(family === "clash" && isDamaging(attack.move) ? "unclashable" : `cannot-${family}`, { move });
  }
  if (attack.successes !== null && !attack.hits) return new Refusal("already-missed", { move });
  const clashing = clashingMove(state, user, manoeuvre, step);
  if (clashing instanceof Refusal) return clashing;
  const call = new Use("manoeuvre", user, manoeuvre, [attack.user], user.now.actions + 1, step);
  if (hasTag(attack.move, "ignores-changes") || hasTag(attack.move, "ignores-evasion"))
    call.move = { ...manoeuvre, tags: ["ignores-changes"] };
  return { call, attack, family, clashing };
}

/** @param {State} state @param {Move} manoeuvre @param {Use} use @param {Fighter} defender */
export function worksAgainst(state, manoeuvre, { move: attack, user }, defender) {
  if (attack.accuracy.some((code) => state.combat.social.includes(code))) return false;
  if (manoeuvre.family === "evade") return !defender.meetsAs(attack, "never-fail", user);
  const allowed = state.combat.clashes_set_damage || !(isSet(attack) || hasTag(attack, "ignores-defences"));
  return isDamaging(attack) && allowed && !hasTag(attack, "unclashable");
}

/** @param {State} state @param {Fighter} user @param {Move} manoeuvre @param {Step} step */
function clashingMove(state, user, manoeuvre, step) {
  if (step.with && !manoeuvre.uses) throw new Refusal("stray-key", { key: "with", kind: manoeuvre.id });
  // Without a list of moves, the table is trusted to have one that fits.
  if (!manoeuvre.uses || !(user.moves.size || step.with)) return undefined;
  const spent = [...user.now.used, ...user.now.clashedWith];
  let fitting;
  for (const move of step.with ? [findMove(state, user, { move: step.with })] : user.moves.values()) {
    const fits = categoryOf(move) === manoeuvre.uses && !isAboveRank(user, move) && isFresh(state, move, spent);
    if (fits && !(fitting && fitting.id < move.id) && !barredBy(state, user, move)) fitting = move;
  }
  return fitting ?? new Refusal("nothing-to-clash-with", { who: user.id, category: manoeuvre.uses });
}

/** What a move does once it lands. */

import { has } from "../../runtime/data.js";
import { playEffects } from "./added-effects.js";
import { lift } from "./conditions.js";
import { NO_DAMAGE, absorb, capped, damageTo, effectiveness, isHarmless, obstacle } from "./damage.js";
import {
  aimOf,
  categoryOf,
  effectsAt,
  effectsOf,
  guardsAgainst,
  hasTag,
  isAttack,
  isDamaging,
  isSet,
  passesShields,
  setsOff,
  shown,
} from "./moves.js";
import { isAllowed } from "./plans.js";
import { isCritical } from "./pools.js";
import { callBack } from "./sides.js";
import { Use } from "./state.js";
import { answerNow, fire, setOff } from "./triggers.js";
import { takeAlong } from "./vitals.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { GuardMove, Move } from "./moves.js" */
/** @import { State } from "./state.js" */
/** @import { Status } from "./statuses.js" */

/**
 * Plays the move on each target in turn. Returns those whom it reached.
 * @param {State} state @param {Use} use @param {Fighter[]} targets @param {Dice} dice
 */
export function land(state, use, targets, dice) {
  if (targets.length && use.move.effects?.some(({ instead }) => instead)) use.move = tossed(use, dice);
  if (targets.length === 1 && targets[0].side === use.user.side && isHarmless(use, targets[0]))
    use.move = { ...use.move, category: "support", target: "ally" };
  const { user, move } = use;
  if (move.delay && use.mode !== "delayed" && targets.length) {
    putOff(state, use, targets, state.round + move.delay);
    return [];
  }
  if (move.damage_from === "die" && targets.length) [use.face] = dice.roll(1, state.rules.dice.sides, "power", user.id);
  const mirrorHolder = turnsBack(state, use);
  if (mirrorHolder) {
    playOwn(state, sentBack(use, mirrorHolder, []), "", [], dice);
    return [];
  }
  const told = state.log.length;
  const reached = [];
  const decoyed = [];
  /** @type {Fighter | undefined} */
  let reflector;
  let hardest = 0;
  for (const target of targets.filter(({ standing }) => standing)) {
    if (isSpared(state, use, target)) continue;
    const bounce = isAttack(move) && !isDamaging(move) && bounceOf(use, target);
    if (bounce) {
      state.thwart(bounce, target);
      reflector = reflector ?? target;
      continue;
    }
    const guards = spendGuards(state, move, target);
    const before = use.dealt;
    const decoy = decoyOf(use, target);
    if (decoy) {
      strikeDecoy(state, use, target, decoy, guards, dice);
      hardest = Math.max(hardest, use.dealt - before);
      decoyed.push(target);
      continue;
    }
    if (isDamaging(move)) {
      playOwn(state, use, "strikes", [target], dice);
      answerNow(state, { when: "strikes", fighter: user, other: target, move }, dice);
      if (target.standing && !isHarmless(use, target)) strike(state, use, target, guards, dice);
      hardest = Math.max(hardest, use.dealt - before);
    } else if (guards.length) {
      const mirror = guards.find(({ guard }) => guard.support === "reflects");
      state.note(mirror ? "reflected" : "warded", target, mirror ?? guards[0]);
      if (mirror) reflector = reflector ?? target;
      continue;
    }
    reached.push(target);
    affect(state, use, target, dice);
    for (const guard of guards) backlash(state, guard, target, use, dice);
  }
  if (reflector && !isSpared(state, sentBack(use, reflector, [user]), user)) {
    affect(state, sentBack(use, reflector, [user]), user, dice);
    const aimed = effectsOf(move).filter(({ who, when }) => !who && !when);
    playEffects(state, aimed, reflector, [user], dice);
  }
  if ((reached.length || decoyed.length) && isDamaging(move)) {
    if (!isSet(move)) user.helpDamage = 0;
    if (use.mode !== "delayed") useUp(state, user, move, "moves");
  }
  if (reached.length || decoyed.length || !use.targets.length || coversGround(use)) {
    playOwn(state, use, "", reached, dice, hardest);
    if (move.unplayed?.length) state.tell("left-to-gm", { move: shown(move), tags: move.unplayed });
    if (!move.unplayed && state.log.length === told && !move.gm?.length) state.note("no-effect", user, move);
  }
  return [...reached, ...decoyed];
}

/**
 * The move's own effects of one moment. Those that name none come after the last target.
 * @param {State} state @param {Use} use @param {string} when @param {Fighter[]} targets @param {Dice} dice
 */
export function playOwn(state, use, when, targets, dice, amount = 0) {
  const { user, move } = use;
  const missed = use.targets.length && !targets.length;
  const effects = effectsAt(effectsOf(move), when).filter(({ who, field }) => !missed || who || field);
  playEffects(state, effects, user, targets, dice, { when, fighter: user, move, amount });
}

/** @param {Use} use @param {Fighter} user @param {Fighter[]} targets */
function sentBack({ mode, move, needed, step }, user, targets) {
  return new Use(mode, user, move, targets, needed, step);
}

/** A move for the battlefield too changes that, whoever escapes it. @param {Use} use */
function coversGround({ user, move }) {
  const isWide = aimOf(move) === "battlefield-and-area" || (aimOf(move) === "area" && !isDamaging(move));
  return isWide && !user.modifiers("moves", move).some(({ modifier }) => modifier.fails);
}

/** @param {Use} use @param {Fighter} target */
function bounceOf({ user, move }, target) {
  if (hasTag(move, "only-watches")) return undefined;
  return target.modifiers("against", move, user).find(({ modifier }) => modifier.reflects)?.status;
}

/**
 * The foe whose guard or ability sends back a move for its side of the battlefield.
 * @param {State} state @param {Use} use
 */
function turnsBack(state, use) {
  const { user, move, targets } = use;
  const foes = !targets.length && move.effects?.some(({ who }) => who === "foes") ? state.foes(user) : [];
  for (const foe of foes) {
    const bounce = bounceOf(use, foe);
    if (bounce) {
      state.thwart(bounce, foe);
      return foe;
    }
    const mirror = foe.now.guards.find(({ guard }) => guard.support === "reflects");
    if (!mirror) continue;
    state.note("reflected", foe, mirror);
    for (const { now } of foes) now.guards = now.guards.filter(({ id }) => id !== mirror.id);
    return foe;
  }
  return undefined;
}

/**
 * A die says whether it does its damage, or what it may do `instead`.
 * @param {Use} use @param {Dice} dice @returns {Move}
 */
function tossed({ user, move }, dice) {
  if (dice.roll(1, 2, "instead", user.id)[0] === 2) return { ...move, set_damage: 0, bonus: [{ damage: NO_DAMAGE }] };
  return { ...move, effects: move.effects?.filter(({ instead }) => !instead) };
}

/**
 * A sound passes it, as do a move that only watches and one for a whole side.
 * @param {Use} use @param {Fighter} target
 */
function decoyOf({ user, move }, target) {
  const passes =
    target === user || hasTag(move, "sound") || hasTag(move, "only-watches") || aimOf(move) === "user-and-allies";
  return passes || user.ignores("wards") ? undefined : target.active.find(({ rules }) => rules.decoy);
}

/**
 * @param {State} state @param {Use} use @param {Fighter} target @param {Status} decoy @param {GuardMove[]} guards
 * @param {Dice} dice
 */
function strikeDecoy(state, use, target, decoy, guards, dice) {
  use.dealt += absorb(state, target, decoy, damageTo(state, use, target, guards, dice));
  for (const status of use.user.surroundings("effects"))
    fire(state, status, { when: "hits", fighter: use.user, move: use.move }, dice);
}

/** @param {State} state @param {Use} use @param {Fighter[]} targets @param {number} when */
function putOff(state, { user, move, needed, step, successes }, targets, when) {
  const use = new Use(
    "delayed",
    user,
    { ...move, tags: [...(move.tags ?? []), "ignores-shields"] },
    [...targets],
    needed,
    step,
  );
  use.successes = successes;
  state.delayed.push({ when, use });
  state.adjust("delayed", user, when, move);
}

/** @param {State} state @param {Use} use @param {Fighter} target */
function isSpared(state, use, target) {
  const status = obstacle(use, target) ?? (isDamaging(use.move) ? undefined : decoyOf(use, target));
  // It may have been drawn or spread to a target that it could not have been aimed at.
  const isUnfit = use.mode !== "delayed" && !isAllowed(state, use.user, use.move, [target]);
  const immune = !status && isAttack(use.move) && (effectiveness(use, target) === null || isUnfit);
  if (status) state.thwart(status, target);
  if ((status?.kind === "ability" || status?.kind === "item") && status.held.source === target.id)
    state.cues.push({ when: "blocks", fighter: target, other: use.user, move: use.move, subject: status.kind });
  if (immune) state.note("immune", target, use.move);
  return Boolean(status) || immune;
}

/** @param {State} state @param {Move} move @param {Fighter} target */
function spendGuards(state, move, target) {
  if (!isAttack(move)) return [];
  if (passesShields(move) && target.now.guards.some(({ shield }) => shield)) state.note("shield-ignored", target, move);
  const guards = target.now.guards.filter(({ shield }) => !(shield && hasTag(move, "destroys-shields")));
  target.now.guards = guards.filter((guard) => guard.guard.leaves || !guardsAgainst(guard, move));
  return guards.filter((guard) => guardsAgainst(guard, move));
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {GuardMove[]} guards @param {Dice} dice */
function strike(state, use, target, guards, dice) {
  const { user, move } = use;
  const before = target.hp;
  state.harm(target, capped(state, use, target, guards, damageTo(state, use, target, guards, dice)), "hit", {
    source: user,
    lethal: hasTag(move, "lethal"),
  });
  use.dealt += before - target.hp;
  if (target.hp < before) target.hurtByType = move.type ?? "";
  if (hasTag(move, "lasting-wound")) target.scars += before - target.hp;
  if (hasTag(move, "knock-out") && !target.hp) state.wound(target, 1);
  target.now.hits.push({ by: user.id, category: categoryOf(move), pool: use.poolSize, hurt: target.hp < before });
  useUp(state, target, move, "against");
  const amount = before - target.hp;
  const [isCrit, isOut] = [isCritical(state, use, target), !target.hp];
  setOff(state, { when: "hit", fighter: target, other: user, move, amount }, dice);
  for (const when of [isCrit && "critically-hit", isOut && "knocked-out"])
    if (when) state.cues.push({ when, fighter: target, other: user, move, amount });
  for (const when of ["hits", isOut && "knocks-out"])
    if (when) state.cues.push({ when, fighter: user, other: target, move, amount });
  if (isOut) playOwn(state, use, "knocks-out", [target], dice, amount);
  takeAlong(state, target, user);
  // Its replacement would inherit them.
  if (isOut && move.effects?.some(({ clears }) => clears?.includes("screens"))) target.screens.clear();
}

/** @param {State} state @param {Fighter} fighter @param {Move} move @param {"moves" | "against"} key */
export function useUp(state, fighter, move, key) {
  for (const { status } of fighter.modifiers(key, move)) if (status.rules.once) lift(state, fighter, status.rules.id);
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {Dice} dice */
function affect(state, use, target, dice) {
  const { move } = use;
  playOwn(state, use, "hits", [target], dice);
  if (!target.standing) return;
  if (has(move, "guard")) {
    target.now.guards = [...target.now.guards.filter(({ id }) => id !== move.id), move];
    state.note("guarded", target, move);
  }
  if (move.draws) {
    for (const fighter of state.team(target)) fighter.now.lure = fighter === target ? move : null;
    state.note("luring", target, move);
  }
  if (hasTag(move, "sends-away")) sendAway(state, target);
}

/** @param {State} state @param {Fighter} target */
function sendAway(state, target) {
  const status = target.barred("leaving") ?? target.barred("sending-away");
  if (status) return state.thwart(status, target);
  if (target.reserves.length && !state.wild) return callBack(state, target, "waits");
  // Where the set-up says nothing of its party, the GM may have another to send in.
  const isLast =
    target.member.trainer || target.party.some(({ benched }) => benched) || state.team(target).length === 1;
  target.sentAway = state.wild || !isLast;
  state.note(target.sentAway ? "sent-away" : "stays", target);
}

/**
 * What `attack`'s user suffers for having hit the owner of `move`.
 * @param {State} state @param {Move} move @param {Fighter} owner @param {Use} attack @param {Dice} dice
 */
export function backlash(state, move, owner, attack, dice) {
  const attacker = attack.user;
  if (!(attacker.standing && move.backlash && setsOff(move, attack.move))) return;
  state.note("backlash", attacker, move);
  playEffects(state, [{ ...move.backlash, when: undefined }], owner, [attacker], dice);
}

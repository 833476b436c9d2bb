/** Abilities and items changing hands. */

import { own } from "../../runtime/data.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Effect } from "./schema.js" */
/** @import { State } from "./state.js" */

/** @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter} fighter @param {Fighter} other */
export function changeAbility(state, { ability: how, new_ability: given = "" }, user, fighter, other) {
  const known = state.combat.abilities;
  /** @type {Record<string, [Fighter, string][]>} */
  const ways = {
    copy: [[user, other.ability]],
    give: [[other, user.ability]],
    swap: [
      [user, other.ability],
      [other, user.ability],
    ],
    lose: [[fighter, ""]],
    new: own(known, given) ? [[fighter, given]] : [],
  };
  const changes = ways[how ?? "new"];
  // To transform is to give up even an ability that is fixed.
  const yields = how === "copy" && user.trueForm;
  if (changes.some(([holder, id]) => (!yields && own(known, holder.ability)?.fixed) || own(known, id)?.fixed)) return;
  for (const [holder, id] of changes) if (id || how === "swap" || how === "lose") setAbility(state, holder, id);
}

/** @param {State} state @param {Fighter} fighter @param {string} id */
export function setAbility(state, fighter, id) {
  if (id === fighter.ability) return;
  state.tell("trait-changed", { why: id ? "ability" : "no-ability", who: fighter.id, status: id || fighter.ability });
  fighter.ability = id;
  // It starts as if its new holder had just come in.
  if (id && fighter.entered) state.cues.push({ when: "enters", fighter, subject: id });
}

/** @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter} fighter @param {Fighter} other */
export function changeItem(state, { item: how }, user, fighter, other) {
  const [ours, theirs] = [user.item, other.item];
  const loser = how === "lose" || how === "eat" ? fighter : how === "steal" || how === "swap" ? other : user;
  const status = loser !== user && loser.item && loser.barred("theft");
  if (status) {
    state.thwart(status, loser);
  } else if (how === "swap" || (how === "steal" && !ours) || (how === "give" && !theirs)) {
    hold(state, other, ours);
    hold(state, user, theirs);
  } else if (how === "lose") {
    hold(state, fighter, "");
  } else if (how === "eat" && own(state.combat.items, fighter.item)?.pocket === "berry") {
    state.cues.push({ when: "used", fighter: user, subject: fighter.item });
    hold(state, fighter, "");
  } else if (how === "spend" && fighter.item) {
    noteSpent(state, fighter, fighter.item);
    hold(state, fighter, "");
  } else if (how === "restore" && fighter.spentItem && !fighter.item) {
    hold(state, fighter, fighter.spentItem);
  }
}

/** @param {State} state @param {Fighter} fighter @param {string} item */
export function hold(state, fighter, item, loss = "no-item") {
  if (item === fighter.item) return;
  state.tell("trait-changed", { why: item ? "item" : loss, who: fighter.id, status: item || fighter.item });
  fighter.item = item;
  if (!item) state.cues.push({ when: "loses-item", fighter });
}

/** @param {State} state @param {Fighter} fighter @param {string} item */
export function noteSpent(state, fighter, item) {
  fighter.spentItem = item;
  if (state.combat.items[item].pocket !== "berry") return;
  fighter.hasEaten = true;
  state.cues.push({ when: "eats", fighter });
}

/** What casting a spell adds to the use of an item. */
import { NO_SCALE, type Casting } from "../../rules/action/request.ts";
import { term } from "../../rules/core/terms.ts";
import type { Tag } from "../../rules/core/vocabulary.ts";
import { WILD_SAVE } from "../../rules/magic/risks.ts";
import type { Plan } from "../plan.ts";
import { isWild, placeOf, type Spell } from "./repertoire.ts";

/** The cards of a spell's latest casting and of all that has followed from it, newest first. */
function castingCards({ id, actor, system }: Spell) {
  const cards = game.messages.contents
    .flatMap((message) => (message.isCard() ? [message.system] : []))
    .filter(({ source, use }) => source === actor?.uuid && use?.item === id)
    .toReversed();
  return cards.slice(0, cards.findIndex(({ use }) => system.actions[use?.action ?? 0]?.spends !== "0") + 1);
}

const cardsContinued = ({ item, action }: Pick<Plan, "item" | "action">) =>
  item.isType("spell") && action.spends === "0" ? castingCards(item) : [];

/** A mode that carries a spell on is as strong as its casting was. */
export const scaleOf = (plan: Pick<Plan, "item" | "action">) => ({
  ...(cardsContinued(plan).at(-1)?.use?.scale ?? NO_SCALE),
});

/** Null for scrolls and devices, which are neither resisted nor warded off as spells are. */
export function castingOf(plan: Plan): Casting | null {
  const { item, user } = plan;
  if (!item.isType("spell")) return null;
  const earlier = cardsContinued(plan).flatMap(({ rows }) =>
    rows.flatMap(({ target, blows }) =>
      blows.flatMap(({ resistance }): [string, number][] => (resistance ? [[target, resistance.natural]] : [])),
    ),
  );
  return {
    level: placeOf(item).level,
    resistances: Object.fromEntries(earlier),
    saveTerms: isWild(user.actor) ? [term("wildSorcery", WILD_SAVE)] : [],
  };
}

/** A true illusionist is a magician of that school, not a dabbler such as a bard. */
export function illusionTags({ item, action, user: { actor } }: Plan): Tag[] {
  if (!item.isType("spell") || !action.tags.includes("illusion") || placeOf(item).school !== "illusionist") return [];
  const own = actor.isType("character") ? actor.system.classItem?.system : undefined;
  return own?.group === "magician" && own.casting[0]?.school === "illusionist" ? ["trueIllusion"] : [];
}

import type { Hero } from "../../data/percentile/snapshot.ts";
import { rowOf, type Row } from "../../rules/action/card.ts";
import { isOn } from "../../settings.ts";
import { figureOf, nameOf } from "../gather.ts";

/** By default, the user's targets. */
export function targetsAmong(given?: readonly Actor.Implementation[]): Hero[] {
  const actors = given ?? [...game.user.targets].flatMap((token) => token.document.actor ?? []);
  return [...new Set(actors)].filter((actor) => actor.isType("percentile"));
}

export function rowFor(target: Hero | null): Row {
  if (!target) return rowOf({});
  const figure = figureOf(target);
  return rowOf({ target: target.uuid ?? "", name: nameOf(figure), hidden: figure.token?.hidden ?? false });
}

/** For a row that may wound or heal. */
export const harmRowFor = (target: Hero | null): Row => ({
  ...rowFor(target),
  waits: target && isOn("applyByHand") ? "apply" : null,
});

import type { Hero } from "../../data/percentile/snapshot.ts";
import { rowOf, type Row } from "../../rules/action/card.ts";
import { figureOf } from "../gather.ts";
import { targetRow, waitsByHand } from "../rows.ts";

/** By default, the user's targets. */
export function targetsAmong(given?: readonly Actor.Implementation[]): Hero[] {
  const actors = given ?? [...game.user.targets].flatMap((token) => token.document.actor ?? []);
  return [...new Set(actors)].filter((actor) => actor.isType("percentile"));
}

export const rowFor = (target: Hero | null): Row => (target ? targetRow(figureOf(target)) : rowOf({}));

/** For a row that may wound or heal. */
export const harmRowFor = (target: Hero | null): Row => ({
  ...rowFor(target),
  waits: target ? waitsByHand() : null,
});

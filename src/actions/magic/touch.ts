/** A touch spell that misses stays on the hand, until it lands or its caster does something else. */
import type { CardMessage } from "../../data/card.ts";
import { verdictOf } from "../../rules/action/verdict.ts";
import { SECONDS } from "../../rules/core/time.ts";
import type { Plan } from "../plan.ts";
import { costsState, standingsOf } from "../standing.ts";
import { scaleOf } from "./casting.ts";

/** Saves and the like, which use nothing, are not deeds. */
function latestDeed({ uuid }: Actor.Implementation): CardMessage | undefined {
  return game.messages.contents
    .flatMap((message) => (message.isCard() ? [message] : []))
    .findLast(({ system: { source, use, costs } }) => source === uuid && (!!use || costs.length > 0));
}

function missed(message: CardMessage): boolean {
  const hits = standingsOf(message).flatMap(({ row, ruling }) =>
    row.blows.flatMap((blow, index) =>
      blow.attack ? [blow.stop !== "miss" || verdictOf(blow, index, ruling).reached] : [],
    ),
  );
  return hits.length > 0 && !hits.includes(true) && costsState(message) !== "undone";
}

/** The plan of another try, which spends and risks nothing; null if the spell has to be cast afresh. */
export function retried(plan: Plan): Plan | null {
  const { item, user, action, index, fromBook } = plan;
  if (!item.isType("spell") || fromBook || action.range.unit !== "touch" || action.attack?.kind !== "touch")
    return null;
  const card = latestDeed(user.actor);
  const { use, time = 0 } = card?.system ?? {};
  const isFresh = game.time.worldTime - time <= SECONDS.turns;
  if (!card || use?.item !== item.id || use.action !== index || !isFresh || !missed(card)) return null;
  const free = { ...action, spends: "0", costGp: "", castingTime: "" };
  return { ...plan, action: free, actions: [free], scale: scaleOf({ item, action: free }) };
}

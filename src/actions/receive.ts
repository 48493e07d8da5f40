/** What dropping an item on an actor does. */
import { createFromData } from "../compat.ts";
import { isPhysical } from "../data/item/kinds.ts";
import { isPercentileType } from "../ruleset.ts";
import { takeClass } from "./advancement/take-class.ts";
import { receiveGear } from "./inventory/receive.ts";
import { copyOf } from "./lookup.ts";
import { receiveSpell } from "./magic/receive.ts";
import { Refusal, requireOwner } from "./refusal.ts";

export async function receiveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (isPercentileType(item.type)) throw new Refusal("percentile.otherGame", { name: item.name });
  if (isPhysical(item)) return receiveGear(actor, item);
  requireOwner(actor);
  if (item.isType("class")) return takeClass(actor, item);
  if (item.isType("spell")) return receiveSpell(actor, item);
  return createFromData(actor, "Item", [copyOf(item, { gainedAt: 0 })]);
}

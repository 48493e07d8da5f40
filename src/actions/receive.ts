/** What dropping an item on an actor does. */
import { createFromData } from "../compat.ts";
import { isPhysical, isReadied, ofType, type PhysicalItem } from "../data/item/kinds.ts";
import { copyOf } from "./lookup.ts";
import { requireOwner } from "./refusal.ts";

async function addCopy(actor: Actor.Implementation, item: Item.Implementation, system: object = {}): Promise<void> {
  await createFromData(actor, "Item", [copyOf(item, system)]);
}

function receiveGear(actor: Actor.Implementation, item: PhysicalItem): Promise<void> {
  const fillsGap = item.isType("armour", "shield") && !ofType(actor, item.type).some(isReadied);
  return addCopy(actor, item, { location: item.isType("weapon") || fillsGap ? "readied" : "carried", container: "" });
}

export async function receiveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  requireOwner(actor);
  if (isPhysical(item)) return receiveGear(actor, item);
  return addCopy(actor, item);
}

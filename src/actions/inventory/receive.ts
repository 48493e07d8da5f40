import { createFromData } from "../../compat.ts";
import { isReadied, ofType, type PhysicalItem } from "../../data/item/kinds.ts";
import { copyOf } from "../lookup.ts";
import { requireOwner } from "../refusal.ts";

export async function receiveGear(actor: Actor.Implementation, item: PhysicalItem): Promise<void> {
  requireOwner(actor);
  const fillsGap = item.isType("armour", "shield") && !ofType(actor, item.type).some(isReadied);
  const location = item.isType("weapon") || fillsGap ? "readied" : "carried";
  await createFromData(actor, "Item", [copyOf(item, { location, container: "" })]);
}

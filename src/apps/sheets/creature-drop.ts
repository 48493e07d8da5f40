import { receiveItem } from "../../actions/receive.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { dropSpell } from "../magic/drop.ts";

/** What dropping an item on a character or a monster does. False leaves an own item to core's sorting. */
export async function dropItem(actor: Actor.Implementation, item: Item.Implementation, target: EventTarget | null) {
  if (isPhysical(item) && (await (await import("../gear/drop.ts")).dropGear(actor, item, target)) !== false)
    return true;
  if (item.actor?.uuid === actor.uuid) return false;
  await (item.isType("spell") ? dropSpell(actor, item) : receiveItem(actor, item));
  return true;
}

import { createFromData } from "../../compat.ts";
import { copyOf } from "../lookup.ts";

export async function receiveSpell(actor: Actor.Implementation, item: Item.OfType<"spell">): Promise<void> {
  await createFromData(actor, "Item", [copyOf(item)]);
}

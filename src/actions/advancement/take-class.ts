import { createFromData } from "../../compat.ts";
import { copyOf } from "../lookup.ts";

export async function takeClass(actor: Actor.Implementation, item: Item.OfType<"class">): Promise<void> {
  await createFromData(actor, "Item", [copyOf(item)]);
}

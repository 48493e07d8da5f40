/** What the item sheet's templates show to this user. */
import { isPhysical } from "../../data/item/kinds.ts";
import { enriched } from "../sheets/form.ts";
import { entryOf, kindOf } from "./entry/entry.ts";

export interface SheetState {
  /** This user may not know what the item really is. */
  veiled: boolean;
  editable: boolean;
  unlocked: boolean;
  /** The level chosen with the stepper. */
  level: number | null;
}

export async function contextOf(item: Item.Implementation, { veiled, editable, unlocked, level }: SheetState) {
  const gear = game.user.isGM && isPhysical(item) ? item.system : null;
  const truth = gear?.unidentified && { name: gear.unidentified.name, description: gear.trueDescription };
  return {
    editable,
    unlocked,
    kind: kindOf(item, veiled),
    canCopy: !veiled && !unlocked && game.user.hasPermission("ITEM_CREATE"),
    canVeil: editable && game.user.isGM && isPhysical(item) && !truth,
    truth: truth && { name: truth.name || item.name, description: await enriched(truth.description, item) },
    entry: unlocked || item.limited ? null : await entryOf(item, veiled, level),
    description: await enriched(String(foundry.utils.getProperty(item, "system.description")), item),
  };
}

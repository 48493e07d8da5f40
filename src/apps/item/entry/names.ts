/** What the pack entries that an item names by slug are called. */
import { packIndex } from "../../../compat.ts";
import { slugOf } from "../../../data/item/kinds.ts";
import { byName } from "../../../rules/core/records.ts";

export interface Named {
  name: string;
  /** Blank if there is nothing to open. */
  uuid: string;
  slug: string;
  type: string;
}

export type PackName = "abilities" | "equipment" | "spells" | "bestiary";

export async function entriesOf(pack: PackName): Promise<Named[]> {
  const index = await packIndex(`boreal.${pack}`, ["system.slug"]);
  return index
    .map((entry) => {
      const { name, uuid, type } = entry;
      return { name, uuid, type, slug: String(foundry.utils.getProperty(entry, "system.slug")) };
    })
    .toSorted(byName);
}

/** The referee's own items, in the Items directory. */
export const worldEntries = (): Named[] =>
  game.items.contents
    .filter((item) => item.testUserPermission(game.user, "LIMITED"))
    .map((item) => ({ name: item.name, uuid: item.uuid, type: item.type, slug: slugOf(item) }));

/** Something that has been deleted is still shown, by its slug. */
export function nameFor({ slug, uuid = "" }: { slug: string; uuid?: string }, entries: readonly Named[]): Named {
  const missing = { name: slug, uuid: "", slug, type: "" };
  if (!uuid) return entries.find((entry) => entry.slug === slug) ?? missing;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found && typeof found === "object" && "name" in found
    ? { ...missing, name: String(found.name), uuid }
    : missing;
}

/** The items that a class brings, ready to be created on an actor. */
import { withSchools, type KnownSpell } from "../../rules/character/career/picks.ts";
import type { School } from "../../rules/core/vocabulary.ts";
import { copyOf, isItem, packItem, uuidOfSlug, type ItemCopy } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import { rulesOf, type ClassItem } from "./catalogue.ts";

async function itemAt(uuid: string | null): Promise<Item.Implementation | null> {
  const found = uuid ? await fromUuid(uuid).catch(() => null) : null;
  return isItem(found) ? found : null;
}

const slugIn = ({ system }: Item.Implementation): unknown => foundry.utils.getProperty(system, "slug");

/** From the system's pack, or failing that from the world's own items. */
export async function findItem(pack: string, slug: string): Promise<Item.Implementation | undefined> {
  const packed = slug ? await itemAt(await uuidOfSlug(pack, slug)) : null;
  return packed ?? game.items.find((item) => slug !== "" && item.type !== "class" && slugIn(item) === slug);
}

/** The abilities gained from one level to another, both included. */
export function abilitiesOf(classItem: ClassItem, from: number, to: number): Promise<ItemCopy[]> {
  const gained = classItem.system.abilities.filter(({ level }) => level >= from && level <= to);
  return Promise.all(
    gained.map(async ({ level, slug, uuid }) => {
      const item = (await itemAt(uuid)) ?? (await findItem("abilities", slug));
      if (!item) throw new Refusal("missingGrant", { slug: slug || uuid, name: classItem.name });
      return copyOf(item, { gainedAt: level });
    }),
  );
}

export const classCopy = (classItem: ClassItem, schools: readonly School[]): ItemCopy =>
  copyOf(classItem, { casting: withSchools(rulesOf(classItem), schools).casting });

export async function spellCopy({ slug, school, gainedAt }: KnownSpell, memorised = 0): Promise<ItemCopy> {
  return copyOf(await packItem("spells", slug), { school, gainedAt, prepared: { normal: memorised, reversed: 0 } });
}

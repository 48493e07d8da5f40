import { isRecord } from "../files.ts";
import { iconFault, iconUrlsIn } from "../icons.ts";
import { nearNames } from "../suggest.ts";
import type { Place } from "./faults.ts";
import { idFor } from "./ids.ts";
import type { PackFiles } from "./read.ts";

export type Packs = Map<string, PackFiles>;

/** The entry that `pack/slug` names; a fault if there is none. */
export function findEntry(packs: Packs, address: string, place: Place) {
  const [name = "", ...rest] = address.split("/");
  const slug = rest.join("/");
  const pack = packs.get(name);
  if (!pack) return place.fault(`"${address}" names no pack: write pack/slug${nearNames(name, packs.keys())}`);
  const source = pack.documents.get(slug);
  if (!source) return place.fault(`"${address}" does not exist${nearNames(slug, pack.documents.keys())}`);
  return { pack, source, uuid: `Compendium.boreal.${name}.${pack.type}.${idFor(slug)}` };
}

/** `pack/slug`, or `pack/slug#page` for one page of a journal. */
function uuidAt(packs: Packs, address: string, place: Place): string | undefined {
  const [whole = "", page] = address.split("#");
  const entry = findEntry(packs, whole, place);
  if (!entry || page === undefined) return entry?.uuid;
  const { data, slug } = entry.source;
  const pages: unknown[] = isRecord(data) && Array.isArray(data.pages) ? data.pages : [];
  const slugs = pages.filter(isRecord).map((one) => String(one.slug));
  if (!slugs.includes(page)) return place.fault(`"${whole}" has no page "${page}"${nearNames(page, slugs)}`);
  return `${entry.uuid}.JournalEntryPage.${idFor(slug, page)}`;
}

export function resolveText(packs: Packs, text: string, place: Place): string {
  if (text.includes("@UUID[Compendium.boreal.")) place.fault("write links to pack entries as @Link[pack/slug]{label}");
  for (const { name } of iconUrlsIn(text)) {
    const fault = iconFault(name);
    if (fault) place.fault(fault);
  }
  return text.replace(/@Link\b(?:\[([^\]]*)\])?/gi, (link, address?: string) => {
    if (address === undefined) place.fault("a link is written @Link[pack/slug]{label}");
    const uuid = address === undefined ? undefined : uuidAt(packs, address, place);
    return uuid ? `@UUID[${uuid}]` : link;
  });
}

function resolveValue(packs: Packs, value: unknown, place: Place): unknown {
  // Trimmed, because a YAML block of text ends in a line break.
  if (typeof value === "string") return resolveText(packs, value.trim(), place);
  if (Array.isArray(value)) return value.map((element, index) => resolveValue(packs, element, place.at(index)));
  return isRecord(value) ? resolveLinks(packs, value, place) : value;
}

/** A copy of the data with each `@Link[pack/slug]` turned into Foundry's `@UUID[…]`. */
export function resolveLinks(packs: Packs, data: Record<string, unknown>, place: Place): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, resolveValue(packs, value, place.at(key))]),
  );
}

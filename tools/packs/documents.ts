import { isRecord } from "../files.ts";
import { iconUrl } from "../icons.ts";
import type { Manifest } from "../manifest.ts";
import type { Models } from "../models.ts";
import { nearNames } from "../suggest.ts";
import { cleanSystem } from "./clean.ts";
import type { Place } from "./faults.ts";
import { idFor } from "./ids.ts";
import { journalOf, type JournalPage } from "./journal.ts";
import { findEntry, resolveLinks, type Packs } from "./links.ts";
import { enclosingFolder, folderId, type PackFiles, type Source } from "./read.ts";
import * as shape from "./shape.ts";
import { tableOf, type TableResult } from "./table.ts";
import { prototypeToken } from "./token.ts";

/** A document or folder in the form that Foundry's pack compiler takes. */
export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  type?: string;
  folder: string | null;
  sort: number;
  _stats: { coreVersion: string; systemId: string; systemVersion: string; compendiumSource: string | null };
  sorting?: "a" | "m";
  img?: string;
  system?: shape.Mapping;
  effects?: never[];
  items?: PackDocument[];
  results?: TableResult[];
  pages?: JournalPage[];
  prototypeToken?: ReturnType<typeof prototypeToken>;
}

/** What Items and Actors have in common, once checked. */
interface Content {
  slug: string;
  name: string;
  type: string;
  icon: string;
  system: shape.Mapping;
  copiedFrom?: string;
}

const CONTENT_KEYS = ["name", "type", "icon", "system"];
const KEYS = { Item: CONTENT_KEYS, Actor: [...CONTENT_KEYS, "token", "items"] };
const SORT_STEP = 100_000;

/** Mappings merge key by key; anything else, lists included, is replaced. */
function merge(base: shape.Mapping, overrides: shape.Mapping): shape.Mapping {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const old = base[key];
    merged[key] = isRecord(old) && isRecord(value) ? merge(old, value) : value;
  }
  return merged;
}

/** Turns sources into documents. What cannot be built comes back undefined, with its faults recorded. */
export class DocumentBuilder {
  readonly #manifest: Manifest;
  readonly #models: Models;
  readonly #packs: Packs;
  readonly #assets: readonly string[];
  /** Each file is checked once, however many actors copy it. */
  readonly #checked = new Map<Source, Content | undefined>();

  constructor(manifest: Manifest, models: Models, packs: Packs, assets: readonly string[]) {
    this.#manifest = manifest;
    this.#models = models;
    this.#packs = packs;
    this.#assets = assets;
  }

  folder(pack: PackFiles, directory: string, { data, place }: Source): PackDocument | undefined {
    const fields = data === undefined ? undefined : shape.mapping(data, place, ["name", "sort"]);
    if (!fields) return undefined;
    const name = shape.text(fields.name, place.at("name"));
    const sort = shape.wholeNumber(fields.sort ?? 0, place.at("sort"));
    if (name === undefined || sort === undefined) return undefined;
    const _id = folderId(directory);
    const folder = enclosingFolder(pack, directory);
    return { _id, _key: `!folders!${_id}`, name, type: pack.type, folder, sort, sorting: "a", _stats: this.#stats() };
  }

  document(pack: PackFiles, source: Source): PackDocument | undefined {
    const { slug, place, data } = source;
    const _id = idFor(slug);
    const folder = enclosingFolder(pack, place.file);
    if (data === undefined) return undefined;
    if (pack.type === "RollTable") {
      const table = tableOf(this.#packs, source);
      const results = table?.results.map((result) => this.#stamped(result)) ?? [];
      return table && this.#stamped({ ...table, results, _id, _key: `!tables!${_id}`, folder, sort: 0 });
    }
    if (pack.type === "JournalEntry") {
      const journal = journalOf(this.#packs, this.#assets, source);
      const pages = journal?.pages.map((page) => this.#stamped(page)) ?? [];
      return journal && this.#stamped({ ...journal, pages, _id, _key: `!journal!${_id}`, folder });
    }
    const content = this.#fileContent(pack.type, source);
    if (pack.type === "Item") return content && { ...this.#body(content), _id, _key: `!items!${_id}`, folder, sort: 0 };
    if (!isRecord(data)) return undefined;

    const items = this.#ownedItems(slug, shape.list(data.items ?? [], place.at("items")) ?? [], place.at("items"));
    const token = shape.mapping(data.token ?? {}, place.at("token"), ["size"]);
    const size = shape.cells(token?.size ?? 1, place.at("token.size"));
    if (!content || size === undefined) return undefined;
    const actor = { ...this.#body(content), items, prototypeToken: prototypeToken(content, size) };
    return { ...actor, _id, _key: `!actors!${_id}`, folder, sort: 0 };
  }

  #stats(compendiumSource: string | null = null): PackDocument["_stats"] {
    const { id, version, compatibility } = this.#manifest;
    return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version, compendiumSource };
  }

  #stamped<Data extends object>(data: Data) {
    return { ...data, _stats: this.#stats() };
  }

  #body({ name, type, icon, system, copiedFrom }: Content) {
    const img = iconUrl({ style: "icons", name: icon });
    return { name, type, img, system, effects: [], _stats: this.#stats(copiedFrom) };
  }

  #fileContent(type: keyof typeof KEYS, source: Source): Content | undefined {
    const { slug, data, place } = source;
    if (data !== undefined && !this.#checked.has(source)) {
      const fields = shape.mapping(data, place, KEYS[type]);
      this.#checked.set(source, fields && this.#content(type, { ...fields, slug }, place));
    }
    return this.#checked.get(source);
  }

  #content(kind: keyof typeof KEYS, fields: shape.Mapping, place: Place, inherited = {}): Content | undefined {
    const slug = shape.slug(fields.slug, place.at("slug"));
    const name = shape.text(fields.name, place.at("name"));
    const type = shape.text(fields.type, place.at("type"));
    const icon = shape.icon(fields.icon, place.at("icon"));
    const systemPlace = place.at("system");
    const written = shape.mapping(fields.system ?? {}, systemPlace);
    if (written && "slug" in written) systemPlace.at("slug").fault("is set by the build: leave it out");

    const models = new Map(Object.entries(this.#models.dataModels[kind] ?? {}));
    const model = type && models.get(type);
    if (type && !model) place.at("type").fault(`unknown ${kind} type "${type}"${nearNames(type, models.keys())}`);
    if (!model || !written || !slug) return undefined;

    const data = { ...merge(inherited, resolveLinks(this.#packs, written, systemPlace)), slug };
    const system = cleanSystem(model, data, systemPlace);
    if (!system) return undefined;
    for (const reference of this.#models.referencesOf(system)) {
      findEntry(this.#packs, `${reference.pack}/${reference.slug}`, systemPlace);
    }
    return name && icon ? { slug, name, type, icon, system } : undefined;
  }

  #ownedContent(entry: unknown, place: Place): Content | undefined {
    const copies = isRecord(entry) && "from" in entry;
    const fields = shape.mapping(entry, place, ["slug", "name", "icon", "system", copies ? "from" : "type"]);
    if (!fields || !copies) return fields && this.#content("Item", fields, place);

    const address = shape.text(fields.from, place.at("from"));
    const found = address && findEntry(this.#packs, address, place.at("from"));
    if (!found) return undefined;
    if (found.pack.type !== "Item") return place.at("from").fault(`"${address}" is not an Item`);
    const original = this.#fileContent("Item", found.source);
    if (!original) return place.at("from").fault(`"${address}" has faults of its own`);
    const { system, ...identity } = original;
    const copy = this.#content("Item", { ...identity, ...fields, type: original.type }, place, system);
    return copy && { ...copy, copiedFrom: found.uuid };
  }

  #ownedItems(owner: string, entries: unknown[], place: Place): PackDocument[] {
    const items = new Map<string, PackDocument>();
    for (const [index, entry] of entries.entries()) {
      const content = this.#ownedContent(entry, place.at(index));
      if (!content) continue;
      const _id = idFor(owner, content.slug);
      if (items.has(_id)) place.at(index).fault(`duplicate slug and id: this actor already has "${content.slug}"`);
      const _key = `!actors.items!${idFor(owner)}.${_id}`;
      items.set(_id, { ...this.#body(content), _id, _key, folder: null, sort: (index + 1) * SORT_STEP });
    }
    return [...items.values()];
  }
}

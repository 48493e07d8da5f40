/** Writes to a world's stored data. The server and every client apply the same operations in the same order. */
import { reviseDelta, syntheticSource } from "./actor-delta.ts";
import { COLLECTIONS, byId, childrenOf, findChild, isDocumentName, upsert, type DocumentName } from "./hierarchy.ts";
import { asData, asDataList, type Data } from "./utils.ts";

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** The id of the world pack that is written to. */
  pack?: string | null;
  /** Whole sources to create, changes with an `_id` to update, bare `_id`s to delete. */
  entries: Data[];
  options: Data;
}

/** A stored document and those above it. */
export interface Stored {
  name: DocumentName;
  source: Data;
  parent: Stored | null;
}

export function tokenActorSource(world: Data, token: Data): Data | undefined {
  const base = findChild(world, "Actor", token.actorId);
  return base && !token.actorLink ? syntheticSource(base, asData(token.delta)) : base;
}

/** The documents of one kind in the world or in a parent. A token holds its actor. */
export function storedIn(world: Data, parent: Stored | null, name: DocumentName): Data[] {
  if (parent?.name !== "Token") return childrenOf(parent?.source ?? world, name);
  const actor = parent.source.actorLink ? undefined : tokenActorSource(world, parent.source);
  return actor && name === "Actor" ? [actor] : [];
}

export function findStored(world: Data, uuid: string | null): Stored | null {
  const parts = uuid?.split(".") ?? [];
  let found: Stored | null = null;
  for (let index = 0; index < parts.length; index += 2) {
    const name = parts[index];
    if (!isDocumentName(name)) throw new Error(`${uuid} does not exist`);
    const source: Data | undefined = storedIn(world, found, name).find((entry) => entry._id === parts[index + 1]);
    if (!source) throw new Error(`${uuid} does not exist`);
    found = { name, source, parent: found };
  }
  return found;
}

function edited(siblings: Data[], { action, documentName, entries }: Operation): Data[] {
  if (action === "create") return [...siblings, ...entries];
  if (action === "update") return upsert(documentName, siblings, entries);
  const doomed = byId(entries);
  return siblings.filter((entry) => !doomed.has(entry._id));
}

/** A world's own pack is stored like a small world, with its `id`, `label` and `type`. */
export const worldPack = (world: Data, id: string): Data | undefined =>
  asDataList(world.packs).find((pack) => pack.id === id);

export function withinPack({ pack, parentUuid, ...operation }: Operation): Operation {
  return { ...operation, parentUuid: parentUuid?.replace(`Compendium.${pack}.`, "") ?? null };
}

/** Returns the new world. It shares every untouched document with the old one, so identity tells what changed. */
export function applyOperation(world: Data, operation: Operation): Data {
  if (operation.pack) {
    const written = (pack: Data) => (pack.id === operation.pack ? applyOperation(pack, withinPack(operation)) : pack);
    return { ...world, packs: asDataList(world.packs).map(written) };
  }
  let holder = findStored(world, operation.parentUuid);
  let name = operation.documentName;
  let children = edited(storedIn(world, holder, name), operation);
  while (holder) {
    const { source, parent }: Stored = holder;
    let revised: Data = { ...source, [COLLECTIONS[name]]: children };
    if (holder.name === "Token") {
      const own = operation.documentName === "Actor" ? asData(operation.entries[0]) : {};
      const before = asData(tokenActorSource(world, source));
      revised = { ...source, delta: reviseDelta(asData(source.delta), before, asData(children[0]), own) };
    }
    name = holder.name;
    children = storedIn(world, parent, name).map((entry) => (entry._id === source._id ? revised : entry));
    holder = parent;
  }
  return { ...world, [COLLECTIONS[name]]: children };
}

export function storedSetting(world: Data, key: string, user: string | null = null): Data | undefined {
  return childrenOf(world, "Setting").find((entry) => entry.key === key && (entry.user ?? null) === user);
}

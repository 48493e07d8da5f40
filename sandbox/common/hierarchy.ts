/** Which documents exist, what they embed, and how changes reach embedded ones. */
import { applyChanges, changesBetween } from "./changes.ts";
import { asDataList, isEmpty, omit, type Data } from "./utils.ts";

export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
};

export type DocumentName = keyof typeof COLLECTIONS;

const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Token"],
};

/** The documents that a world holds directly, in the order in which they load. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "Macro",
  "ChatMessage",
] satisfies DocumentName[];

export const isDocumentName = (name: unknown): name is DocumentName =>
  typeof name === "string" && Object.hasOwn(COLLECTIONS, name);
export const embeddedIn = (name: DocumentName): DocumentName[] => EMBEDDED[name] ?? [];
export const embeddedKeys = (name: DocumentName): string[] => embeddedIn(name).map((child) => COLLECTIONS[child]);
export const childrenOf = (holder: Data, name: DocumentName): Data[] => asDataList(holder[COLLECTIONS[name]]);
export const byId = (entries: Data[]): Map<unknown, Data> => new Map(entries.map((entry) => [entry._id, entry]));

export function findChild(holder: Data, name: DocumentName, id: unknown): Data | undefined {
  return childrenOf(holder, name).find((entry) => entry._id === id);
}

/** Merges entries into those with the same `_id`, and appends the rest. */
export function upsert(name: DocumentName, existing: Data[], entries: Data[]): Data[] {
  const result = byId(existing);
  for (const entry of entries) {
    result.set(entry._id ?? entry, applyDocumentChanges(name, result.get(entry._id) ?? {}, entry));
  }
  return [...result.values()];
}

/** As `applyChanges`, except that lists of embedded documents are upserted and not replaced. */
export function applyDocumentChanges(name: DocumentName, source: Data, changes: Data): Data {
  const result = applyChanges(source, omit(changes, embeddedKeys(name)));
  for (const child of embeddedIn(name)) {
    const key = COLLECTIONS[child];
    if (changes[key]) result[key] = upsert(child, childrenOf(result, child), childrenOf(changes, child));
  }
  return result;
}

/** The inverse of `applyDocumentChanges`. */
export function documentChanges(name: DocumentName, before: Data, after: Data): Data {
  const result = changesBetween(omit(before, embeddedKeys(name)), omit(after, embeddedKeys(name)));
  for (const child of embeddedIn(name)) {
    const [old, now] = [byId(childrenOf(before, child)), byId(childrenOf(after, child))];
    if ([...old.keys()].some((id) => !now.has(id))) {
      result[`==${COLLECTIONS[child]}`] = [...now.values()];
      continue;
    }
    const changed = [...now].flatMap(([_id, entry]) => {
      const changes = entry === old.get(_id) ? {} : documentChanges(child, old.get(_id) ?? {}, entry);
      return isEmpty(changes) ? [] : [{ ...changes, _id }];
    });
    if (changed.length > 0) result[COLLECTIONS[child]] = changed;
  }
  return result;
}

/** The sandbox's core, with the few things that the interface does with it in several places. */
import { fromUuid, game, getDocumentClass, type Document } from "../client/index.ts";
import { asText, type Data } from "../common/utils.ts";

export * from "../client/index.ts";

export const localize = (key: string): string => game.i18n.localize(key);
export const nameOf = (document: Document): string => asText(document._source.name);

export function typeLabel(documentName: string, type: string): string {
  return type === "base" ? documentName : localize(`TYPES.${documentName}.${type}`);
}

export async function openSheet(document: Document | null | undefined): Promise<void> {
  await document?.sheet?.render({ force: true });
}

export function droppedDocument({ uuid }: Data): Promise<Document | null> {
  return fromUuid(asText(uuid));
}

/** The data for a copy of a document. A copy from a pack remembers where it came from. */
export function importable(document: Document): Data {
  const collection = game.collections.get(document.documentName);
  return document.pack && collection ? collection.fromCompendium(document, { clearFolder: true }) : document.toObject();
}

export function importToWorld(document: Document): Promise<Document | undefined> {
  return getDocumentClass(document.documentName).create(importable(document));
}

/** The requesting half of a write. Nothing changes here: documents follow when the server's broadcast arrives. */
import { applyChanges, fromOperators } from "../common/changes.ts";
import { DataModel } from "../common/data-model.ts";
import { Hooks } from "../common/hooks.ts";
import type { Action } from "../common/operations.ts";
import { unimplemented } from "../common/strict.ts";
import {
  asText,
  expandObject,
  isData,
  isEmpty,
  isList,
  mapValues,
  mergeObject,
  omit,
  type Data,
} from "../common/utils.ts";
import type { Document, WriteOptions } from "./documents/document.ts";
import { reportHalfGroups } from "./half-groups.ts";
import { game, session } from "./game.ts";
import { request } from "./socket.ts";
import { findLoaded } from "./uuid.ts";

type DocumentClass = typeof Document;

export function findDocument(name: string, { parent, pack }: WriteOptions, id: string): Document | undefined {
  if (parent) return parent.getEmbeddedDocument(name, id);
  return (pack ? game.packs.get(pack) : game.collections.get(name))?.get(id);
}

function mustFind({ documentName }: DocumentClass, options: WriteOptions, id: string): Document {
  const document = findDocument(documentName, options, id);
  if (!document) throw new Error(`The ${documentName} ${id || "without an id"} does not exist`);
  return document;
}

function begin(action: Action, given: WriteOptions): WriteOptions {
  const pack = given.pack ?? given.parent?.pack;
  if (pack && game.packs.get(pack)?.locked !== false) throw new Error(`The pack ${pack} is locked`);
  if (pack && !given.parent && action !== "update") unimplemented(`to ${action} a pack's entry`);
  if (given.parent && !findLoaded(given.parent.uuid)) throw new Error(`${given.parent.uuid} does not exist`);
  return {
    render: true,
    ...(action === "update" && { diff: true, recursive: true }),
    parent: null,
    ...given,
    pack: pack ?? null,
  };
}

/** Resolves to the ids written, once this client has applied the write. */
async function send(action: Action, { documentName }: DocumentClass, entries: Data[], options: WriteOptions) {
  if (entries.length === 0) return [];
  const write = { action, documentName, parentUuid: options.parent?.uuid ?? null, entries };
  session.writes.push(write);
  const ids = await request({
    type: "write",
    operation: { ...write, pack: options.pack ?? null, options: omit(options, ["parent", "pack"]) },
  });
  return isList(ids) ? ids.map(asText) : [];
}

function found({ documentName }: DocumentClass, options: WriteOptions, ids: string[]): Document[] {
  return ids.flatMap((id) => findDocument(documentName, options, id) ?? []);
}

const hookAllows = (hook: string, options: Data, ...args: unknown[]): boolean =>
  Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);

export async function requestCreate(type: DocumentClass, inputs: (Data | DataModel)[], given: WriteOptions) {
  const options = begin("create", given);
  const entries: Data[] = [];
  for (const input of inputs) {
    const asked = omit(
      input instanceof DataModel ? input.toObject() : expandObject(input),
      options.keepId ? [] : ["_id"],
    );
    const draft = new type(asked, { parent: options.parent ?? null });
    // Foundry's handlers may be given every default too, so they cannot tell what was left out.
    const data = draft.toObject();
    if ((await draft._preCreate(data, options, game.user)) === false) continue;
    if (hookAllows(`preCreate${type.documentName}`, options, draft, data)) entries.push(draft.toObject());
  }
  return found(type, options, await send("create", type, entries, options));
}

/** The cleaned values of everything that an update names, changed or not. */
function restated(changes: Data, source: Data): Data {
  return mapValues(changes, (value, key) => {
    const cleaned = source[key];
    return isData(value) && isData(cleaned) ? restated(value, cleaned) : cleaned;
  });
}

export async function requestUpdate(type: DocumentClass, updates: Data[], given: WriteOptions) {
  const options = begin("update", given);
  const entries: Data[] = [];
  for (const update of updates) {
    const document = mustFind(type, options, asText(update._id));
    const changes = expandObject(update);
    type.migrate(changes, document._source);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hookAllows(`preUpdate${type.documentName}`, options, document, changes)) continue;
    reportHalfGroups(document, changes);
    const { source, diff } = document._revise(changes, { recursive: options.recursive !== false });
    const whole = options.diff === false && applyChanges({}, restated(fromOperators(changes), source));
    if (whole || !isEmpty(diff)) entries.push({ ...(whole ? mergeObject(whole, diff) : diff), _id: document.id });
  }
  return found(type, options, await send("update", type, entries, options));
}

export async function requestDelete(type: DocumentClass, ids: string[], given: WriteOptions) {
  const options = begin("delete", given);
  const collection =
    options.parent?.getEmbeddedCollection(type.documentName) ?? game.collections.get(type.documentName);
  const doomed: Document[] = [];
  for (const id of options.deleteAll ? [...(collection?.keys() ?? [])] : ids) {
    const document = mustFind(type, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hookAllows(`preDelete${type.documentName}`, options, document)) doomed.push(document);
  }
  const entries = doomed.map(({ id }) => ({ _id: id }));
  await send("delete", type, entries, options);
  return doomed;
}

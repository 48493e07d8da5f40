/** What every client does when the server announces something. */
import { toOperators } from "../common/changes.ts";
import { COLLECTIONS, byId, childrenOf, type DocumentName } from "../common/hierarchy.ts";
import { Hooks } from "../common/hooks.ts";
import { applyOperation, type Operation } from "../common/operations.ts";
import { messageOf, reportError } from "../common/problems.ts";
import { asText, deepClone, type Data } from "../common/utils.ts";
import { track } from "./activity.ts";
import { CONFIG } from "./config.ts";
import type { DescendantEvent, Document } from "./documents/document.ts";
import { game, session } from "./game.ts";
import { request, type Broadcast } from "./socket.ts";
import { findLoaded } from "./uuid.ts";
import { findDocument } from "./writes.ts";

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

function guarded(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    reportError(what, error);
  }
}

/** Reloads primary documents from the stored world, and the synthetic actors that depend on them. */
function reload(name: DocumentName, ids: string[]): void {
  const collection = game.collections.get(name);
  const stored = byId(childrenOf(session.stored, name));
  for (const id of ids) {
    const source = stored.get(id);
    if (source) collection?._load(source);
    else collection?.delete(id);
  }
  if (name !== "Actor" && name !== "Scene") return;
  for (const scene of game.scenes) for (const token of scene.tokens) token._refreshActor();
}

function rootOf(document: Document): Document {
  return document.parent ? rootOf(document.parent) : document;
}

function applyWrite(operation: Operation, userId: string): void {
  const { action, documentName, parentUuid, entries, pack = null } = operation;
  const parent = findLoaded(parentUuid);
  const ids = entries.map(({ _id }) => asText(_id));
  const find = () => ids.map((id) => findDocument(documentName, { parent, pack }, id));
  const doomed = action === "delete" ? find() : undefined;

  session.stored = applyOperation(session.stored, operation);
  if (parentUuid && !parent) return;
  const root = parent && rootOf(parent);
  const roots = root ? [asText(root.id)] : ids;
  if (pack) game.packs.get(pack)?._reload(roots);
  else reload(root?.documentName ?? documentName, roots);

  const options = { ...operation.options, action, parent };
  const documents = doomed ?? find();
  const data = entries.map((entry) => toOperators(deepClone(entry)));
  documents.forEach((document, index) => {
    if (!document) return;
    const own: Data = data[index] ?? {};
    guarded(`After the ${action} of ${document.uuid}`, () => {
      if (action === "create") document._onCreate(own, options, userId);
      else if (action === "update") document._onUpdate(own, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [own] : []), options, userId);
  });

  if (!parent) return;
  const written = documents.filter((document) => document !== undefined);
  const event: DescendantEvent = [parent, COLLECTIONS[documentName], written, doomed ? ids : data, options, userId];
  for (let ancestor: Document | null = parent; ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    guarded(`After a write within ${listener.uuid}`, () => listener[DESCENDANT_EVENTS[action]](...event));
  }
}

async function answer({ queryId, name, data, options }: Extract<Broadcast, { type: "query" }>): Promise<void> {
  const run = async () => {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`${name} is not in CONFIG.queries`);
    return handler(data, options);
  };
  const outcome = await run().then(
    (result) => ({ result }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  await request({ type: "answer", queryId, ...outcome });
}

export function receive(message: Broadcast): void {
  if (message.type === "write") return applyWrite(message.operation, message.userId);
  if (message.type === "query") return void track(answer(message));
  if (message.active) session.activeUserIds.add(message.userId);
  else session.activeUserIds.delete(message.userId);
  Hooks.callAll("userConnected", game.users.get(message.userId), message.active);
}

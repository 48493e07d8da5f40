import { DataModelValidationError } from "../../common/data-model.ts";
import { embeddedKeys, type DocumentName } from "../../common/hierarchy.ts";
import { report } from "../../common/problems.ts";
import { asText, type Data } from "../../common/utils.ts";
import { Collection } from "../collection.ts";
import { getDocumentClass } from "../config.ts";
import type { Document, DocumentOptions } from "./document.ts";

/** For each primary document, its embedded documents' cleaned sources by their stored form. */
const caches = new WeakMap<Document, WeakMap<Data, Data>>();

/** Reports a stored document that is invalid. Its embedded documents are judged separately. */
function isLoadable(documentClass: typeof Document, source: Data): boolean {
  const childless = Object.fromEntries(embeddedKeys(documentClass.documentName).map((key) => [key, []]));
  const faults = documentClass.schema.faults({ ...source, ...childless }, { path: "", source });
  if (faults.length === 0) return true;
  const subject = `The stored ${documentClass.documentName} ${asText(source._id)}`;
  report("invalid", new DataModelValidationError(subject, faults).message);
  return false;
}

/** Builds a document from stored data, or refreshes the `existing` one. Gives nothing if the data is invalid. */
export function loadStored(
  documentClass: typeof Document,
  stored: Data,
  options: DocumentOptions,
  existing?: Document,
): Document | undefined {
  const cache = (existing && caches.get(existing)) ?? new WeakMap<Data, Data>();
  const source = documentClass.cleanData(stored, { path: "", source: stored, cache });
  if (!isLoadable(documentClass, source)) return undefined;
  const document = existing ?? new documentClass(source, { ...options, trusted: true });
  caches.set(document, cache);
  if (existing) {
    existing._source = source;
    existing.reset();
  }
  return document;
}

export class DocumentCollection<Member extends Document> extends Collection<Member> {
  readonly documentName: DocumentName;
  readonly invalidDocumentIds = new Set<string>();
  readonly #parent: Document | null;

  constructor(documentName: DocumentName, parent: Document | null) {
    super();
    this.documentName = documentName;
    this.#parent = parent;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Brings one primary document into line with its stored data. */
  _load(stored: Data): void {
    const id = asText(stored._id);
    this.#place(id, loadStored(this.documentClass, stored, {}, this.get(id)));
  }

  /** Brings embedded documents into line with their parent's source. They keep their identity, and are not prepared. */
  _sync(sources: Data[]): void {
    const previous = new Map(this.entries());
    this.clear();
    this.invalidDocumentIds.clear();
    for (const source of sources) {
      const id = asText(source._id);
      const existing = previous.get(id);
      if (existing?._source !== source && !isLoadable(this.documentClass, source)) this.#place(id, undefined);
      else if (existing) this.#place(id, existing._restart(source));
      else this.#place(id, new this.documentClass(source, { parent: this.#parent, trusted: true, unprepared: true }));
    }
  }

  #place(id: string, document: Document | undefined): void {
    if (document && this.#holds(document)) {
      this.invalidDocumentIds.delete(id);
      this.set(id, document);
    } else {
      this.invalidDocumentIds.add(id);
      this.delete(id);
    }
  }

  #holds(document: Document): document is Member {
    return document.documentName === this.documentName;
  }
}

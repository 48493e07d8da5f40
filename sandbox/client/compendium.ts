import { OWNERSHIP, ROLES } from "../common/constants.ts";
import type { PackMetadata, PackSummary } from "../common/protocol.ts";
import { release } from "../common/release.ts";
import { unimplemented } from "../common/strict.ts";
import { asDataList, asText, getProperty, isNewerVersion, setProperty, type Data } from "../common/utils.ts";
import { track } from "./activity.ts";
import { Collection } from "./collection.ts";
import { CONFIG, getDocumentClass } from "./config.ts";
import { loadStored } from "./documents/document-collection.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { request } from "./socket.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A pack of the system. As a collection it holds only the documents loaded so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();
  readonly locked = true;

  constructor({ metadata, index, folders }: PackSummary) {
    super();
    const packageName = game.system.id;
    this.metadata = { ...metadata, id: `${packageName}.${metadata.name}`, packageName, packageType: "system" };
    for (const entry of index) {
      const _id = asText(entry._id);
      this.index.set(_id, { ...entry, _id, name: asText(entry.name), uuid: this.getUuid(_id) });
    }
    for (const folder of folders) {
      this.folders.set(asText(folder._id), new CONFIG.Folder.documentClass(folder, { pack: this.collection }));
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    if (user.role === ROLES.GAMEMASTER) return OWNERSHIP.OWNER;
    const levels = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.role >= Number(getProperty(ROLES, role)))
      .map(([, level]) => Number(getProperty(OWNERSHIP, level)));
    return Math.max(OWNERSHIP.NONE, ...levels);
  }

  /** Adds stored values, neither migrated nor prepared, to the index. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length > 0 ? await this.#fetch() : []) {
      const entry = this.index.get(asText(source._id));
      for (const field of fields) {
        const value = getProperty(source, field);
        if (entry && value !== undefined) setProperty(entry, field, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id__in: [id] }))[0];
  }

  async getDocuments(query: { _id__in?: string[]; type?: string } = {}): Promise<Document[]> {
    const { _id__in: ids, type, ...rest } = query;
    for (const key of Object.keys(rest)) unimplemented(`the pack query ${key}`);
    const sources = (await this.#fetch(ids)).filter((source) => type === undefined || source.type === type);
    return sources.flatMap((source) => this.get(asText(source._id)) ?? this.#load(source) ?? []);
  }

  async #fetch(ids?: string[]): Promise<Data[]> {
    return asDataList(await track(request({ type: "pack", name: this.metadata.name, ids })));
  }

  #load(source: Data): Document | undefined {
    const stamp = asText(getProperty(source, "_stats.coreVersion"));
    if (isNewerVersion(stamp, release.version)) {
      throw new Error(`${this.getUuid(asText(source._id))} is from Foundry ${stamp}, newer than ${release.version}`);
    }
    const document = loadStored(getDocumentClass(this.documentName), source, { pack: this.collection });
    if (document) this.set(asText(source._id), document);
    return document;
  }
}

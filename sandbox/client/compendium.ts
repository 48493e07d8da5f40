import { OWNERSHIP, ROLES } from "../common/constants.ts";
import { childrenOf, isDocumentName } from "../common/hierarchy.ts";
import { worldPack } from "../common/operations.ts";
import type { PackMetadata, PackSummary } from "../common/protocol.ts";
import { release } from "../common/release.ts";
import { unimplemented } from "../common/strict.ts";
import { asData, asDataList, asText, getProperty, isNewerVersion, setProperty, type Data } from "../common/utils.ts";
import { track } from "./activity.ts";
import { Collection } from "./collection.ts";
import { CONFIG, getDocumentClass } from "./config.ts";
import { loadStored } from "./documents/document-collection.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { User } from "./documents/user.ts";
import { game, session } from "./game.ts";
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

const entriesOf = (pack: Data): Data[] => (isDocumentName(pack.type) ? childrenOf(pack, pack.type) : []);

const LOCKS = ["core", "compendiumConfiguration"] as const;

/** A pack of the system or of the world. As a collection it holds only the documents loaded so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<Folder>();

  static ofWorld(stored: Data): CompendiumCollection {
    const metadata = {
      name: asText(stored.id).replace("world.", ""),
      label: asText(stored.label),
      type: asText(stored.type),
      path: "",
    };
    const index = entriesOf(stored).map(({ _id, name, type, img }) => ({ _id, name, type, img }));
    return new CompendiumCollection({ metadata, index, folders: [] }, "world");
  }

  constructor({ metadata, index, folders }: PackSummary, packageType = "system") {
    super();
    const packageName = packageType === "world" ? "world" : game.system.id;
    this.metadata = { ...metadata, id: `${packageName}.${metadata.name}`, packageName, packageType };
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

  get locked(): boolean {
    const { locked } = asData(asData(game.settings.get(...LOCKS))[this.collection]);
    return this.metadata.packageType !== "world" || locked === true;
  }

  async configure({ locked }: { locked: boolean }): Promise<void> {
    if (this.metadata.packageType !== "world") unimplemented("unlocking a system's pack");
    await game.settings.set(...LOCKS, { ...asData(game.settings.get(...LOCKS)), [this.collection]: { locked } });
  }

  /** Brings the loaded documents among these into line with the stored world. */
  _reload(ids: string[]): void {
    for (const source of this.#stored(ids) ?? []) {
      const loaded = this.get(asText(source._id));
      if (loaded) loadStored(getDocumentClass(this.documentName), source, { pack: this.collection }, loaded);
    }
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
    return this.#stored(ids) ?? asDataList(await track(request({ type: "pack", name: this.metadata.name, ids })));
  }

  #stored(ids?: string[]): Data[] | undefined {
    const stored = worldPack(session.stored, this.collection);
    return stored && entriesOf(stored).filter(({ _id }) => ids?.includes(asText(_id)) ?? true);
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

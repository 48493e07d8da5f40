import { OWNERSHIP, type OwnershipName } from "../../common/constants.ts";
import { DataModel, TypeDataModel, type ModelOptions } from "../../common/data-model.ts";
import type { Place } from "../../common/fields.ts";
import {
  COLLECTIONS,
  applyDocumentChanges,
  childrenOf,
  documentChanges,
  embeddedIn,
  embeddedKeys,
  type DocumentName,
} from "../../common/hierarchy.ts";
import type { Action, Stored } from "../../common/operations.ts";
import { canModify, ownershipLevel } from "../../common/permissions.ts";
import { reportError } from "../../common/problems.ts";
import { strictInstances } from "../../common/strict.ts";
import { deepClone, expandObject, getProperty, mapValues, type Data } from "../../common/utils.ts";
import { game, session } from "../game.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export interface DocumentOptions extends ModelOptions {
  parent?: Document | null;
  pack?: string | null;
  /** For the sandbox only: the parent will prepare this document. */
  unprepared?: boolean;
}

/** What a document is: its data, its place and its owners. `Document` adds what can be done to it. */
export class BaseDocument extends DataModel {
  static documentName: DocumentName;

  declare ["constructor"]: typeof BaseDocument;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare _id: string | null;
  declare flags: Data;

  constructor(data: Data | DataModel = {}, options: DocumentOptions = {}) {
    super(data, options);
    if (!options.unprepared) this._prepare();
  }

  /** Unlike a plain model's, leaves the data alone: it may be the client's copy of the stored world. */
  static override cleanData(data: Data = {}, place?: Place): Data {
    const embedded = embeddedKeys(this.documentName);
    const copy = mapValues(data, (value, key) => (embedded.includes(key) ? value : deepClone(value)));
    return super.cleanData(copy, place);
  }

  get id(): string | null {
    return this._id;
  }

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  get collectionName(): string {
    return COLLECTIONS[this.documentName];
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? ownershipLevel(session.stored, user._source, this._stored);
  }

  testUserPermission(user: User, permission: OwnershipName | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? this.getUserLevel(user) === needed : this.getUserLevel(user) >= needed;
  }

  canUserModify(user: User, action: Action, data: Data = {}): boolean {
    return canModify(session.stored, user._source, action, this._stored, action === "update" ? expandObject(data) : {});
  }

  getFlag(scope: string, key: string): unknown {
    this._checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {}
  prepareDerivedData(): void {}

  override reset(): void {
    super.reset();
    this._prepare();
  }

  /** An error in preparation is logged and leaves the document half prepared. */
  _prepare(): void {
    try {
      if (session.documentsReady) this.prepareData();
    } catch (error) {
      reportError(`Preparing ${this.uuid}`, error);
    }
  }

  /** Starts again from a source, without preparing. */
  _restart(source: Data): this {
    this._source = source;
    this._initialize();
    return this;
  }

  get _typeModel(): TypeDataModel | undefined {
    const system = getProperty(this, "system");
    return system instanceof TypeDataModel ? system : undefined;
  }

  get _stored(): Stored {
    return { name: this.documentName, source: this._source, parent: this.parent?._stored ?? null };
  }

  protected _checkFlagScope(scope: string): void {
    if (!["core", "world", game.system.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope`);
  }

  protected override _configure(options: DocumentOptions): void {
    Object.defineProperty(this, "pack", { value: options.pack ?? options.parent?.pack ?? null });
  }

  protected override _merge(changes: Data): Data {
    return applyDocumentChanges(this.documentName, this._source, changes);
  }

  protected override _diff(source: Data): Data {
    return documentChanges(this.documentName, this._source, source);
  }

  protected override _cleanParts(): WeakMap<Data, Data> {
    const children = embeddedIn(this.documentName).flatMap((name) => childrenOf(this._source, name));
    return new WeakMap(children.map((source) => [source, source]));
  }
}

strictInstances("Document", BaseDocument);

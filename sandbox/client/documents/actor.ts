import { SHARED_CONSTANTS } from "../../common/constants.ts";
import type { Schema } from "../../common/container-fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { Hooks } from "../../common/hooks.ts";
import { report } from "../../common/problems.ts";
import { release } from "../../common/release.ts";
import { unimplemented } from "../../common/strict.ts";
import { asData, asText, getProperty, omit, setProperty, type Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document, type DescendantEvent, type DocumentOptions } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import { EmbeddedCollectionField, ModelField, image, listed, typed } from "./fields.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import { PrototypeToken } from "./token-schema.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON = SHARED_CONSTANTS.DEFAULT_TOKEN;

  declare name: string;
  declare type: string;
  declare img: string;
  declare system: Data;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare _stats: Data;
  declare prototypeToken: PrototypeToken;
  declare readonly items: DocumentCollection<Item>;
  declare readonly effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  /** The values that effects changed. */
  declare overrides: Data;
  declare _appliedPhases: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image(this.DEFAULT_ICON),
      prototypeToken: new ModelField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = CONFIG.Item.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return game.combat?.combatants.some((combatant) => combatant.actor === this) ?? false;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    if (CONFIG.ActiveEffect.legacyTransferral) unimplemented("legacy transferral of effects");
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    super.prepareData();
    if (release.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (release.generation >= 14) this._forgetEffects();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase = "initial"): void {
    if (release.generation < 14) this._forgetEffects();
    if (this._appliedPhases.has(phase)) {
      return report("error", `The ${phase} effects were applied already: prepareBaseData must call super`);
    }
    this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changes).filter((change) => change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      if (applyChange(this, change)) setProperty(this.overrides, change.key, getProperty(this, change.key));
    }
  }

  /** The live `system`, as in Foundry: a caller that adds keys must copy it first. */
  getRollData(): Data {
    return this.system;
  }

  /** Resolves to the new effect, or to whether the status was kept; to nothing if it was absent and stays so. */
  async toggleStatusEffect(id: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const draft = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
    const existing = this.effects.filter((effect) =>
      draft.id ? effect.id === draft.id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length > 0) {
      if (active) return true;
      const ids = existing.map((effect) => asText(effect.id));
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    if (overlay) draft.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [draft], { keepId: true }))[0];
  }

  /** A bar is clamped between 0 and its maximum. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Document | Document[]; linked?: boolean } = {}) {
    const wanted = scenes ? [scenes].flat() : game.scenes.contents;
    const tokens = this.token ? [this.token] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter(
      (token) =>
        !this.pack &&
        token.actorId === this.id &&
        wanted.some((scene) => scene === token.parent) &&
        (token.actorLink || !linked),
    );
  }

  /** This actor's tokens on the viewed scene. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ scenes: game.scenes.viewed ?? [], linked });
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  /** An unsaved token made from the prototype. */
  async getTokenDocument(data: Data = {}, options: DocumentOptions = {}): Promise<TokenDocument> {
    const { appendNumber, name } = this.prototypeToken;
    const source = omit(this.prototypeToken.toObject(), ["appendNumber", "prependAdjective", "randomImg"]);
    const token = new CONFIG.Token.documentClass({ ...source, name: name || this.name, actorId: this.id }, options);
    if (appendNumber && !token.actorLink) {
      const taken = new Set(game.scenes.viewed?.tokens.map((other) => other.name));
      let count = 1;
      while (taken.has(`${token.name} (${count})`)) count++;
      token.updateSource({ name: `${token.name} (${count})` });
    }
    token.updateSource(data);
    return token;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === Actor.DEFAULT_ICON ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const usesDefault = !this.isToken && this.prototypeToken.texture.src === Actor.DEFAULT_ICON;
    if (changes.img && usesDefault && !asData(changes.prototypeToken).texture) {
      setProperty(changes, "prototypeToken.texture.src", changes.img);
    }
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#renderTokenActors();
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this.#renderTokenActors();
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.#renderTokenActors();
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    this.#renderTokenActors();
  }

  protected override _configure(options: DocumentOptions): void {
    super._configure(options);
    this._forgetEffects();
  }

  private _forgetEffects(): void {
    this.statuses = new Set();
    this.overrides = {};
    this._appliedPhases = new Set();
  }

  #renderTokenActors(): void {
    if (!this.isToken) for (const token of this.getDependentTokens()) token._renderActor();
  }
}

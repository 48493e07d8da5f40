import { syntheticSource } from "../../common/actor-delta.ts";
import type { Schema } from "../../common/container-fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { release } from "../../common/release.ts";
import { asData, getProperty, objectsEqual, type Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { loadStored } from "./document-collection.ts";
import { Document } from "./document.ts";
import { IdField, ModelField, flag, number, text } from "./fields.ts";
import type { Scene } from "./scene.ts";
import { ActorDelta, tokenSchema } from "./token-schema.ts";

export type BarAttribute = { attribute: string; value: number; editable: boolean } & (
  { type: "bar"; max: number } | { type: "value" }
);

/** Each token's synthetic actor, with the sources that it was last built from. */
const synthetics = new WeakMap<TokenDocument, { actor: Actor; base: Data; delta: Data }>();

/** The browser's grid points this at its own tokens. */
export const placeables: { of(token: TokenDocument): object | null } = { of: () => null };

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare texture: { src: string | null };
  declare light: { bright: number; dim: number; color: string | null };
  declare sight: { enabled: boolean; range: number | null };

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      ...tokenSchema(),
      actorId: new IdField(),
      delta: new ModelField(ActorDelta),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      ...(release.generation >= 14 && { level: text() }),
      sort: number(0, { integer: true }),
      hidden: flag(),
      locked: flag(),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = synthetics.get(this);
    // A copy, because `delta.updateSource` changes its source in place.
    const inputs = { base: base._source, delta: { ...this.delta._source } };
    if (known) {
      const stale = known.base !== inputs.base || !objectsEqual(known.delta, inputs.delta);
      // Recorded first, because preparing the actor may read this getter again.
      Object.assign(known, inputs);
      if (!stale) return known.actor;
    }
    const { documentClass } = CONFIG.Actor;
    const source = syntheticSource(inputs.base, inputs.delta);
    const actor = loadStored(documentClass, source, { parent: this, unprepared: true }, known?.actor);
    if (!(actor instanceof documentClass)) {
      synthetics.delete(this);
      return null;
    }
    synthetics.set(this, { actor, ...inputs });
    if (!known) actor._prepare();
    return actor;
  }

  /** This token on the grid, if its scene is in view. */
  get object(): object | null {
    return placeables.of(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute && getProperty(this.actor?.system, attribute);
    if (!attribute) return null;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: true };
    const { value, max } = asData(data);
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: true };
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    if (name !== "Actor") return super.getEmbeddedDocument(name, id);
    return this.actorId === id ? (this.actor ?? undefined) : undefined;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this._renderActor();
  }

  override _closeApps(): void {
    super._closeApps();
    synthetics.get(this)?.actor._closeApps();
  }

  /** The synthetic actor, brought up to date, if anything has ever asked for it. */
  _refreshActor(): Actor | null {
    return synthetics.has(this) && !this.actorLink ? this.actor : null;
  }

  _renderActor(): void {
    this._refreshActor()?.render();
  }
}

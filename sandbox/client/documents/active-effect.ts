import { ArrayField, SchemaField, SetField, type Schema } from "../../common/container-fields.ts";
import { DataField, HTMLField, ObjectField, StringField, type Place } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { report } from "../../common/problems.ts";
import { release } from "../../common/release.ts";
import { unimplemented } from "../../common/strict.ts";
import { asDataList, asText, getProperty, isList, type Data } from "../../common/utils.ts";
import { splitUuid } from "../../common/uuid.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { Document, type DocumentOptions } from "./document.ts";
import { CHANGE_TYPES, downgradeEffect, readChange, upgradeEffect, type Change } from "./effect-changes.ts";
import { IdField, flag, identity, image, number, optionalText, requiredName, stats, text } from "./fields.ts";

const generation13 = (): Schema => ({
  system: new ObjectField(),
  changes: new ArrayField(
    new SchemaField({
      key: text(),
      value: text(),
      mode: number(2, { choices: [...CHANGE_TYPES.keys()] }),
      priority: number(null),
    }),
  ),
  duration: new SchemaField({
    seconds: number(null),
    rounds: number(null),
    turns: number(null),
    startTime: number(null),
    startRound: number(null),
    startTurn: number(null),
    combat: new IdField(),
  }),
});

const generation14 = (): Schema => ({
  system: new SchemaField({
    changes: new ArrayField(
      new SchemaField({
        key: text(),
        type: new StringField({ required: true, choices: [...CHANGE_TYPES, "subtract"], initial: "add" }),
        value: new DataField({ required: true, nullable: true, initial: "" }),
        phase: new StringField({ required: true, choices: ["initial", "final"], initial: "initial" }),
        priority: number(null),
      }),
    ),
  }),
  duration: new SchemaField({ value: number(null), units: text("seconds"), expiry: optionalText(), expired: flag() }),
  start: new ObjectField({ nullable: true, initial: null }),
  showIcon: number(1, { choices: [0, 1, 2] }),
});

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare name: string;
  declare type: string;
  declare img: string | null;
  declare system: Data;
  declare description: string;
  declare disabled: boolean;
  declare duration: Data;
  declare origin: string | null;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...(release.generation < 14 ? generation13() : generation14()),
      type: new StringField({ required: true, choices: ["base"], initial: "base" }),
      name: requiredName(),
      img: image(null),
      description: new HTMLField(),
      disabled: flag(),
      origin: new StringField({
        nullable: true,
        blank: false,
        initial: null,
        validate: (origin) => splitUuid(asText(origin)) !== null,
        validationError: "must be a UUID",
      }),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(requiredName()),
      sort: number(0, { integer: true }),
    };
  }

  static override cleanData(data: Data = {}, place?: Place): Data {
    const fromLater = release.generation < 14 && "showIcon" in data && isList(getProperty(data, "system.changes"));
    return super.cleanData(fromLater ? downgradeEffect(data) : data, place);
  }

  static override migrateData(source: Data): Data {
    if (release.generation >= 14) upgradeEffect(source);
    return source;
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects`);
    const { id, name, statuses, hud: _hud, order: _order, ...rest } = status;
    const data = { ...rest, name: game.i18n.localize(name), statuses: [id, ...(isList(statuses) ? statuses : [])] };
    return new CONFIG.ActiveEffect.documentClass(data);
  }

  get isSuppressed(): boolean {
    return this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Number(seconds ?? rounds ?? turns ?? value) > 0 || (release.generation < 14 && this.statuses.size > 0);
  }

  /** The actor that this effect applies to, or the item that keeps it. */
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get _changes(): Change[] {
    return asDataList(getProperty(this, release.generation < 14 ? "changes" : "system.changes")).map(readChange);
  }

  protected override _configure(options: DocumentOptions): void {
    super._configure(options);
    if (Object.keys(CONFIG.ActiveEffect.dataModels).length > 0) unimplemented("data models for effects");
    if (release.generation < 14) return;
    const get = (): unknown => {
      report("deprecation", "ActiveEffect#changes is deprecated in generation 14: use system.changes");
      return this.system.changes;
    };
    Object.defineProperty(this, "changes", { get });
  }
}

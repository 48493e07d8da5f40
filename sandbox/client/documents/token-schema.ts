import { SHARED_CONSTANTS } from "../../common/constants.ts";
import { ArrayField, SchemaField, type Schema } from "../../common/container-fields.ts";
import { DataModel } from "../../common/data-model.ts";
import { FilePathField, ObjectField, StringField } from "../../common/fields.ts";
import { game } from "../game.ts";
import { IdField, flag, number, optionalText, text } from "./fields.ts";

const { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = SHARED_CONSTANTS;

const displayMode = () => number(TOKEN_DISPLAY_MODES.NONE, { choices: Object.values(TOKEN_DISPLAY_MODES) });
const bar = (attribute: () => string | undefined) =>
  new SchemaField({
    attribute: new StringField({ required: true, nullable: true, blank: false, initial: () => attribute() ?? null }),
  });

/** The fields that a token shares with its actor's prototype. */
export const tokenSchema = (): Schema => ({
  name: text(),
  displayName: displayMode(),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: new SchemaField({
    src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: DEFAULT_TOKEN }),
    scaleX: number(1),
    scaleY: number(1),
    tint: text("#ffffff"),
    fit: text("contain"),
  }),
  lockRotation: flag(),
  rotation: number(0),
  alpha: number(1, { min: 0, max: 1 }),
  disposition: number(TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(TOKEN_DISPOSITIONS) }),
  displayBars: displayMode(),
  bar1: bar(() => game.system.primaryTokenAttribute),
  bar2: bar(() => game.system.secondaryTokenAttribute),
  light: new SchemaField({
    bright: number(0, { min: 0 }),
    dim: number(0, { min: 0 }),
    negative: flag(),
    angle: number(360),
    color: optionalText(),
    alpha: number(0.5, { min: 0, max: 1 }),
    animation: new SchemaField({ type: optionalText(), speed: number(5), intensity: number(5) }),
  }),
  sight: new SchemaField({
    enabled: flag(),
    range: number(0, { min: 0, nullable: true }),
    angle: number(360),
    visionMode: text("basic"),
  }),
  flags: new ObjectField(),
});

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare appendNumber: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...tokenSchema(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

/** What an unlinked token's actor has of its own. It is checked only as part of that actor. */
export class ActorDelta extends DataModel {
  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      name: optionalText(),
      type: optionalText(),
      img: optionalText(),
      system: new ObjectField(),
      items: new ArrayField(new ObjectField()),
      effects: new ArrayField(new ObjectField()),
      ownership: new ObjectField({ nullable: true, initial: null }),
      flags: new ObjectField(),
    };
  }
}

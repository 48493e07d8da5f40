import type { Schema } from "../../common/container-fields.ts";
import { HTMLField, StringField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";
import { ReferenceField, identity, number, optionalText, requiredName, stats } from "./fields.ts";

export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  declare name: string;
  /** The name of the kind of document that it holds. */
  declare type: string;
  declare folder: Folder | null;
  declare sorting: "a" | "m";
  declare sort: number;
  declare color: string | null;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      name: requiredName(),
      type: requiredName(),
      description: new HTMLField(),
      folder: new ReferenceField("Folder"),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: number(0, { integer: true }),
      color: optionalText(),
    };
  }

  /** Documents in the world, index entries in a pack. */
  get contents(): unknown[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}

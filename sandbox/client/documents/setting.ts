import type { Schema } from "../../common/container-fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/utils.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";
import { IdField, JsonField, requiredName } from "./fields.ts";

export class Setting extends Document {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare value: unknown;
  /** Whose it is, for a setting of `user` scope. */
  declare user: string | null;

  static override defineSchema(): Schema {
    return { _id: new IdField(), key: requiredName(), value: new JsonField(), user: new IdField() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#announce();
  }

  #announce(): void {
    if (this.user === null || this.user === game.userId) game.settings._onChange(this.key);
  }
}

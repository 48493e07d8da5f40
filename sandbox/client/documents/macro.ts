import type { Schema } from "../../common/container-fields.ts";
import { StringField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { unimplemented } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";
import { ReferenceField, image, listed, text } from "./fields.ts";
import type { User } from "./user.ts";

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";

  declare name: string;
  declare type: "script" | "chat";
  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ReferenceField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  /** Runs the script with `speaker`, `actor`, `token`, `character`, `scope` and the scope's own keys as variables. */
  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") unimplemented("chat macros");
    if (!this.canExecute) throw new Error(`${game.user.name} may not run the macro ${this.name}`);
    const { documentClass: messages } = CONFIG.ChatMessage;
    const speaker = messages.getSpeaker();
    const actor = messages.getSpeakerActor(speaker);
    const variables = { speaker, actor, token: null, character: game.user.character, scope, ...scope };
    const script: Function = Reflect.construct((async () => {}).constructor, [
      ...Object.keys(variables),
      `{${this.command}\n}`,
    ]);
    return Reflect.apply(script, this, Object.values(variables));
  }
}

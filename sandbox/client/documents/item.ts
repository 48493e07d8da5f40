import type { Schema } from "../../common/container-fields.ts";
import { FilePathField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, listed, typed } from "./fields.ts";
import type { Folder } from "./folder.ts";

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare name: string;
  declare type: string;
  declare img: string;
  declare system: Data;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare _stats: Data;
  declare readonly effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Item"),
      img: new FilePathField({
        categories: ["IMAGE"],
        initial: (data: Data) => CONFIG.Item.documentClass.getDefaultArtwork(data).img,
      }),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}

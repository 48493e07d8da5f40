import type { Schema } from "../../common/container-fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import { IdField, flag, identity, image, number, stats, text, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";

  declare readonly parent: Combat | null;
  declare type: string;
  declare system: Data;
  declare name: string;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combatant"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: image(null),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(
      formula ?? CONFIG.Combat.initiative.formula ?? game.system.initiative ?? "0",
      this.actor?.getRollData(),
    );
  }
}

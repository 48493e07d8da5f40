import { ForcedReplacement } from "../../common/changes.ts";
import { PERMISSIONS, ROLES, type RoleName } from "../../common/constants.ts";
import type { Schema } from "../../common/container-fields.ts";
import { ObjectField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { hasPermission, isGM } from "../../common/permissions.ts";
import { release } from "../../common/release.ts";
import { unimplemented } from "../../common/strict.ts";
import { asText, getProperty, omit } from "../../common/utils.ts";
import { track } from "../activity.ts";
import { CONFIG } from "../config.ts";
import { game, session } from "../game.ts";
import { request } from "../socket.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ReferenceField, identity, image, number, requiredName, stats, text } from "./fields.ts";
import type { Macro } from "./macro.ts";
import type { TokenDocument } from "./token.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** What `targets` holds: a token on the grid, not its document. */
export interface CanvasToken {
  readonly document: TokenDocument;
  readonly actor: Actor | null;
}

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare name: string;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  readonly targets = new Set<CanvasToken>();

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      name: requiredName(),
      role: number(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: image(null),
      color: text("#888888"),
      character: new ReferenceField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get active(): boolean {
    return session.activeUserIds.has(asText(this.id));
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  hasRole(role: RoleName | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : ROLES[role];
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    if (!(permission in PERMISSIONS)) unimplemented(`the permission ${permission}`);
    return hasPermission(session.stored, this._source, permission);
  }

  /** Takes a permission or a role. */
  can(action: string): boolean {
    return action in ROLES ? this.hasRole(Number(getProperty(ROLES, action))) : this.hasPermission(action);
  }

  /** A null macro clears the slot; a null slot means the first free one. */
  async assignHotbarMacro(macro: Macro | null, slot: number | string | null, { fromSlot }: { fromSlot?: number } = {}) {
    const target = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    if (target === undefined || !HOTBAR_SLOTS.includes(target)) throw new Error("There is no such hotbar slot");
    const hotbar = omit(this.hotbar, [String(target), String(fromSlot)]);
    if (macro) hotbar[target] = macro.id;
    if (fromSlot && fromSlot !== target && this.hotbar[target]) hotbar[fromSlot] = this.hotbar[target];
    return this.update(release.generation < 14 ? { "==hotbar": hotbar } : { hotbar: new ForcedReplacement(hotbar) });
  }

  /** Runs a handler of `CONFIG.queries` on this user's client, which is not told who asks. */
  async query(name: string, data: unknown, options: { timeout?: number } = {}): Promise<unknown> {
    if (!Object.hasOwn(CONFIG.queries, name)) throw new Error(`${name} is not in CONFIG.queries`);
    return track(request({ type: "query", userId: asText(this.id), name, data, options }));
  }
}

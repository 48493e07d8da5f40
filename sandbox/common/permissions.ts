/** Who may do what. The server enforces these rules; clients only consult them. */
import { bareKey } from "./changes.ts";
import { OWNERSHIP, PERMISSIONS, ROLES } from "./constants.ts";
import { findChild } from "./hierarchy.ts";
import { storedSetting, tokenActorSource, type Action, type Stored } from "./operations.ts";
import { asData, asText, isList, type Data } from "./utils.ts";

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function hasPermission(world: Data, user: Data, permission: string): boolean {
  const own = asData(user.permissions)[permission];
  if (typeof own === "boolean") return own;
  const setting = storedSetting(world, "core.permissions");
  const roles = asData(JSON.parse(asText(setting?.value) || "{}"))[permission];
  if (isList(roles)) return roles.includes(user.role);
  return Number(user.role) >= (PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
}

function grantedLevel(user: Data, source: Data | undefined): number {
  const ownership = asData(source?.ownership);
  const own = Number(ownership[asText(user._id)] ?? OWNERSHIP.INHERIT);
  return own === OWNERSHIP.INHERIT ? Number(ownership.default ?? OWNERSHIP.NONE) : own;
}

export function ownershipLevel(world: Data, user: Data, { name, source, parent }: Stored): number {
  if (isGM(user) || source.author === user._id) return OWNERSHIP.OWNER;
  if (name === "User") return source._id === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (name === "Token") return grantedLevel(user, tokenActorSource(world, source));
  if (name === "Combatant") {
    const token = findChild(findChild(world, "Scene", source.sceneId) ?? {}, "Token", source.tokenId);
    return grantedLevel(user, token ? tokenActorSource(world, token) : findChild(world, "Actor", source.actorId));
  }
  return parent && name !== "Actor" ? ownershipLevel(world, user, parent) : grantedLevel(user, source);
}

export function canModify(world: Data, user: Data, action: Action, target: Stored, changes: Data = {}): boolean {
  if (isGM(user)) return true;
  const { name, source, parent } = target;
  const may = (permission: string) => hasPermission(world, user, permission);
  const owns = ownershipLevel(world, user, target) === OWNERSHIP.OWNER;
  const keys = Object.keys(changes)
    .map(bareKey)
    .filter((key) => key !== "_id");
  const updatesOnly = (...allowed: string[]) => action === "update" && keys.every((key) => allowed.includes(key));
  if (keys.includes("ownership") || keys.includes("author")) return false;

  switch (name) {
    case "Actor":
    case "Item":
    case "ActiveEffect":
      if (parent || action === "update") return owns;
      return action === "create" && may(name === "Actor" ? "ACTOR_CREATE" : "ITEM_CREATE");
    case "Token":
      return owns && (action === "update" || may(action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE"));
    case "ChatMessage":
      return owns;
    case "Macro":
      if (action === "create" && source.author !== user._id) return false;
      return owns && (action === "delete" || (changes.type ?? source.type) !== "script" || may("MACRO_SCRIPT"));
    case "User":
      return owns && updatesOnly("avatar", "character", "color", "flags", "hotbar");
    case "Setting":
      return (source.user === user._id && !keys.includes("user")) || may("SETTINGS_MODIFY");
    case "Combat":
      return updatesOnly("turn");
    case "Combatant":
      return owns && updatesOnly("initiative");
    case "Folder":
    case "JournalEntry":
    case "JournalEntryPage":
    case "RollTable":
    case "TableResult":
    case "Scene":
      return false;
  }
}

import { OWNERSHIP, ROLES } from "../common/constants.ts";
import { byId, childrenOf, embeddedIn, findChild, isDocumentName, WORLD_DOCUMENTS } from "../common/hierarchy.ts";
import {
  applyOperation,
  findStored,
  storedIn,
  storedSetting,
  withinPack,
  worldPack,
  type Operation,
  type Stored,
} from "../common/operations.ts";
import { canModify, isGM } from "../common/permissions.ts";
import { SEATS, userIdOf, type Seat } from "../common/protocol.ts";
import { asData, asText, getProperty, isData, randomID, type Data } from "../common/utils.ts";

const USERS: Record<Seat, Data> = {
  referee: { name: "Referee", role: ROLES.GAMEMASTER, color: "#c0563b" },
  referee2: { name: "Second Referee", role: ROLES.GAMEMASTER, color: "#b0863b" },
  player: { name: "Player", role: ROLES.PLAYER, color: "#3b7fc0" },
  player2: { name: "Second Player", role: ROLES.PLAYER, color: "#4f9a5a" },
  player3: { name: "Third Player", role: ROLES.PLAYER, color: "#8a5fb0" },
};

/** Only the demo is still to be welcomed, so that any other world starts with an empty chat log. */
export function newWorld({ isDemo = false } = {}): Data {
  return {
    settings: isDemo ? [] : [{ _id: randomID(), key: "boreal.welcomed", value: "true" }],
    users: SEATS.map((seat) => ({ _id: userIdOf(seat), ...USERS[seat] })),
    scenes: [
      { _id: randomID(), name: "Scene", active: true, grid: { size: 100, distance: 5, units: "ft" }, tokens: [] },
    ],
  };
}

function checkPlace({ documentName, action }: Operation, parent: Stored | null): void {
  const held: string[] = parent ? embeddedIn(parent.name) : WORLD_DOCUMENTS;
  const isTokenActor = parent?.name === "Token" && documentName === "Actor" && action === "update";
  if (isDocumentName(documentName) && (held.includes(documentName) || isTokenActor)) return;
  throw new Error(`Cannot ${action} a ${documentName} in ${parent ? `a ${parent.name}` : "the world"}`);
}

/** Adds what the server decides: ids, the creator's ownership and `_stats`. */
function stamp(entry: Data, stored: Data, { action, parentUuid }: Operation, user: Data, versions: Data): Data {
  const result = { ...entry };
  if (action === "create") {
    result._id ??= randomID();
    if (isData(entry.ownership) && !parentUuid)
      result.ownership = { ...entry.ownership, [asText(user._id)]: OWNERSHIP.OWNER };
  }
  if (action !== "delete" && stored._stats) {
    const created = action === "create" && { ...versions, createdTime: Date.now() };
    result._stats = { ...asData(entry._stats), ...created, modifiedTime: Date.now(), lastModifiedBy: user._id };
  }
  return result;
}

/** Checks a requested write as a whole, and returns it as it will be applied. Throws if any part is refused. */
export function approve(world: Data, operation: Operation, userId: string, versions: Data): Operation {
  const { action, documentName: name } = operation;
  const user = asData(findChild(world, "User", userId));
  if (operation.pack) {
    const pack = worldPack(world, operation.pack);
    if (!pack || !isGM(user)) throw new Error(`${asText(user.name)} cannot write to the pack ${operation.pack}`);
    return {
      ...operation,
      entries: approve({ ...pack, users: [user] }, withinPack(operation), userId, versions).entries,
    };
  }
  const parent = findStored(world, operation.parentUuid);
  checkPlace(operation, parent);
  const siblings = byId(storedIn(world, parent, name));
  const entries = operation.entries.map((entry) => {
    const label = `${name} ${asText(entry._id)}`.trim();
    if (action === "create" && siblings.has(entry._id)) throw new Error(`The ${label} exists already`);
    const source = action === "create" ? entry : siblings.get(entry._id);
    if (!source) throw new Error(`The ${label} does not exist`);
    if (!canModify(world, user, action, { name, source, parent }, action === "update" ? entry : {})) {
      throw new Error(`${asText(user.name)} lacks permission to ${action} the ${label}`);
    }
    const stamped = stamp(entry, source, operation, user, versions);
    if (action === "create") siblings.set(stamped._id, stamped);
    return stamped;
  });
  return { ...operation, entries };
}

function timeChange(world: Data, delta: number): Operation {
  const setting = storedSetting(world, "core.time");
  const value = String(Number(setting?.value ?? 0) + delta);
  const entries = [setting ? { _id: setting._id, value } : { _id: randomID(), key: "core.time", value }];
  return { action: setting ? "update" : "create", documentName: "Setting", parentUuid: null, entries, options: {} };
}

/** The writes that the server makes of its own accord after an approved one. */
export function consequences(before: Data, operation: Operation): Operation[] {
  const { action, documentName, entries, options } = operation;
  const delta = Number(getProperty(options, "worldTime.delta"));
  if (documentName === "Combat" && action === "update" && delta) return [timeChange(before, delta)];

  const activated = documentName === "Scene" && entries.find((entry) => entry.active === true);
  if (!activated) return [];
  const rivals = childrenOf(applyOperation(before, operation), "Scene")
    .filter((scene) => scene.active && scene._id !== activated._id)
    .map(({ _id }) => ({ _id, active: false }));
  return rivals.length > 0 ? [{ ...operation, action: "update", entries: rivals, options: {} }] : [];
}

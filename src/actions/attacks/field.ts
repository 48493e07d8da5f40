/** Gathers the surroundings of an attack: stances, declarations, and who stands by whom. */
import { weaponOf } from "../../data/item/kinds.ts";
import { creatureOf } from "../../data/item/usage.ts";
import { t } from "../../i18n/text.ts";
import type { Request } from "../../rules/action/request.ts";
import { CIRCUMSTANCES } from "../../rules/combat/tactics/circumstances.ts";
import { OPEN_FIELD, is, type Calls, type Field } from "../../rules/combat/tactics/clash.ts";
import { CANNOT_ACT } from "../../rules/core/conditions.ts";
import { keysOf, oneOf } from "../../rules/core/records.ts";
import { isOn } from "../../settings.ts";
import { cellFeet, feetBetween, sideOf, targetOf, type Figure } from "../gather.ts";
import type { Plan } from "../plan.ts";
import { Refusal } from "../refusal.ts";
import { footingOf } from "./footing.ts";

export const say: Field["say"] = (key, data) => t(`attacks.${key}`, data);

const ARMS_LENGTH = 5;

/** The others on a figure's scene, within so many feet, who can fight. A hidden token must not show in a modifier. */
export function around(centre: Figure, feet = ARMS_LENGTH): Figure[] {
  const scene = centre.token?.parent;
  // On a coarse grid, neighbours are further apart than an arm's length.
  const reach = Math.max(feet, scene ? Math.round(cellFeet(scene)) : 0);
  return (scene?.tokens.contents ?? []).flatMap((token) => {
    const { actor } = token;
    if (token.hidden || actor === centre.actor || !actor?.isType("character", "monster")) return [];
    const isNear = (feetBetween(centre, { actor, token }) ?? Infinity) <= reach;
    return isNear && !is(creatureOf(actor), ...CANNOT_ACT) ? [{ actor, token }] : [];
  });
}

function crowdAt(target: Figure, user: Figure): { friends: Figure[]; foes: Figure[] } {
  if (sideOf(target) === sideOf(user)) return { friends: [], foes: [] };
  const friends = around(target).filter((one) => one.actor !== user.actor && sideOf(one) === sideOf(user));
  const foes = friends
    .flatMap((friend) => around(friend))
    .filter((one) => one.actor !== target.actor && sideOf(one) === sideOf(target));
  const distinct = (figures: Figure[]) => [...new Map(figures.map((one) => [one.actor.uuid, one])).values()];
  return { friends: distinct(friends), foes: distinct(foes) };
}

export function requireAdvanced(name: string): void {
  if (!isOn("advancedActions")) throw new Refusal("advancedOff", { name: say(`name.${name}`) });
}

function checkCalls(calls: Calls): void {
  for (const name of [...calls.with, ...calls.without]) {
    const id = oneOf(keysOf(CIRCUMSTANCES), name);
    if (!id) throw new Refusal("noSuchManoeuvre", { name });
    if (CIRCUMSTANCES[id].advanced && calls.with.includes(id)) requireAdvanced(id);
  }
}

export function fieldFor(user: Figure, targets: readonly Figure[], given: Partial<Field>): Field {
  const crowds = targets.map((target) => ({ id: target.actor.uuid ?? "", ...crowdAt(target, user) }));
  const everyone = [user, ...targets, ...crowds.flatMap(({ friends, foes }) => [...friends, ...foes])];
  const snapshots = (figures: Figure[]) => figures.map((one) => targetOf(one, user));
  const field = {
    ...OPEN_FIELD,
    footings: Object.fromEntries(everyone.map((one) => [one.actor.uuid ?? "", footingOf(one)])),
    crowds: Object.fromEntries(
      crowds.map(({ id, friends, foes }) => [id, { friends: snapshots(friends), foes: snapshots(foes) }]),
    ),
    criticals: isOn("criticalHits"),
    advanced: isOn("advancedActions"),
    say,
    ...given,
  };
  checkCalls(field);
  return field;
}

/** A request with the surroundings of its attack. A flier that passes by or swoops strikes once. */
export function inField(request: Request, { user, item, wielded, calls }: Plan, targets: readonly Figure[]): Request {
  const attacks = request.actions.some(({ attack }) => attack);
  const field = fieldFor(user, attacks ? targets : [], {
    ...calls,
    weapon: wielded && weaponOf(wielded.item),
    ordinary: item.isType("weapon", "attack"),
  });
  const once = calls.with.includes("flyby") || calls.with.includes("swoop");
  const actions = once ? request.actions.slice(0, 1).map((action) => ({ ...action, strikes: "" })) : request.actions;
  return { ...request, actions, field };
}

/** Those whom a stray shot could hit. */
export const bystandersOf = ({ field }: Request) =>
  Object.values(field?.crowds ?? {}).flatMap((crowd) => (crowd ? [...crowd.friends, ...crowd.foes] : []));

/** What is amiss with an attack or a casting, as keys under `BOREAL.attacks.warning`. None of it stops the roll. */
import type { Action } from "../../action/action.ts";
import { keysOf } from "../../core/records.ts";
import { bears, can, is, isRiding, type Clash, type Contender } from "./clash.ts";
import { isSwamped, type Held } from "./edge.ts";
import { STANCES } from "./stances.ts";

const PASSIVE = keysOf(STANCES).filter((id) => STANCES[id].passive);

const those = (warnings: Record<string, boolean>) => Object.keys(warnings).filter((key) => warnings[key]);

export function attackWarnings(clash: Clash, held: Held): string[] {
  const { user, weapon, arms, feet, action } = clash;
  const wc = arms.reach === "melee" ? (weapon?.wc ?? 0) : 0;
  return those({
    passive: bears(user, ...PASSIVE),
    jammed: can(weapon, "jams") && user.effects.includes(weapon?.skill ?? ""),
    tooLongHeld: is(user, "grappled") && !!weapon && (wc > 3 || arms.reach === "missile"),
    breaksRanks: wc === 1 && bears(user, "shieldWall"),
    lanceOnFoot: can(weapon, "lance") && !isRiding(clash) && user.holdsShield,
    needsLance: action.tags.includes("mounted") && !!weapon && !can(weapon, "couched"),
    wheeling: held.has("charge") && isRiding(clash) && user.wheeling,
    levitating: arms.reach === "melee" && (bears(user, "levitating") || user.effects.includes("levitate")),
    missileInWater: isSwamped(clash, held),
    tooDeep: held.has("intoWater") && (feet ?? 0) > (arms.bands[0] ?? Infinity) / 2,
  });
}

export const castingWarnings = (user: Contender): string[] =>
  those({ castOnWings: bears(user, "winged", "wingedMount") && user.scores !== null });

/** Whether it is magic of fire or air, which does nothing underwater. */
export const isQuenched = ({ tags, outcomes }: Action): boolean =>
  tags.includes("air") ||
  outcomes.some(({ element }) => element === "fire") ||
  (tags.includes("fire") && !outcomes.some(({ type }) => type === "heal"));

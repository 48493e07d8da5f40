/** What the circumstances of one attack come to. */
import { combine, flat, type Amount } from "../../core/amount.ts";
import { rule } from "../../core/conditions.ts";
import type { Creature } from "../../core/creature.ts";
import { keysOf } from "../../core/records.ts";
import { nonZero, type Term } from "../../core/terms.ts";
import { CIRCUMSTANCES, holds, isGrenade, worth, type CircumstanceId } from "./circumstances.ts";
import { bears, can, isRiding, reason, sizeOf, type Clash, type Contender } from "./clash.ts";

export type Held = ReadonlySet<CircumstanceId>;

export function heldIn(clash: Clash): Held {
  const held = new Set(keysOf(CIRCUMSTANCES).filter((id) => holds(clash, id)));
  if (held.has("spearCharge")) held.add("charge");
  if (held.has("swoop")) held.delete("charge");
  return held;
}

/** Table III.19, against the 11 that a Medium target needs. */
function grenadeTerm({ foe }: Clash, held: Held): Term {
  if (held.has("stationary")) return reason("stationary", 4);
  const size = foe ? sizeOf(foe) : 1;
  return reason(size > 1 ? "largeTarget" : "smallTarget", 2 * (size - 1));
}

export function attackTerms(clash: Clash, held: Held): Term[] {
  const size = (id: CircumstanceId) => Math.abs(worth(clash, id));
  const ranked = [...held].toSorted((a, b) => size(b) - size(a));
  const counts = (id: CircumstanceId) => {
    const { family } = CIRCUMSTANCES[id];
    return !family || ranked.find((one) => CIRCUMSTANCES[one].family === family) === id;
  };
  const { weapon, arms, field } = clash;
  const swung = held.has("underwater") && arms.reach === "melee";
  return nonZero([
    ...(isGrenade(clash) ? [grenadeTerm(clash, held)] : []),
    ...[...held].filter(counts).map((id) => reason(id, worth(clash, id))),
    reason("haftedInWater", swung && can(weapon, "hafted") ? -8 : 0),
    reason("swordInWater", swung && can(weapon, "longBlade") ? -4 : 0),
    ...field.terms.attack,
  ]);
}

/** Only the sea's own have missiles that work underwater. */
export const isSwamped = ({ user, arms, action }: Clash, held: Held): boolean =>
  held.has("underwater") && arms.reach === "missile" && action.attack?.kind !== "ray" && !user.tags.includes("aquatic");

/** A running dodge is the one run that leaves the runner no easier to hit. */
export const isRunning = (creature: Pick<Contender, "act" | "effects">): boolean =>
  ["charge", "run", "flee"].includes(creature.act ?? "") && !bears(creature, "runningDodge");

/** The defender, without what its declaration and the circumstances cost it. */
export function defenderIn(foe: Creature & Pick<Contender, "act" | "effects">, held: Held = new Set()): Creature {
  const lost = [
    ...[...held].flatMap((id) => CIRCUMSTANCES[id].strips ?? []),
    ...(held.has("defenceless") ? (["defenceless"] as const) : []),
    ...(isRunning(foe) ? (["offGuard"] as const) : []),
  ];
  return { ...foe, modifiers: [...foe.modifiers, ...lost.map((stat) => rule(`BOREAL.stat.${stat}`, stat))] };
}

const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12];

/** Each die, one size larger or smaller. */
function resized(amount: Amount, step: 1 | -1): Amount {
  if (amount.kind === "operation")
    return { ...amount, left: resized(amount.left, step), right: resized(amount.right, step) };
  if (amount.kind !== "dice" || !DIE_SIZES.includes(amount.sides)) return amount;
  return { ...amount, sides: DIE_SIZES[DIE_SIZES.indexOf(amount.sides) + step] ?? amount.sides };
}

/** What becomes of a weapon's dice, once they are multiplied and before bonuses. */
export function diceIn({ weapon, arms }: Clash, held: Held, dice: Amount): Amount {
  if (held.has("heavyWarhorse")) return resized(dice, 1);
  if (!held.has("underwater") || arms.reach !== "melee") return dice;
  if (can(weapon, "hafted")) return combine(dice, "/", flat(2));
  return can(weapon, "longBlade") ? resized(dice, -1) : dice;
}

const CHARGE_DAMAGE = 2;
const SPEAR_CHARGE_FROM = 17;

/** Why the dice are doubled, if they are. */
export function doubling(clash: Clash, held: Held, natural: number): string | null {
  if (held.has("swoop")) return "swoop";
  if (!held.has("charge")) return held.has("setSpear") ? "setSpear" : null;
  if (isRiding(clash) && can(clash.weapon, "couched")) return "mountedCharge";
  return held.has("spearCharge") && natural >= SPEAR_CHARGE_FROM ? "spearCharge" : null;
}

/** A charge's +2 gives way to doubled dice, and to an ability's own bonus or multiplier. */
export function damageTerms(clash: Clash, held: Held, natural: number): Term[] {
  const { attack, tags } = clash.action;
  const ownReward = tags.includes("charge") && !!(attack?.damage || attack?.dice);
  const plain = held.has("charge") && !ownReward && !doubling(clash, held, natural);
  return plain ? [reason("charge", CHARGE_DAMAGE)] : [];
}

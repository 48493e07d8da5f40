/** Tiring and recovering. What the states are is in `vitals.ts`. */
import { named, nonZero, total, type Term } from "../core/terms.ts";
import type { Adventurer } from "./adventurer.ts";
import { broughtTo, why } from "./check.ts";
import { armourBurden, isInHand, weaponFatigue } from "./equipment.ts";
import { drain, endurance, fatigueLimit, fatigueOf, wearinessOf, type Body } from "./vitals.ts";

export function armourFatigue({ armour, scores, endurance: end }: Adventurer): number {
  if (!armour) return 0;
  const lent = Math.max(0, (armour.demon?.pow ?? 0) - 12);
  const help = endurance({ ...scores, str: scores.str + lent }) - endurance(scores);
  return Math.max(0, (armour.siz ?? scores.siz) + armourBurden(armour) - end - help);
}

export function roundFatigue(adventurer: Adventurer): Term[] {
  const terms = nonZero([
    why("armour", armourFatigue(adventurer)),
    ...adventurer.weapons.filter(isInHand).map((weapon) => named(weapon.name, weaponFatigue(weapon))),
  ]);
  return broughtTo(terms, "least", Math.max(1, total(terms)));
}

export const fatigueTerms = ({ exertion, hp, mp }: Body): Term[] => [
  why("exertion", exertion),
  ...nonZero([why("wounds", drain(hp)), why("magic", drain(mp))]),
];

/** Miles, hours or rounds to one point of fatigue. */
export const EFFORTS = { walk: 4, ride: 8, fly: 2, sprint: 5, work: 1 };
export type Effort = keyof typeof EFFORTS;

export const effortFatigue = (effort: Effort, amount: number): number => Math.floor(amount / EFFORTS[effort]);

/** Nobody tires past the point of collapse. One who is forced on from there pays in hit points. */
export function exerted<Tired extends Body>(body: Tired, points: number): Tired {
  const room = Math.max(0, fatigueLimit(body) - fatigueOf(body));
  if (wearinessOf(body) === "unconscious") return body;
  if (body.roused === 0) {
    return { ...body, exertion: body.exertion + Math.min(points, room), collapsed: points >= room };
  }
  const { value, max } = body.hp;
  const least = body.roused === 1 ? Math.floor(max / 2) : 0;
  return { ...body, hp: { ...body.hp, value: Math.min(value, Math.max(least, value - points)) } };
}

/** One who is down to half of the hit points already has no second fainting to come. */
export const roused = <Tired extends Body>(body: Tired): Tired => ({
  ...body,
  collapsed: true,
  roused: body.hp.value * 2 > body.hp.max ? 1 : 2,
});

export const RESTS = ["sleep", "still", "light"] as const;
export type Rest = (typeof RESTS)[number];

/** A turn is five minutes. */
export function rested<Tired extends Body>(body: Tired, turns: number, rest: Rest): Tired {
  const isOut = wearinessOf(body) === "unconscious";
  if (rest === "light" && !isOut && fatigueOf(body) >= body.endurance) return body;
  const { con } = body.scores;
  const turnsOut = isOut ? Math.min(turns, Math.floor((fatigueOf(body) - body.endurance) / con) + 1) : 0;
  const asleep = rest === "sleep" ? turns : turnsOut;
  const exertion = Math.max(0, body.exertion - asleep * con - (turns - asleep) * Math.floor(con / 2));
  const collapsed = (isOut || body.collapsed) && fatigueOf({ ...body, exertion }) >= body.endurance;
  return { ...body, exertion, collapsed, roused: 0 };
}

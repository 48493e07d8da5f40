/** What time and practice do: healing, improving and ageing. */
import type { Roller, Scribe } from "./check.ts";
import { FUMBLES_FROM } from "./check.ts";
import type { Attribute, Lifespan } from "./names.ts";
import { ageSteps, type Pool } from "./vitals.ts";

export async function healWeeks(
  dice: Roller,
  hp: Pool,
  majorWound: boolean,
  weeks: number,
): Promise<{ value: number; majorWound: boolean }> {
  let { value } = hp;
  const isSlow = () => majorWound && value * 2 < hp.max;
  for (let week = 0; week < weeks && value > 0 && value < hp.max; week++) {
    value = Math.min(hp.max, value + (isSlow() ? 1 : await dice.roll("1d3")));
  }
  return { value, majorWound: isSlow() };
}

export interface Improvement {
  rolled: number;
  gain: number;
}

export async function improveSkill(dice: Roller, skill: number): Promise<Improvement> {
  const rolled = await dice.roll("1d100");
  return { rolled, gain: rolled > skill || rolled >= FUMBLES_FROM ? await dice.roll("1d10") : 0 };
}

export const canImprove = (attribute: Attribute): boolean => attribute !== "siz";

export async function improveAttribute(dice: Roller, score: number): Promise<Improvement> {
  const rolled = await dice.roll("1d100");
  return { rolled, gain: Number(rolled > score * 5) };
}

export const LIFE_DICE: Record<Lifespan, string> = { human: "3d10+60", long: "6d10+60" };
const WISDOM_DICE: Record<Lifespan, string> = { human: "3d10", long: "4d10" };

export const apparentAge = (age: number, lifespan: Lifespan): number =>
  lifespan === "long" && age > 20 ? 20 + Math.floor(((age - 20) * 10) / 15) : age;

export interface Life {
  age: number;
  lifespan: Lifespan;
  int: number;
  /** A scholar, who may learn every year. */
  studies: boolean;
}

/** The losses follow from the age itself; only what is learnt has to be rolled. */
export async function growOlder(scribe: Scribe, life: Life, years: number): Promise<Life> {
  let { age, int } = life;
  while (age < life.age + years) {
    age++;
    if (ageSteps(age, life.lifespan) > ageSteps(age - 1, life.lifespan)) {
      const rolled = await scribe.roll(WISDOM_DICE[life.lifespan]);
      scribe.note(rolled < int ? "wiser" : "older", { age, rolled, int });
      if (rolled < int) int++;
    }
    const rolled = life.studies ? await scribe.roll("3d10") : 0;
    if (rolled >= int) scribe.note("studied", { age, rolled, int: int++ });
  }
  return { ...life, age, int };
}

/** A dungeon turn: moving, doors, listening, searching, traps and d6 tasks. */
import type { ArmourWeight } from "../character/gear.ts";
import type { Skill } from "../character/skills.ts";
import { nonZero, term, total, type Term } from "../core/terms.ts";

export const FEET_A_TURN = 120;

/** Table III.8: chances in 6. */
export const DIFFICULTIES = { simple: 5, moderate: 4, challenging: 3, difficult: 2, veryDifficult: 1 };

/** It succeeds on the total of `chance` or less. */
export interface Odds {
  sides: number;
  chance: Term[];
}

export interface Explorer {
  strength: number;
  /** The chance in 6 of a test of Strength. */
  test: number;
  armour: ArmourWeight | null;
  /** The terms of each thief skill that can be used, in 12. */
  skills: Partial<Record<Skill, Term[] | null>>;
  /** A trained chance in 6 of finding secret doors; 0 for none. */
  secretDoors: number;
  pryBar: boolean;
}

const inSix = (chance: number): Odds => ({ sides: 6, chance: [term("chance", chance)] });

const likelihood = ({ sides, chance }: Odds): number => Math.min(1, Math.max(0, total(chance)) / sides);

/** Training never leaves anybody worse off than a layman. */
function skilled(layman: Odds, skill?: Term[] | null): Odds {
  const trained = { sides: 12, chance: skill ?? [] };
  return likelihood(trained) > likelihood(layman) ? trained : layman;
}

const CLIMBING: Record<ArmourWeight, number> = { light: 5, medium: 4, heavy: 3 };

export interface Task {
  odds(explorer: Explorer): Odds;
  /** The referee rolls it unseen. */
  secret: boolean;
  turns: number;
}

const task = (odds: Task["odds"], secret = false, turns = 0): Task => ({ odds, secret, turns });

export const TASKS = {
  listen: task(({ skills }) => skilled(inSix(1), skills.discernNoise), true),
  secretDoors: task(({ secretDoors }) => inSix(Math.max(2, secretDoors)), true, 1),
  traps: task(({ skills }) => skilled(inSix(1), skills.manipulateTraps), true, 1),
  stuckDoor: task(({ test, pryBar }) => ({
    sides: 6,
    chance: [term("str", test), ...nonZero([term("pryBar", pryBar ? 1 : 0)])],
  })),
  barredDoor: task(({ strength }) => ({
    sides: strength >= 18 ? 6 : 12,
    chance: [term("str", strength >= 17 ? 1 : 0)],
  })),
  lock: task(({ skills }) => skilled(inSix(1), skills.openLocks)),
  climb: task(({ armour, skills }) => skilled(inSix(CLIMBING[armour ?? "light"]), skills.climb)),
  simple: task(() => inSix(DIFFICULTIES.simple)),
  moderate: task(() => inSix(DIFFICULTIES.moderate)),
  challenging: task(() => inSix(DIFFICULTIES.challenging)),
  difficult: task(() => inSix(DIFFICULTIES.difficult)),
  veryDifficult: task(() => inSix(DIFFICULTIES.veryDifficult)),
};

export type TaskName = keyof typeof TASKS;

/** For each who passes a trap that is not certain to go off. */
export const TRAP_SPRINGS = inSix(2);

/** The likeliest to succeed; of equals, the first. */
export const bestOf = <Trying extends { odds: Odds }>(all: readonly Trying[]): Trying | undefined =>
  all.toSorted((a, b) => likelihood(b.odds) - likelihood(a.odds))[0];

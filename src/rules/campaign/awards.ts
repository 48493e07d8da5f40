/** Table III.27: what experience is given for. */
import { WORTH } from "../character/money.ts";

/** The least and the most that are suggested; for attendance, by the hour. Null where the thing itself has a value. */
export const AWARDS = {
  monsters: null,
  treasure: null,
  cleverness: [25, 50],
  problem: [100, 500],
  goal: [500, 1000],
  attendance: [25, 50],
  other: null,
} satisfies Record<string, [number, number] | null>;

/** The part of a monster's XP that is earned by slaying or taking it, by its escape, and by fleeing a brave fight. */
export const FATES = { slain: 1, escaped: 0.5, fledFrom: 0.25 };
export type Fate = keyof typeof FATES;

export const monsterXp = (xp: number, count: number, fate: Fate): number => Math.floor(xp * count * FATES[fate]);

export const treasureXp = (copper: number): number => Math.floor(copper / WORTH.gp);

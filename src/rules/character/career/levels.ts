/** Experience, hit points by level, and gaining or losing a level. */
import { CHARACTER_DEAD_AT } from "../../combat/harm.ts";
import { sum } from "../../core/records.ts";
import type { Scores } from "../../core/vocabulary.ts";
import { hitPointAdjustment } from "../attributes.ts";
import { atLevel, type CharacterClass, type Training } from "../class.ts";

export interface HitDieOptions {
  fullFirstHitDie: boolean;
  rerollLowHitDice: boolean;
}

/** What a level changes on the character itself. Abilities and spells record their own level. */
export interface Progress {
  level: number;
  xp: number;
  hp: { value: number; max: number };
  /** The hit points that each level brought. */
  gains: { level: number; hp: number }[];
  training: Training[];
}

export const levelsTo = (level: number): number[] => Array.from({ length: level }, (_, index) => index + 1);

export const xpFor = ({ levels }: CharacterClass, level: number): number => atLevel(levels, level)?.xp ?? 0;

export const isLevelDue = ({ levels }: CharacterClass, { level, xp }: Pick<Progress, "level" | "xp">): boolean =>
  xp >= (levels[level]?.xp ?? Infinity);

export const earnsBonus = ({ primes }: CharacterClass, scores: Scores): boolean =>
  primes.length > 0 && primes.every((key) => scores[key] >= 16);

/** The most XP that one award may bring a character to: one short of a second new level. */
export const xpCap = ({ levels }: CharacterClass, level: number): number => (levels[level + 1]?.xp ?? Infinity) - 1;

export function xpAward(
  characterClass: CharacterClass,
  { level, xp, scores }: { level: number; xp: number; scores: Scores },
  amount: number,
  capped = true,
): { bonus: number; lost: number; xp: number } {
  const bonus = earnsBonus(characterClass, scores) ? Math.floor(amount / 10) : 0;
  const earned = xp + amount + bonus;
  const kept = capped ? Math.max(xp, Math.min(earned, xpCap(characterClass, level))) : earned;
  return { bonus, lost: earned - kept, xp: kept };
}

export const trainingFor = (level: number) => ({ weeks: level, gp: 100 * level, weeksAlone: 2 * level });

/** The hit dice and fixed hit points that reaching a level adds, and how many dice came before. */
export function hitDiceAt({ levels }: CharacterClass, level: number) {
  const [before, after] = [levels[level - 2], levels[level - 1]];
  const earlier = before?.dice ?? 0;
  return {
    earlier,
    dice: Math.max(0, (after?.dice ?? 0) - earlier),
    bonus: (after?.bonus ?? 0) - (before?.bonus ?? 0),
  };
}

/** The lowest face that stands on a character's hit die, counting the dice from 0. */
export function lowestFace({ hitDie, group }: CharacterClass, index: number, options: HitDieOptions): number {
  if (index === 0 && options.fullFirstHitDie) return hitDie;
  return options.rerollLowHitDice ? Math.min(hitDie, group === "fighter" ? 3 : 2) : 1;
}

export const hitPointsFrom = (faces: readonly number[], bonus: number, con: number): number =>
  sum(faces.map((face) => Math.max(1, face + hitPointAdjustment(con)))) + bonus;

/** `faces` holds every hit die of the character's career, in order. */
export function gainsFrom(characterClass: CharacterClass, level: number, faces: readonly number[], con: number) {
  return levelsTo(level).map((reached) => {
    const { earlier, dice, bonus } = hitDiceAt(characterClass, reached);
    return { level: reached, hp: hitPointsFrom(faces.slice(earlier, earlier + dice), bonus, con) };
  });
}

export function gainLevel(progress: Progress, hp: number, training: readonly Training[]): Progress {
  const level = progress.level + 1;
  return {
    level,
    xp: progress.xp,
    hp: { value: progress.hp.value + hp, max: progress.hp.max + hp },
    gains: [...progress.gains.filter((gain) => gain.level < level), { level, hp }],
    training: [...progress.training, ...training],
  };
}

/** For a level with no record, such as a character's that was typed in, each hit die is taken to be average. */
function hitPointsOfLevel(characterClass: CharacterClass, { level, gains, hp }: Progress): number {
  const recorded = gains.find((gain) => gain.level === level);
  if (recorded) return recorded.hp;
  const { dice, bonus } = hitDiceAt(characterClass, level);
  const row = atLevel(characterClass.levels, level);
  return Math.max(0, bonus + Math.round((dice * (hp.max - (row?.bonus ?? 0))) / (row?.dice || 1)));
}

/** Takes back the latest level. The hit points that go with it never knock anyone out. */
export function loseLevel(characterClass: CharacterClass, progress: Progress): Progress {
  const lost = hitPointsOfLevel(characterClass, progress);
  const level = progress.level - 1;
  const less = (points: number) => Math.max(points - lost, Math.min(points, 1));
  return {
    level,
    xp: progress.xp,
    hp: { value: less(progress.hp.value), max: less(progress.hp.max) },
    gains: progress.gains.filter((gain) => gain.level <= level),
    training: progress.training.filter((training) => training.level <= level),
  };
}

/** Energy drain: XP falls to halfway through the level that is left, and whoever has none left dies. */
export function drainLevel(characterClass: CharacterClass, progress: Progress): Progress {
  if (progress.level <= 1) return { ...progress, xp: 0, hp: { ...progress.hp, value: CHARACTER_DEAD_AT } };
  const halfway = Math.floor((xpFor(characterClass, progress.level - 1) + xpFor(characterClass, progress.level)) / 2);
  return { ...loseLevel(characterClass, progress), xp: Math.min(progress.xp, halfway) };
}

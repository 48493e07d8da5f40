import { amountOf, boundsOf, type Amount } from "../core/amount.ts";

export interface HitDice {
  /** The base figure: 5 for 5+5, 0.5 for ½. */
  count: number;
  bonus: number;
}

const MAX_HIT_DICE = 100;
const FRACTIONS: Partial<Record<string, number>> = { "1/2": 0.5, "1/4": 0.25, "0.5": 0.5, "0.25": 0.25, ".5": 0.5 };

/** Reads "2+2", "1 − 1", "½", "3d8+1" or "4 HD"; null if it is none of these. */
export function parseHitDice(text: string): HitDice | null {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s|hd|d8|\*/g, "")
    .replace(/[−–—‐]/g, "-")
    .replace("⁄", "/");
  const [, base = "", bonus = "0"] = /^([\d/.]+)([+-]\d{1,3})?$/.exec(plain) ?? [];
  const count = FRACTIONS[base] ?? (/^\d+$/.test(base) ? Number(base) : Infinity);
  return count <= MAX_HIT_DICE ? { count, bonus: Number(bonus) } : null;
}

/** A hit die is a d8, and part of one is a smaller die. Nothing is born without a hit point. */
export function hitPointRoll({ count, bonus }: HitDice): Amount {
  const dice = count >= 1 ? `${count}d8` : `1d${(count || 0.5) * 8}`;
  return amountOf(bonus < 0 ? `max(1, ${dice} ${bonus})` : `${dice} + ${bonus}`);
}

export function averageHitPoints(hitDice: HitDice): number {
  const [least, most] = boundsOf(hitPointRoll(hitDice));
  return Math.floor((least + most) / 2);
}

export const monsterFightingAbility = ({ count }: HitDice): number => Math.min(Math.floor(count), 12);

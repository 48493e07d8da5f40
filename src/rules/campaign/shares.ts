/** Dividing experience and coins. What cannot be divided is left over, never lost. */
import { COINS, type Purse } from "../character/gear.ts";
import { asCoins, emptyPurse, minus, plus, worthOf } from "../character/money.ts";
import { recordOf, sum } from "../core/records.ts";
import type { Role } from "./service.ts";

/** Whoever serves nobody has a whole share and a henchman half. The rest have their wages. */
export const usualShare = (role: Role | null): number => (role === null ? 1 : role === "henchman" ? 0.5 : 0);

/** Shares are reckoned in hundredths, so that the division is of whole numbers. */
const hundredths = (share: number) => Math.max(0, Math.round(share * 100));

export function divide(amount: number, shares: readonly number[]): { parts: number[]; left: number } {
  const whole = sum(shares.map(hundredths));
  const parts = shares.map((share) => (whole > 0 ? Math.floor((amount * hundredths(share)) / whole) : 0));
  return { parts, left: amount - sum(parts) };
}

/** Each kind of coin is divided by itself. With `change`, the odd ones are broken so that all get their due to a copper. */
export function divideCoins(purse: Purse, shares: readonly number[], change = false): { parts: Purse[]; left: Purse } {
  const byCoin = recordOf(COINS, (coin) => divide(purse[coin], shares).parts);
  const parts = shares.map((_, place) => recordOf(COINS, (coin) => byCoin[coin][place] ?? 0));
  const left = minus(purse, parts.reduce(plus, emptyPurse()));
  if (!change || !shares.some(hundredths)) return { parts, left };
  const due = divide(worthOf(purse), shares);
  return {
    parts: parts.map((part, place) => plus(part, asCoins((due.parts[place] ?? 0) - worthOf(part)))),
    left: asCoins(due.left),
  };
}

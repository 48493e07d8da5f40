import { recordOf, sum } from "../core/records.ts";
import { COINS, type Coin, type Purse } from "./gear.ts";

/** Table I.40, in copper pieces. */
export const WORTH: Record<Coin, number> = { pp: 250, gp: 50, ep: 25, sp: 5, cp: 1 };

const COINS_TO_THE_POUND = 100;

export const emptyPurse = (): Purse => recordOf(COINS, () => 0);

export const worthOf = (purse: Purse): number => sum(COINS.map((coin) => purse[coin] * WORTH[coin]));

export const weightOfCoins = (purse: Purse): number => sum(COINS.map((coin) => purse[coin])) / COINS_TO_THE_POUND;

export const plus = (a: Purse, b: Purse): Purse => recordOf(COINS, (coin) => a[coin] + b[coin]);

export const minus = (a: Purse, b: Purse): Purse => recordOf(COINS, (coin) => a[coin] - b[coin]);

/** A sum as a merchant would hand it over: gold, silver and copper. */
export function asCoins(copper: number): Purse {
  const silverAndCopper = copper % WORTH.gp;
  const gp = Math.floor(copper / WORTH.gp);
  return { ...emptyPurse(), gp, sp: Math.floor(silverAndCopper / WORTH.sp), cp: silverAndCopper % WORTH.sp };
}

/** The purse after paying, with change made; null if it cannot pay. */
export function pay(purse: Purse, copper: number): Purse | null {
  if (worthOf(purse) < copper) return null;
  const left = { ...purse };
  let owed = copper;
  for (const coin of COINS) {
    const spent = Math.min(left[coin], Math.floor(owed / WORTH[coin]));
    left[coin] -= spent;
    owed -= spent * WORTH[coin];
  }
  const broken = owed > 0 && COINS.findLast((coin) => left[coin] > 0);
  if (!broken) return left;
  left[broken]--;
  return plus(left, asCoins(WORTH[broken] - owed));
}

/** Adds and removes exactly these coins if the purse has them, else their worth; null if it cannot. */
export function shift(purse: Purse, change: Purse): Purse | null {
  const exact = plus(purse, change);
  if (COINS.every((coin) => exact[coin] >= 0)) return exact;
  const worth = worthOf(change);
  return worth >= 0 ? plus(purse, asCoins(worth)) : pay(purse, -worth);
}

/** So many of one coin. */
export const coinsOf = (coin: Coin, count: number): Purse => ({ ...emptyPurse(), [coin]: count });

export const negated = (purse: Purse): Purse => minus(emptyPurse(), purse);

/** What a merchant offers for some pieces: their share of the bundle's price, halved unless they are treasure. */
export const salePrice = (
  { cost, bundle, kind }: { cost: number; bundle: number; kind?: string },
  pieces: number,
): number => Math.floor((cost * pieces) / bundle / (kind === "treasure" ? 1 : 2));

/** The largest sum that one payment or find may be. */
export const MOST_COPPER = 1_000_000_000;

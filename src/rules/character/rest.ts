import { amountOf, flat, type Amount } from "../core/amount.ts";
import type { UsePeriod } from "./class.ts";

/** A day's natural healing. Below 0 hit points only bed rest helps, and it is slow until they are above 0. */
export function naturalHealing(hitDie: number, conAdjustment: number, hitPoints: number, inBed: boolean): Amount {
  if (hitPoints <= 0) return flat(inBed || hitPoints === 0 ? Math.max(1, 1 + conAdjustment) : 0);
  if (inBed) return flat(Math.max(1, hitDie + conAdjustment));
  return amountOf(conAdjustment < 0 ? `max(1, 1d${hitDie} ${conAdjustment})` : `1d${hitDie} + ${conAdjustment}`);
}

const DAYS_IN: Record<UsePeriod, number> = { day: 1, week: 7, month: 28, year: 364, never: Infinity };

/** How one day's rest changes an item's count of uses spent and of days waited. */
export function recovery({ per, spent, rested }: { per: UsePeriod; spent: number; rested: number }) {
  if (spent === 0 || per === "never") return { spent: 0, rested: 0 };
  return rested + 1 >= DAYS_IN[per] ? { spent: -spent, rested: 0 - rested } : { spent: 0, rested: 1 };
}

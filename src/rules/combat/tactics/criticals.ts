/** Table III.23. */
import type { CharacterClass } from "../../character/class.ts";

export interface Critical {
  plus: number;
  times: number;
}

const plus = (value: number): Critical => ({ plus: value, times: 1 });
const times = (value: number): Critical => ({ plus: 0, times: value });

const COLUMNS = {
  fighter: [plus(2), plus(2), times(2), times(2), times(3), times(3)],
  common: [plus(1), plus(2), plus(2), times(2), times(2), times(3)],
  magician: [plus(1), plus(1), plus(2), plus(2), times(2), times(2)],
};

export const NO_CRITICAL = plus(0);

/** `group` is null for a monster. */
export const criticalHit = (group: CharacterClass["group"] | null, d6: number): Critical =>
  COLUMNS[group === "fighter" || group === "magician" ? group : "common"][d6 - 1] ?? NO_CRITICAL;

/** Multipliers add: ×3 and ×2 make ×4. */
export const together = (...factors: number[]): number => factors.reduce((all, factor) => all + factor - 1, 1);

import type { Roster } from "./roster.ts";
import { FOES, PARTY } from "./state.ts";

/** There were foes, and nobody outside the party is left standing. */
export function isWon({ fight, members }: Roster): boolean {
  const others = [...members.values()].filter(({ side }) => side !== PARTY);
  return fight.started && others.some(({ side }) => side === FOES) && others.every(({ fallen }) => fallen);
}

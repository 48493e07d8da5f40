/** The forecast's only opinions: whom to fight, and with what. docs/forecast.md and the window state them. */
import { pickOne, type Dice } from "../core/dice.ts";
import type { Fighter } from "./fighter.ts";
import type { Use } from "./uses.ts";

/** It keeps to one foe, and turns on the helpless only when nobody else is left. */
export function markFor(fighter: Fighter, foes: readonly Fighter[], die: Dice): Fighter | null {
  if (fighter.mark?.able) return fighter.mark;
  const able = foes.filter((foe) => foe.able);
  if (able.length === 0 && fighter.mark?.present) return fighter.mark;
  const choices = able.length > 0 ? able : foes.filter((foe) => foe.present);
  return (fighter.mark = choices.length > 0 ? pickOne(choices, die) : null);
}

/** An area takes in its mark and others, up to half of the foes who can still act. */
export function crowdAround(mark: Fighter, foes: readonly Fighter[]): Fighter[] {
  const able = foes.filter((foe) => foe.able);
  const at = able.indexOf(mark);
  return at < 0 ? [mark] : [...able.slice(at), ...able.slice(0, at)].slice(0, Math.ceil(able.length / 2));
}

export const isOpen = (fighter: Fighter, { place, move }: Use): boolean =>
  (fighter.left[place] ?? 0) > 0 && (move.kind !== "spell" || fighter.form.casts);

/** What takes the most hit points off the foe, counting one who is put out of the fight as losing all. */
export function bestUse(fighter: Fighter, uses: readonly Use[], mark: Fighter, foes: readonly Fighter[]): Use | null {
  let [best, most]: [Use | null, number] = [null, -Infinity];
  for (const use of uses) {
    if (!isOpen(fighter, use)) continue;
    const { harm, disables, spreads, shoots, meanTimes, move } = use;
    const isLimited = move.uses !== null && !shoots;
    const each =
      (spreads || isLimited ? Math.min(harm, mark.hp.value) : harm) + (mark.able ? disables * mark.hp.value : 0);
    if (each === 0 && isLimited && uses.length > 1) continue;
    const worth = each * meanTimes * (spreads ? crowdAround(mark, foes).length : 1);
    // Someone with a foe upon them shoots only for want of anything else.
    const rank = shoots && foes.some((foe) => foe.mark === fighter && foe.able) ? -1 / (1 + worth) : worth;
    if (rank > most) [best, most] = [use, rank];
  }
  return best;
}

const BADLY_HURT = 1 / 3;

/** The worst off of those who are down or badly hurt, and whom nobody is tending yet. */
export function patientAmong(friends: readonly Fighter[], tended: readonly Fighter[]): Fighter | null {
  let worst: Fighter | null = null;
  for (const friend of friends) {
    const { value, max } = friend.hp;
    if (value > max * BADLY_HURT || friend.fled || friend.dead || tended.includes(friend)) continue;
    if (!worst || value < worst.hp.value) worst = friend;
  }
  return worst;
}

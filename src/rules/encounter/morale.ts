import { bonuses, type Bearer } from "../core/modifiers.ts";
import { term, total, type Term } from "../core/terms.ts";

export type MoraleCause = "leader" | "half";

export interface Trooper {
  fallen: boolean;
  /** Named leader by the referee. */
  leader: boolean;
  level: number;
}

/** Unless the referee names one, the leader is whoever has more hit dice than all the rest. */
export function leadersOf<Member extends Trooper>(members: readonly Member[]): Member[] {
  const named = members.filter(({ leader }) => leader);
  if (named.length > 0) return named;
  const highest = Math.max(...members.map(({ level }) => level));
  const mightiest = members.filter(({ level }) => level === highest);
  return mightiest.length === 1 && members.length > 1 ? mightiest : [];
}

export function moraleCauses(members: readonly Trooper[]): MoraleCause[] {
  const fallen = members.filter((member) => member.fallen).length;
  const causes: MoraleCause[] = leadersOf(members).some((leader) => leader.fallen) ? ["leader"] : [];
  return fallen > 0 && fallen * 2 >= members.length ? [...causes, "half"] : causes;
}

const FEARLESS = 12;

/** The most that 2d6 may show for it to fight on. Nothing shakes a morale of 12. */
export function moraleTerms(ml: number, creature: Bearer, facesRage: boolean, modifier = 0): Term[] {
  const situation = [term("ragingFoe", facesRage ? -2 : 0), term("situation", modifier)];
  const terms = [...bonuses(creature, "morale"), ...situation];
  return [term("morale", ml), ...terms.filter(({ value }) => (ml >= FEARLESS ? value > 0 : value !== 0))];
}

export const breaks = (rolled: number, chance: readonly Term[]): boolean => rolled > total(chance);

/** For a creature with no score of its own: the middle of the usual range. */
export const USUAL_MORALE = 7;

/** The rules that turn on a gap in levels between two of one calling. */
import { term, type Term } from "../core/terms.ts";
import type { Request, Target } from "./request.ts";

const leadIn = (slug: string, { user }: Request, target: Target | null): number =>
  target?.abilities?.includes(slug) ? Math.max(0, Math.floor(target.creature.level - user.creature.level)) : 0;

/** `@gap`: the levels by which a target who has the very ability in use is its user's senior. */
export const gapTo = (request: Request, target: Target | null): number => leadIn(request.slug ?? "", request, target);

const USUAL_BONUS = 2;

/** An illusionist's usual bonus grows to the gap in levels, against a junior's illusions. */
export function seniority(request: Request, target: Target): Term {
  const lead = request.tags.includes("trueIllusion") ? leadIn("perceive-illusion", request, target) : 0;
  return term("seniority", Math.max(0, lead - USUAL_BONUS));
}

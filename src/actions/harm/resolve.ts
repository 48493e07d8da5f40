/** Resolves a use, through the rule of its own that its action names, or with the poison on its weapon. */
import { borneBy, type Borne } from "../../data/effect.ts";
import type { Action } from "../../rules/action/action.ts";
import type { Request } from "../../rules/action/request.ts";
import { resolveAction, type Resolution } from "../../rules/action/resolve.ts";
import type { Plan, UseOptions } from "../plan.ts";
import type { Line } from "../post.ts";

export type Resolved = Resolution & { lines?: Line[] };

/** A coating is an effect on the wielder, whose slug goes on from this to name the poison. */
export const coatingPrefix = (weapon: Item.Implementation): string => `coat.${weapon.id}.`;

export function coatingOn(weapon: Item.Implementation): Borne | undefined {
  const borne = weapon.actor ? borneBy(weapon.actor) : [];
  return borne.find(({ effect, flag }) => effect.active && flag.slug.startsWith(coatingPrefix(weapon)));
}

const maddens = ({ table, outcomes }: Action) =>
  !table && outcomes.some(({ type, conditions }) => type === "effect" && conditions.includes("madness"));

/** The usual steps, for a use and for targets that are added to its card. */
export async function resolvePlain(plan: Plan, request: Request): Promise<Resolution> {
  const resolution = await resolveAction(request);
  if (plan.fromSpell || !request.actions.some(maddens)) return resolution;
  return { ...resolution, rows: await (await import("./madness.ts")).withForms(request, resolution.rows) };
}

export async function resolveUse(plan: Plan, request: Request, options: UseOptions): Promise<Resolved> {
  if (plan.action.procedure)
    return (await import("./procedures.ts")).PROCEDURES[plan.action.procedure](plan, request, options);
  const resolution = await resolvePlain(plan, request);
  const isCoated = plan.wielded && coatingOn(plan.wielded.item);
  return isCoated ? (await import("./poison.ts")).envenom(plan, request, resolution) : resolution;
}

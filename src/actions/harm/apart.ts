import type { Outcome } from "../../rules/action/action.ts";
import type { Part } from "../../rules/action/card.ts";
import { actionOf, outcomeOf } from "../../rules/action/defaults.ts";
import { rollPart } from "../../rules/action/parts.ts";
import type { Request } from "../../rules/action/request.ts";

/** A request whose dice are shared with nothing else on the card. */
export const rolledApart = (request: Request, name: string): Request => ({
  ...request,
  roller: (key, ...rest) => request.roller(`${name}.${key}`, ...rest),
});

/** An outcome that a procedure has already decided on. */
export function partFrom(request: Request, given: Partial<Outcome>): Promise<Part> {
  const context = { request, action: actionOf({}), variables: request.variables, key: "own", actionKey: "own" };
  return rollPart({ ...context, tags: [] }, outcomeOf(given));
}

/** The rules that an action can name in `procedure`, because its fields cannot spell them out. */
import { t } from "../../i18n/text.ts";
import type { Procedure } from "../../rules/action/action.ts";
import type { Request } from "../../rules/action/request.ts";
import { resolveAction } from "../../rules/action/resolve.ts";
import { belladonna } from "../../rules/harm/hazards.ts";
import { recordOf } from "../../rules/core/records.ts";
import type { Plan, UseOptions } from "../plan.ts";
import { coat, slipPoison } from "./poison.ts";
import type { Resolved } from "./resolve.ts";
import { keepChanting, rebuke } from "./turning.ts";

function eatBelladonna(_plan: Plan, request: Request): Promise<Resolved> {
  const words = recordOf(["cure", "cured", "risk", "poisoned"], (key) => t(`harm.belladonna.${key}`));
  return resolveAction({ ...request, actions: belladonna(words), targets: request.targets.slice(0, 1) });
}

export const PROCEDURES: Record<Procedure, (plan: Plan, request: Request, options: UseOptions) => Promise<Resolved>> = {
  turn: rebuke,
  command: rebuke,
  chant: keepChanting,
  coat,
  poison: slipPoison,
  belladonna: eatBelladonna,
  wrack: (_plan, request) => resolveAction({ ...request, resistible: true, resistance: -2 }),
};

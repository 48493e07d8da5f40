/** How an action changes when a potion, wand or scroll carries it. */
import type { Action } from "../action/action.ts";
import { isPersonal } from "../action/targeting.ts";

/** A potion needs no touch attack, and what a spell would do to its caster it does to whoever drinks it. */
export function asDraught(action: Action): Action {
  if (action.attack?.kind === "touch") return { ...action, attack: null };
  if (!isPersonal(action)) return action;
  return {
    ...action,
    range: { unit: "touch", value: "" },
    targets: { ...action.targets, side: "allies" },
    outcomes: action.outcomes.map((outcome) => ({ ...outcome, to: "target" })),
  };
}

/** Without the names that would tell players what an unidentified item is. */
export const nameless = (action: Action): Action => ({
  ...action,
  name: "",
  outcomes: action.outcomes.map((outcome) => (outcome.type === "effect" ? { ...outcome, name: "" } : outcome)),
});

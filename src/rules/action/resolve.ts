/** The middle of the pipeline: snapshots and dice in, a card's rows out. */
import { sum } from "../core/records.ts";
import type { Action } from "./action.ts";
import { blowOf, rowOf, type Blow, type Part, type Row } from "./card.ts";
import { outcomeOf } from "./defaults.ts";
import { rollPart } from "./parts.ts";
import { variablesAgainst, type Request, type Roller, type Target } from "./request.ts";
import { resolveStrike } from "./strike.ts";
import { dealStrikes, isForUser, isTimed, limitsOf, passes, takesTargets, type Limits } from "./targeting.ts";
import { amountOfPart, checkPassed } from "./verdict.ts";

/** Anything that lasts leaves an effect, if only to count down its time. */
function withTimer(action: Action, hasTargets: boolean): Action {
  const lasts = action.outcomes.some(({ type, afterwards }) => type === "summon" || (type === "effect" && !afterwards));
  if (!isTimed(action) || lasts) return action;
  const onTargets = hasTargets && !action.area && takesTargets(action);
  return {
    ...action,
    outcomes: [...action.outcomes, outcomeOf({ type: "effect", to: onTargets ? "target" : "self" })],
  };
}

/** A light or a wall cast at nobody is still the user's to keep time for. */
function untargetedTimer(action: Action): Action {
  const lasts = action.outcomes.some((outcome) => outcome.type === "effect" && !isForUser(outcome));
  if (!isTimed(action) || !lasts || action.attack) return action;
  return { ...action, outcomes: [...action.outcomes, outcomeOf({ type: "effect", to: "self" })] };
}

async function ownParts(request: Request, action: Action, blows: Blow[], totals: number[]): Promise<Part[]> {
  const landed = blows.filter((blow) => blow.stop === null && checkPassed(blow));
  const failed = landed.length === 0 && !!(action.attack ?? action.check);
  const damage = landed.flatMap(({ parts }) => parts.filter(({ type }) => type === "damage"));
  const { creature } = request.user;
  const variables = {
    ...variablesAgainst(request, creature),
    dealt: sum(damage.map((part) => amountOfPart(part, totals))),
    roll: blows[0]?.table?.rolled ?? blows[0]?.attack?.natural ?? 0,
  };
  const actionKey = `a${request.actions.indexOf(action)}`;
  const parts = [];
  for (const [index, outcome] of action.outcomes.entries()) {
    if (!isForUser(outcome) || (failed && outcome.on !== "always")) continue;
    if (!passes(outcome, creature.tags, variables)) continue;
    const context = { request, action, variables, actionKey, key: `${actionKey}.own${index}`, tags: request.tags };
    parts.push({ ...(await rollPart(context, outcome)), on: "always" as const });
  }
  return parts;
}

export function addBlow(rows: Map<string, Row>, target: Target | null, blow: Blow): void {
  const id = target?.id ?? "";
  const row = rows.get(id) ?? rowOf({ target: id, name: target?.name ?? "", hidden: target?.hidden ?? false });
  rows.set(id, { ...row, blows: [...row.blows, blow] });
}

export interface Resolution {
  rows: Row[];
  limits: Limits | null;
}

export async function resolveAction(given: Request): Promise<Resolution> {
  const totals: number[] = [];
  const roller: Roller = async (...asked) => {
    const rolled = await given.roller(...asked);
    if (rolled.index !== null) totals[rolled.index] = rolled.total;
    return rolled;
  };
  const hasTargets = given.targets.length > 0;
  const actions = given.actions.map((action) => withTimer(hasTargets ? action : untargetedTimer(action), hasTargets));
  const request = { ...given, roller, actions };
  const limits = actions[0] ? await limitsOf(request, actions[0]) : null;

  const rows = new Map<string, Row>();
  const blowsOf = new Map(actions.map((action): [Action, Blow[]] => [action, []]));
  for (const strike of dealStrikes(request)) {
    const struck = await resolveStrike(request, strike, limits?.beyond.has(strike.target?.id ?? "") ?? false);
    blowsOf.get(strike.action)?.push(...struck.slice(0, 1).map(({ blow }) => blow));
    for (const { target, blow } of struck) {
      const isEmpty = !(blow.stop ?? blow.attack ?? blow.check ?? blow.save ?? blow.table) && blow.parts.length === 0;
      if (!isEmpty) addBlow(rows, target, blow);
    }
  }
  for (const [action, blows] of blowsOf) {
    const parts = await ownParts(request, action, blows, totals);
    if (parts.length > 0) addBlow(rows, request.user, blowOf({ parts }));
  }
  return { rows: [...rows.values()], limits };
}

/** The middle of the pipeline: snapshots and dice in, a card's rows out. */
import { sum } from "../core/records.ts";
import { OUTCOME_TRIGGERS, type Action, type Outcome } from "./action.ts";
import { blowOf, rowOf, type Blow, type Cause, type Part, type Row } from "./card.ts";
import { outcomeOf } from "./defaults.ts";
import { rollPart } from "./parts.ts";
import { variablesAgainst, type Request, type Roller, type Target } from "./request.ts";
import { backlashOf, sequel } from "./sequels.ts";
import { resolveStrike } from "./strike.ts";
import { dealStrikes, isForUser, isTimed, limitsOf, passes, takesTargets, type Limits } from "./targeting.ts";
import { NO_RULING, amountOfPart, checkPassed, landedParts } from "./verdict.ts";

/** The user keeps the time whoever saves. */
const ownTimer = ({ attack, check }: Action) =>
  outcomeOf({ type: "effect", to: "self", on: (attack ?? check) ? "fail" : "always" });

/** Anything that lasts leaves an effect, if only to count down its time. */
function withTimer(action: Action, hasTargets: boolean): Action {
  const lasts = action.outcomes.some(({ type, afterwards }) => type === "summon" || (type === "effect" && !afterwards));
  if (!isTimed(action) || lasts) return action;
  const onTargets = hasTargets && !action.area && takesTargets(action);
  return { ...action, outcomes: [...action.outcomes, onTargets ? outcomeOf({ type: "effect" }) : ownTimer(action)] };
}

/** A light or a wall cast at nobody is still the user's to keep time for. */
function untargetedTimer(action: Action): Action {
  const lasts = action.outcomes.some((outcome) => outcome.type === "effect" && !isForUser(outcome));
  if (!isTimed(action) || !lasts || action.attack) return action;
  return { ...action, outcomes: [...action.outcomes, ownTimer(action)] };
}

const hangsOnSave = (action: Action, outcome: Outcome) =>
  !!action.save && isForUser(outcome) && outcome.on !== "always";

function dealtBy(blow: Blow, totals: number[]): number {
  const damage = landedParts(blow, 0, NO_RULING).filter(({ part }) => part.type === "damage");
  return sum(damage.map(({ part, halved }) => Math.floor(amountOfPart(part, totals) / (halved ? 2 : 1))));
}

/** Those that hang on a target's save keep their trigger. */
async function ownParts(request: Request, action: Action, blows: Blow[], totals: number[]): Promise<Part[]> {
  const landed = blows.filter((blow) => blow.stop === null && checkPassed(blow));
  const failed = landed.length === 0 && !!(action.attack ?? action.check);
  const { creature } = request.user;
  const variables = {
    ...variablesAgainst(request, creature),
    dealt: sum(landed.map((blow) => dealtBy(blow, totals))),
    roll: blows[0]?.table?.rolled ?? blows[0]?.attack?.natural ?? 0,
  };
  const actionKey = `a${request.actions.indexOf(action)}`;
  const parts = [];
  for (const [index, outcome] of action.outcomes.entries()) {
    if (!isForUser(outcome) || (failed && outcome.on !== "always")) continue;
    if (!passes(outcome, creature.tags, variables)) continue;
    // What lasts is told apart by a dispelling.
    const tags = outcome.type === "damage" ? request.tags : [...request.tags, ...action.tags];
    const context = { request, action, variables, actionKey, key: `${actionKey}.own${index}`, tags };
    const on = hangsOnSave(action, outcome) ? outcome.on : "always";
    parts.push({ ...(await rollPart(context, outcome)), on });
  }
  return parts;
}

function addBlow(rows: Map<string, Row>, target: Target | null, blow: Blow): void {
  const id = target?.id ?? "";
  const row = rows.get(id) ?? rowOf({ target: id, name: target?.name ?? "", hidden: target?.hidden ?? false });
  rows.set(id, { ...row, blows: [...row.blows, blow] });
}

/** Where a blow stands on the card. */
type Place = Omit<Cause, "on">;

/** With no target there is no save, which counts as a failure. */
function ownBlows(parts: Part[], places: Place[], rows: Map<string, Row>): Blow[] {
  return OUTCOME_TRIGGERS.flatMap((on) => {
    const given = { parts: parts.flatMap((part) => (part.on === on ? [{ ...part, on: "always" as const }] : [])) };
    if (given.parts.length === 0 || (places.length === 0 && on === "save")) return [];
    if (on === "always" || places.length === 0) return [blowOf(given)];
    return [
      sequel(
        given,
        places.map((place) => ({ ...place, on })),
        rows.values(),
      ),
    ];
  });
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
  // The user's own row cannot wait for another player's dice.
  const atOnce = actions.some((action) => action.outcomes.some((outcome) => hangsOnSave(action, outcome)));
  const targets = atOnce ? given.targets.map((target) => ({ ...target, asks: false })) : given.targets;
  const request = { ...given, roller, actions, targets };
  const limits = actions[0] ? await limitsOf(request, actions[0]) : null;

  const rows = new Map<string, Row>();
  const blowsOf = new Map(actions.map((action): [Action, Blow[]] => [action, []]));
  const placed: (Place & { action: Action })[] = [];
  const backlashes: Blow[] = [];
  for (const strike of dealStrikes(request)) {
    const struck = await resolveStrike(request, strike, limits?.beyond.has(strike.target?.id ?? "") ?? false);
    blowsOf.get(strike.action)?.push(...struck.slice(0, 1).map(({ blow }) => blow));
    for (const { target, blow } of struck) {
      const isEmpty = !(blow.stop ?? blow.attack ?? blow.check ?? blow.save ?? blow.table) && blow.parts.length === 0;
      if (isEmpty) continue;
      const place = { target: target?.id ?? "", blow: rows.get(target?.id ?? "")?.blows.length ?? 0 };
      addBlow(rows, target, blow);
      if (target && blow === struck[0]?.blow) placed.push({ ...place, action: strike.action });
      // Nobody holds a conjured weapon.
      const backlash = strike.action.attack?.fa ? null : backlashOf(target, blow, totals);
      if (backlash) backlashes.push(sequel(backlash, [{ ...place, on: "always" }], rows.values()));
    }
  }
  for (const [action, blows] of blowsOf) {
    const parts = await ownParts(request, action, blows, totals);
    const places = placed.flatMap(({ action: own, ...place }) => (own === action ? [place] : []));
    for (const blow of ownBlows(parts, places, rows)) addBlow(rows, request.user, blow);
  }
  for (const blow of backlashes) addBlow(rows, request.user, blow);
  return { rows: [...rows.values()], limits };
}

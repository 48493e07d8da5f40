/** Who an action is aimed at, and who of them it can affect. */
import { amountOf, holds, valueOf, type Variables } from "../core/amount.ts";
import { applying } from "../core/modifiers.ts";
import type { Tag } from "../core/vocabulary.ts";
import type { Action, Outcome } from "./action.ts";
import { rollWith, variablesAgainst, type Request, type Target } from "./request.ts";

type Filter = Pick<Outcome, "only" | "except" | "requires">;

/** With no target, the result is shown as it would be for a living man. */
const NOBODY: readonly Tag[] = ["human", "living", "medium"];

export function passes(
  { only, except, requires }: Filter,
  tags: readonly Tag[] | undefined,
  variables: Variables,
): boolean {
  const is = (tag: Tag) => (tags ?? NOBODY).includes(tag);
  return (only.length === 0 || only.some(is)) && !except.some(is) && holds(requires, variables);
}

export const isPersonal = ({ range, area, targets, attack }: Action): boolean =>
  targets.side === "self" || (range.unit === "self" && !area && !attack);

/** Summoning and making things concern the user, whoever is targeted. */
export const isForUser = ({ to, type }: Outcome): boolean => to === "self" || type === "summon" || type === "item";

export const isTimed = ({ duration }: Action): boolean => !["instant", "permanent", "special"].includes(duration.unit);

/** False for such things as a thief's skill, which leave the user's targets out of it. */
export function takesTargets(action: Action): boolean {
  if (isPersonal(action)) return false;
  if (action.procedure) return action.procedure !== "coat" && action.procedure !== "chant";
  if (action.check?.chance.includes("@gap")) return true;
  if (action.attack || action.save || action.outcomes.some((outcome) => !isForUser(outcome))) return true;
  return action.outcomes.length === 0 && isTimed(action) && !action.area;
}

export function targetsFor<Who>(action: Action, user: Who, chosen: readonly Who[]): readonly Who[] {
  if (isPersonal(action)) return [user];
  if (!takesTargets(action)) return [];
  return chosen.length === 0 && action.targets.side === "allies" ? [user] : chosen;
}

/** Attacks and harm are hostile whoever they are aimed at; saves and effects, when they are forced on a foe. */
export function isHostile(action: Action, target: Target | null): boolean {
  const { attack, save, outcomes, targets } = action;
  if (isPersonal(action) || targets.side === "allies" || (target?.ally && targets.willing)) return false;
  const brings = (...types: Outcome["type"][]) => outcomes.some((one) => !isForUser(one) && types.includes(one.type));
  if (attack || brings("damage", "kill")) return true;
  return target ? !target.ally && (!!save || brings("effect")) : targets.side === "enemies";
}

/** A ward of a spell level stops others' spells up to that level, except one that dispels. */
function isWarded({ casting, user }: Request, { outcomes }: Action, { id, creature }: Target): boolean {
  if (!casting || id === user.id || outcomes.some(({ type, slug }) => type === "cure" && slug === "*")) return false;
  return applying(creature, "spellWard").some(({ value }) => casting.level <= value);
}

export function canAffect(request: Request, action: Action, target: Target | null): boolean {
  if (!target) return true;
  if (isWarded(request, action, target)) return false;
  return passes(action.targets, target.creature.tags, variablesAgainst(request, target.creature));
}

export interface Limits {
  count: number | null;
  hitDice: number | null;
  /** Ids of the targets that the count or the HD budget does not stretch to. */
  beyond: Set<string>;
}

export async function limitsOf(request: Request, action: Action): Promise<Limits> {
  const limit = async (key: "count" | "hdBudget") => {
    if (!action.targets[key]) return null;
    const { total } = await rollWith(request, key, amountOf(action.targets[key], variablesAgainst(request, null)));
    return Math.floor(total * request.scale.effect);
  };
  const limits = { count: await limit("count"), hitDice: await limit("hdBudget"), beyond: new Set<string>() };
  const affected = request.targets.filter((target) => canAffect(request, action, target));
  if (limits.hitDice !== null || action.targets.weakestFirst)
    affected.sort((a, b) => a.creature.level - b.creature.level);
  let hitDice = 0;
  for (const [place, { id, creature }] of affected.entries()) {
    hitDice += creature.level;
    if (place >= (limits.count ?? Infinity) || hitDice > (limits.hitDice ?? Infinity)) limits.beyond.add(id);
  }
  return limits;
}

const MOST_STRIKES = 60;

export const strikesOf = ({ strikes }: Action, variables: Variables): number =>
  Math.min(Math.max(1, Math.floor(valueOf(strikes, variables))), MOST_STRIKES);

export interface Strike {
  action: Action;
  target: Target | null;
  /** Tell apart the rolls of each action, and of each strike. */
  actionKey: string;
  key: string;
}

/** A lone action goes to every target; a routine's blows and a volley's missiles are dealt round. */
export function dealStrikes(request: Request): Strike[] {
  const { actions, targets, split, variables } = request;
  const blows = actions.flatMap((action, index) =>
    Array.from({ length: strikesOf(action, variables) }, () => ({ action, actionKey: `a${index}` })),
  );
  const [only] = blows;
  if (only && actions.length === 1 && !only.action.strikes) {
    return (targets.length > 0 ? targets : [null]).map((target, place) => ({ ...only, target, key: `s${place}` }));
  }
  const shares = targets.flatMap((target, place) => Array.from({ length: split[place] ?? 0 }, () => target));
  const order = shares.length > 0 ? shares : targets;
  return blows.map((blow, place) => ({ ...blow, target: order[place % order.length] ?? null, key: `s${place}` }));
}

/** Resolves one action against one target: attack, check, resistance, save, table, outcomes. */
import { bareArms, type Arms } from "../combat/arms.ts";
import { attackBonuses, damageBonuses, damageFactor, hits, toHit } from "../combat/attack.ts";
import { armourClass } from "../combat/defence.ts";
import { resistanceChance, saveBonuses } from "../combat/saves.ts";
import { amountOf, combine, flat, holds, repeated, textOf, valueOf, type Variables } from "../core/amount.ts";
import type { Creature } from "../core/creature.ts";
import { has, type Situation } from "../core/modifiers.ts";
import { known, named, nonZero, term, total, type Term } from "../core/terms.ts";
import type { SaveCategory, Tag } from "../core/vocabulary.ts";
import type { Action, Attack, OnSave, Outcome } from "./action.ts";
import { blowOf, type Blow, type Part } from "./card.ts";
import { outcomeOf } from "./defaults.ts";
import { rollPart, tagsOfOutcome, type PartContext } from "./parts.ts";
import { rollWith, variablesAgainst, type Request, type Target } from "./request.ts";
import { canAffect, isForUser, isHostile, passes, type Strike } from "./targeting.ts";
import { isWornBy } from "./wards.ts";

const D20 = amountOf("1d20");

export async function rollD20(
  request: Pick<Request, "roller">,
  key: string,
  bonuses: readonly Term[],
  quiet = false,
): Promise<number> {
  const bonus = total(known(bonuses));
  return (await rollWith(request, key, combine(D20, "+", flat(bonus)), quiet)).total - bonus;
}

export const isBlow = (attack: Attack | null): boolean => !!attack && attack.kind !== "touch" && attack.kind !== "ray";

export function armsFor(creature: Creature, attack: Attack, weapon: Arms | null): Arms {
  if (attack.kind === "weapon" && weapon) return weapon;
  const reach = attack.kind === "missile" || attack.kind === "ray" ? "missile" : "melee";
  // A conjured weapon has its own FA, and nobody's muscle behind it.
  const wielder = attack.fa && reach === "melee" ? { ...creature, scores: null } : creature;
  return { ...bareArms(wielder, reach), bands: attack.bands };
}

export function mannerOf(action: Action, arms: Arms | null, extra: readonly Tag[] = []): Tag[] {
  const tags = [...extra, ...action.tags, ...(arms ? [arms.reach, ...arms.tags] : [])];
  if (isBlow(action.attack)) tags.push("blow");
  if (!tags.includes("spell")) tags.push("innate");
  if (!tags.includes("magical")) tags.push("mundane");
  if (!tags.includes("magical") && !tags.includes("silver")) tags.push("ordinary");
  return tags;
}

const ownTerm = ({ name }: Action, value: number): Term => (name ? named(name, value) : term("action", value));

export const actionAttackTerms = (action: Action, variables: Variables): Term[] =>
  nonZero([ownTerm(action, Math.floor(valueOf(action.attack?.bonus ?? "", variables)))]);

/** The dice and bonuses of a blow's own damage. */
export function blowDamage(creature: Creature, action: Action, arms: Arms, situation: Situation, variables: Variables) {
  const formula = action.attack?.kind === "weapon" ? arms.dice : (action.outcomes[0]?.amount ?? "");
  const times = Math.max(1, Math.floor(valueOf(action.attack?.dice ?? "", variables)));
  const extra = ownTerm(action, Math.floor(valueOf(action.attack?.damage ?? "", variables)));
  return {
    dice: repeated(amountOf(formula, variables), times),
    terms: nonZero([...damageBonuses(creature, arms, situation), extra]),
  };
}

export function saveOf(
  creature: Creature,
  category: SaveCategory,
  onSave: OnSave,
  situation: Situation,
  extra: Term[],
) {
  return {
    category,
    onSave,
    sv: creature.sv,
    bonuses: [...saveBonuses(creature, category, situation), ...nonZero(extra)],
    automatic: has(creature, "autoSave", [category, ...situation]),
  };
}

const HARMLESS: readonly string[] = ["heal", "cure", "revive"];

/** Damage that wears down the very ward that stops it must still be dealt. */
export function shrugsOff({ creature, wards = [] }: Target, type: Outcome["type"], tags: Situation): boolean {
  if (HARMLESS.includes(type) || !has(creature, "immune", tags)) return false;
  return type !== "damage" || !wards.some((ward) => ward.unit === "hits" && isWornBy(ward, tags));
}

class Resolver {
  readonly #request: Request;
  readonly #strike: Strike;
  readonly #arms: Arms | null;
  readonly #manner: Tag[];
  /** As the target meets it: the manner and what the user is. */
  readonly #incoming: Tag[];
  readonly #willing: boolean;
  readonly #blow: Blow;
  #variables: Variables;

  constructor(request: Request, strike: Strike, beyond: boolean) {
    const { action, target } = strike;
    this.#request = request;
    this.#strike = strike;
    this.#arms = action.attack && armsFor(request.user.creature, action.attack, request.arms);
    this.#manner = mannerOf(action, this.#arms, request.tags);
    this.#incoming = [...this.#manner, ...request.user.creature.tags];
    this.#willing = !!target?.ally && action.targets.willing;
    this.#blow = blowOf({
      label: request.actions.length > 1 ? action.name : "",
      hostile: isHostile(action, target),
      stop: beyond ? "beyond" : null,
    });
    this.#variables = variablesAgainst(request, target?.creature ?? null);
  }

  /** Rolls that the table need not see: for a hidden token, or in case the referee overrules a stop. */
  get #quiet(): boolean {
    return this.#blow.stop !== null || !!this.#strike.target?.hidden;
  }

  /** For a roll that no target added later may share. */
  #ownKey(name: string): string {
    return `${this.#strike.key}.${this.#strike.target?.id ?? ""}.${name}`;
  }

  async resolve(): Promise<Blow> {
    const { action, target } = this.#strike;
    if (!canAffect(this.#request, action, target)) return { ...this.#blow, stop: "unaffected" };
    await this.#attack();
    const primary = await this.#primary();
    const reachesRiders = await this.#check();
    await this.#table();
    const declared = action.outcomes.slice(primary && action.attack?.kind !== "weapon" ? 1 : 0);
    const forTarget = declared.filter((outcome) => !isForUser(outcome));
    const fitting = forTarget.filter((outcome) => passes(outcome, target?.creature.tags, this.#variables));
    const outcomes = reachesRiders ? fitting.filter((outcome) => !this.#isImmuneTo(outcome)) : [];
    const nothingFits = forTarget.length > 0 && outcomes.length === 0;
    // A table's result or a check's is still worth showing when no outcome goes with it.
    const onlyRolled = !!action.table || !!action.check;
    if (nothingFits && !primary && !onlyRolled && target) return { ...this.#blow, stop: "unaffected" };
    await this.#resist();
    if (reachesRiders && (!nothingFits || !!action.table)) await this.#save(outcomes);
    const parts = primary ? [primary] : [];
    for (const outcome of outcomes)
      parts.push(await rollPart(this.#context(action.outcomes.indexOf(outcome)), outcome));
    return { ...this.#blow, parts };
  }

  #context(outcome: number | "blow"): PartContext {
    const { action, actionKey, key } = this.#strike;
    const rolledApart = !!action.attack || !!action.strikes;
    return {
      request: this.#request,
      action,
      variables: this.#variables,
      key: `${rolledApart ? key : actionKey}.${outcome}`,
      actionKey,
      // A rider is not itself a blow, so DR leaves it alone.
      tags: outcome === "blow" ? this.#incoming : this.#incoming.filter((tag) => tag !== "blow"),
    };
  }

  #isImmuneTo(outcome: Outcome): boolean {
    const { target } = this.#strike;
    return !!target && shrugsOff(target, outcome.type, tagsOfOutcome(this.#incoming, outcome));
  }

  async #attack(): Promise<void> {
    const { action, target, key } = this.#strike;
    const { user, outdoors, adjustments, naturalsDecide } = this.#request;
    const arms = this.#arms;
    if (!action.attack || !arms || this.#willing || (target?.id === user.id && action.attack.kind === "touch")) return;
    const defender = target?.creature ?? null;
    const bonuses = [
      ...attackBonuses(user.creature, arms, this.#manner, { target: defender, feet: target?.feet ?? null, outdoors }),
      ...actionAttackTerms(action, this.#variables),
      ...nonZero([term("situation", adjustments.attack)]),
    ];
    const fa = action.attack.fa ? Math.floor(valueOf(action.attack.fa, this.#variables)) : user.creature.fa;
    const bypass = { ignoresShield: arms.ignoresShield, ignoresArmour: action.attack.ignoresArmour };
    const ac = defender && total(armourClass(defender, arms.reach, this.#incoming, bypass));
    const automatic = !!defender && arms.reach === "melee" && has(defender, "defenceless");
    const natural = await rollD20(this.#request, `${key}.attack`, bonuses, this.#quiet);
    this.#blow.attack = { natural, bonuses, fa, ac, automatic };
    this.#variables = { ...this.#variables, roll: natural };
    if (ac !== null && !automatic && !hits(natural, total(bonuses), toHit(fa, ac), naturalsDecide))
      this.#blow.stop ??= "miss";
  }

  async #primary(): Promise<Part | null> {
    const { action, target } = this.#strike;
    const [first] = action.outcomes;
    const outcome = action.attack?.kind === "weapon" ? outcomeOf({}) : first?.type === "damage" && first;
    if (!this.#arms || !isBlow(action.attack) || !outcome) return null;
    const { creature } = this.#request.user;
    const situation = [...this.#manner, ...(target?.creature.tags ?? [])];
    const { dice, terms } = blowDamage(creature, action, this.#arms, situation, this.#variables);
    const adjusted = [...terms, ...nonZero([term("situation", this.#request.adjustments.damage)])];
    const part = await rollPart(this.#context("blow"), outcome, dice, adjusted);
    return { ...part, on: "always", primary: true, scale: part.scale * damageFactor(creature, situation) };
  }

  /** False if the check is not even attempted, so that nothing can follow from it. */
  async #check(): Promise<boolean> {
    const { check } = this.#strike.action;
    if (!check) return true;
    if (!holds(check.requires, this.#variables)) return false;
    const dice = amountOf(check.dice, this.#variables);
    const chance = [
      term("chance", Math.floor(valueOf(check.chance, this.#variables))),
      ...nonZero([term("situation", this.#request.adjustments.check)]),
    ];
    const { total: rolled } = await rollWith(this.#request, this.#ownKey("check"), dice, this.#quiet);
    this.#blow.check = { dice: textOf(dice), rolled, chance, success: check.success, failure: "" };
    return true;
  }

  async #table(): Promise<void> {
    const { table } = this.#strike.action;
    if (!table) return;
    const dice = amountOf(table.dice, this.#variables);
    const { total: rolled } = await rollWith(this.#request, this.#ownKey("table"), dice, this.#quiet);
    const result = table.results.find(({ upTo }) => rolled <= upTo) ?? table.results.at(-1);
    this.#blow.table = { rolled, text: result?.text ?? "" };
    this.#variables = { ...this.#variables, roll: rolled };
  }

  async #resist(): Promise<void> {
    const { action, target, actionKey } = this.#strike;
    const welcome = target?.ally && (this.#willing || action.targets.side === "allies");
    if (!target || !this.#request.resistible || welcome || target.id === this.#request.user.id) return;
    const chance = resistanceChance(target.creature, this.#variables.ca ?? 0);
    if (chance === 0) return;
    // One roll for the whole spell, however many missiles it has. It is quiet, since a die would give the secret away.
    const natural = await rollD20(this.#request, `${actionKey}.${target.id}.resist`, [], true);
    this.#blow.resistance = { natural, chance };
    if (natural <= chance) this.#blow.stop ??= "resisted";
  }

  async #save(outcomes: readonly Outcome[]): Promise<void> {
    const { action, target } = this.#strike;
    if (!action.save || !target || this.#willing || !holds(action.save.requires, this.#variables)) return;
    const situation = outcomes.reduce(tagsOfOutcome, this.#incoming);
    const save = saveOf(target.creature, action.save.category, action.save.onSave, situation, [
      term("action", Math.floor(valueOf(action.save.bonus, this.#variables))),
      term("situation", this.#request.adjustments.save),
    ]);
    const rollsNow = !target.asks && !save.automatic;
    const natural = rollsNow ? await rollD20(this.#request, this.#ownKey("save"), save.bonuses, this.#quiet) : null;
    this.#blow.save = { ...save, natural };
  }
}

export const resolveBlow = (request: Request, strike: Strike, beyond: boolean): Promise<Blow> =>
  new Resolver(request, strike, beyond).resolve();

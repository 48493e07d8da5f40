/** Resolves one action against one target: attack, check, resistance, save, table, outcomes. */
import { resistanceChance } from "../combat/saves.ts";
import { amountOf, holds, textOf, valueOf, type Variables } from "../core/amount.ts";
import { nonZero, term } from "../core/terms.ts";
import type { Tag } from "../core/vocabulary.ts";
import type { Outcome } from "./action.ts";
import type { AttackRoll } from "./attack-roll.ts";
import { isBlow, mannerOf, rollD20, saveOf, shrugsOff } from "./blow.ts";
import { blowOf, type Blow, type Part } from "./card.ts";
import { outcomeOf } from "./defaults.ts";
import { rollPart, tagsOfOutcome, type PartContext } from "./parts.ts";
import { rollWith, variablesAgainst, type Request } from "./request.ts";
import { gapTo, seniority } from "./rivals.ts";
import { canAffect, isForUser, isHostile, passes, type Strike } from "./targeting.ts";

class Resolver {
  readonly #request: Request;
  readonly #strike: Strike;
  readonly #swing: AttackRoll | null;
  /** As the target meets it: the manner and what the user is. */
  readonly #incoming: Tag[];
  readonly #willing: boolean;
  readonly #blow: Blow;
  #variables: Variables;

  constructor(request: Request, strike: Strike, beyond: boolean, swing: AttackRoll | null) {
    const { action, target } = strike;
    this.#request = request;
    this.#strike = strike;
    this.#swing = swing;
    this.#incoming = [...(swing?.manner ?? mannerOf(action, null, request.tags)), ...request.user.creature.tags];
    this.#willing = !!target?.ally && action.targets.willing;
    this.#blow = blowOf({
      label: request.actions.length > 1 ? action.name : "",
      hostile: isHostile(action, target),
      stop: beyond ? "beyond" : null,
    });
    this.#variables = { ...variablesAgainst(request, target?.creature ?? null), gap: gapTo(request, target) };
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
    if (this.#swing?.held.has("disarm")) return this.#blow;
    const primary = await this.#primary();
    const reachesRiders = await this.#check();
    await this.#table();
    const declared = action.outcomes.slice(primary.length > 0 && action.attack?.kind !== "weapon" ? 1 : 0);
    const forTarget = declared.filter((outcome) => !isForUser(outcome));
    const fitting = forTarget.filter((outcome) => passes(outcome, target?.creature.tags, this.#variables));
    const outcomes = reachesRiders ? fitting.filter((outcome) => !this.#isImmuneTo(outcome)) : [];
    const nothingFits = forTarget.length > 0 && outcomes.length === 0;
    // A table's result or a check's is still worth showing when no outcome goes with it.
    const onlyRolled = !!action.table || !!action.check;
    if (nothingFits && primary.length === 0 && !onlyRolled && target) return { ...this.#blow, stop: "unaffected" };
    await this.#resist();
    if (reachesRiders && (!nothingFits || !!action.table)) await this.#save(outcomes);
    const parts = primary;
    for (const outcome of outcomes) {
      const index = action.outcomes.indexOf(outcome);
      const struck = index === 0 ? this.#swing?.rayDamage(outcome, this.#variables) : null;
      parts.push(await rollPart(this.#context(index), outcome, struck?.dice, struck?.terms));
    }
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
    const { action, target } = this.#strike;
    const isOwnTouch = target?.id === this.#request.user.id && action.attack?.kind === "touch";
    if (!this.#swing || this.#willing || isOwnTouch) return;
    const { attack, cover, hit, margin, labels } = await this.#swing.roll(this.#variables, this.#quiet);
    this.#blow.attack = attack;
    this.#blow.cover = cover;
    this.#blow.label = [this.#blow.label, ...labels].filter(Boolean).join(" · ");
    this.#variables = { ...this.#variables, roll: attack.natural, margin: margin ?? 0 };
    if (!hit) this.#blow.stop ??= "miss";
  }

  /** The blow's own damage: once for each arrow. */
  async #primary(): Promise<Part[]> {
    const { action } = this.#strike;
    const [first] = action.outcomes;
    const outcome = action.attack?.kind === "weapon" ? outcomeOf({}) : first?.type === "damage" && first;
    if (!this.#swing || !isBlow(action.attack) || !outcome) return [];
    const context = this.#context("blow");
    const parts = [];
    for (const [place, { dice, terms, factor }] of this.#swing.damage(this.#variables).entries()) {
      const key = place === 0 ? context.key : `${context.key}${place}`;
      const part = await rollPart({ ...context, key }, outcome, dice, terms);
      parts.push({ ...part, on: "always" as const, primary: true, scale: part.scale * factor });
    }
    return parts;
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
    const usual = resistanceChance(target.creature, this.#variables.ca ?? 0);
    if (usual === 0) return;
    const chance = Math.max(0, usual + (this.#request.resistance ?? 0));
    // One roll for the whole spell, however many missiles it has. It is quiet, since a die would give the secret away.
    const natural =
      this.#request.casting?.resistances[target.id] ??
      (await rollD20(this.#request, `${actionKey}.${target.id}.resist`, [], true));
    this.#blow.resistance = { natural, chance };
    if (natural <= chance) this.#blow.stop ??= "resisted";
  }

  async #save(outcomes: readonly Outcome[]): Promise<void> {
    const { action, target } = this.#strike;
    if (!action.save || !target || this.#willing || !holds(action.save.requires, this.#variables)) return;
    const situation = outcomes.reduce(tagsOfOutcome, this.#incoming);
    const save = saveOf(target.creature, action.save.category, action.save.onSave, situation, [
      term("action", Math.floor(valueOf(action.save.bonus, this.#variables))),
      ...(this.#request.field?.terms.save ?? []),
      ...(this.#request.casting?.saveTerms ?? []),
      seniority(this.#request, target),
      term("situation", this.#request.adjustments.save),
    ]);
    const rollsNow = !target.asks && !save.automatic;
    const natural = rollsNow ? await rollD20(this.#request, this.#ownKey("save"), save.bonuses, this.#quiet) : null;
    this.#blow.save = { ...save, natural };
  }
}

/** `swing` is given for an action with an attack. */
export const resolveBlow = (
  request: Request,
  strike: Strike,
  beyond: boolean,
  swing: AttackRoll | null = null,
): Promise<Blow> => new Resolver(request, strike, beyond, swing).resolve();

/** One attack roll in its circumstances, and the damage that it earns. */
import { attackBonuses, damageFactor, hits, rangeBand, toHit } from "../combat/attack.ts";
import { UNARMOURED_AC, armourClass } from "../combat/defence.ts";
import { isGrenade } from "../combat/tactics/circumstances.ts";
import { NO_CROWD, NO_FOOTING, OPEN_FIELD, reason, type Clash, type Field } from "../combat/tactics/clash.ts";
import { NO_CRITICAL, criticalHit, together } from "../combat/tactics/criticals.ts";
import {
  attackTerms,
  damageTerms,
  defenderIn,
  diceIn,
  doubling,
  heldIn,
  isSwamped,
  type Held,
} from "../combat/tactics/edge.ts";
import { handled } from "../combat/tactics/handling.ts";
import { isParried, jams } from "../combat/tactics/sequels.ts";
import { amountOf, repeated, valueOf, type Variables } from "../core/amount.ts";
import { has } from "../core/modifiers.ts";
import { nonZero, term, total } from "../core/terms.ts";
import type { Tag } from "../core/vocabulary.ts";
import type { Action, Outcome } from "./action.ts";
import { actionAttackTerms, armsFor, blowDamage, isBlow, mannerOf, rollD20 } from "./blow.ts";
import { rollTotal, rollWith, type Request, type Target } from "./request.ts";

export const contenderOf = ({ footings }: Field, { id, creature }: Target) => ({
  ...creature,
  ...(footings[id] ?? NO_FOOTING),
});

/** Null for an action without an attack. */
export function clashOf(request: Request, action: Action, target: Target | null): Clash | null {
  const { attack } = action;
  if (!attack) return null;
  const { field = OPEN_FIELD } = request;
  const user = contenderOf(field, request.user);
  const own = armsFor(user, attack, request.arms);
  const isWielded = attack.kind === "weapon";
  // A weapon comes already handled, since its row on the sheet shows the same.
  const arms =
    !isWielded && (field.ordinary || action.tags.includes("grenade")) ? handled(own, null, user, user.effects) : own;
  const feet = target?.feet ?? null;
  return {
    user,
    foe: target && contenderOf(field, target),
    action,
    arms,
    weapon: isWielded ? field.weapon : null,
    feet,
    band: feet === null || arms.bands.length === 0 ? null : rangeBand(arms.bands, feet, request.outdoors),
    crowd: field.crowds[target?.id ?? ""] ?? NO_CROWD,
    field,
  };
}

const D6 = amountOf("1d6");

export class AttackRoll {
  readonly clash: Clash;
  readonly held: Held;
  readonly manner: Tag[];
  /** How the roll fell, once it has been made. */
  result: { natural: number; hit: boolean; margin: number | null } | null = null;
  readonly #request: Request;
  readonly #key: string;
  #critical = NO_CRITICAL;

  constructor(request: Request, clash: Clash, key: string) {
    this.#request = request;
    this.#key = key;
    this.clash = clash;
    this.held = heldIn(clash);
    this.manner = mannerOf(clash.action, clash.arms, [
      ...request.tags,
      ...(this.held.has("charge") ? (["charge"] as const) : []),
    ]);
  }

  /** Armour with a modifier for the `gap` meets only half of the attacks on its wearer. */
  async #cover() {
    const { foe, action } = this.clash;
    const hasGaps = foe?.modifiers.some(({ when }) => when.includes("gap"));
    if (!hasGaps || action.attack?.ignoresArmour || isGrenade(this.clash)) return null;
    const rolled = await rollTotal(this.#request, `${this.#key}.gap`, "1d2", true);
    return rolled === 1 ? ("armour" as const) : ("gap" as const);
  }

  /** A grenade has only to land, so nothing that its target wears or does counts. */
  #defence(gap: Tag[]): { ac: number | null; automatic: boolean } {
    const { user, foe, arms, action } = this.clash;
    if (isGrenade(this.clash)) return { ac: UNARMOURED_AC, automatic: false };
    if (!foe) return { ac: null, automatic: false };
    const defender = defenderIn(foe, this.held);
    const bypass = { ignoresShield: arms.ignoresShield, ignoresArmour: action.attack?.ignoresArmour ?? false };
    return {
      ac: total(armourClass(defender, arms.reach, [...this.manner, ...user.tags, ...gap], bypass)),
      automatic: arms.reach === "melee" && has(defender, "defenceless"),
    };
  }

  async roll(variables: Variables, quiet: boolean) {
    const { user, foe, arms, action, feet, field } = this.clash;
    const { outdoors, adjustments, naturalsDecide } = this.#request;
    const lobbed = isGrenade(this.clash);
    const bonuses = [
      ...attackBonuses(user, arms, this.manner, { target: lobbed ? null : foe, feet, outdoors }),
      ...actionAttackTerms(action, variables),
      ...attackTerms(this.clash, this.held),
      ...nonZero([term("situation", adjustments.attack)]),
    ];
    const fa = lobbed ? 0 : action.attack?.fa ? Math.floor(valueOf(action.attack.fa, variables)) : user.fa;
    const cover = await this.#cover();
    const { ac, automatic } = this.#defence(cover === "gap" ? [cover] : []);
    const natural = await rollD20(this.#request, `${this.#key}.attack`, bonuses, quiet);
    const strikes = ac === null || automatic || hits(natural, total(bonuses), toHit(fa, ac), naturalsDecide);
    const hit = strikes && !jams(this.clash, natural) && !isSwamped(this.clash, this.held);
    const margin = ac === null ? null : natural + total(bonuses) - toHit(fa, ac);
    this.result = { natural, hit, margin };
    const doubled = hit && doubling(this.clash, this.held, natural);
    const labels = [
      doubled ? field.say(`doubled.${doubled}`) : "",
      hit && natural === 20 ? await this.#rollCritical(quiet) : "",
    ];
    return { attack: { natural, bonuses, fa, ac, automatic }, cover, hit, margin, labels };
  }

  /** Only what cuts, pierces or bruises can be critical. */
  async #rollCritical(quiet: boolean): Promise<string> {
    const { user, action, field } = this.clash;
    const [first] = action.outcomes;
    const isPhysical =
      action.attack?.kind === "weapon" ||
      (action.attack?.kind !== "touch" && first?.type === "damage" && !first.element);
    if (!field.criticals || !isPhysical || this.held.has("disarm") || isParried(this.clash)) return "";
    const { total: rolled } = await rollWith(this.#request, `${this.#key}.critical`, D6, quiet);
    this.#critical = criticalHit(this.held.has("warrior") ? "fighter" : user.group, rolled);
    return field.say(this.#critical.times > 1 ? "critical.times" : "critical.plus", { rolled, ...this.#critical });
  }

  /** The damage of a blow: two lots for two arrows, of which only the first can be critical. */
  damage(variables: Variables) {
    const { user, foe, arms, action } = this.clash;
    const situation = [...this.manner, ...(foe?.tags ?? [])];
    const natural = this.result?.natural ?? 0;
    const doubled = doubling(this.clash, this.held, natural) ? 2 : 1;
    return [this.#critical, ...(this.held.has("doubleArrow") ? [NO_CRITICAL] : [])].map(({ plus, times }) => {
      // An ability that is itself a charge has counted the lance already.
      const multiplier = (own: number) =>
        together(action.tags.includes("charge") ? Math.max(own, doubled) : together(own, doubled), times);
      const { dice, terms } = blowDamage(user, action, arms, situation, variables, multiplier);
      const extra = [
        ...damageTerms(this.clash, this.held, natural),
        reason("critical", plus),
        term("situation", this.#request.adjustments.damage),
      ];
      return {
        dice: diceIn(this.clash, this.held, dice),
        terms: [...terms, ...nonZero(extra)],
        factor: damageFactor(user, situation),
      };
    });
  }

  /** A conjured missile takes no bonus but a critical hit's. Null if its outcome stands as it is. */
  rayDamage({ amount }: Outcome, variables: Variables) {
    const { plus, times } = this.#critical;
    if (isBlow(this.clash.action.attack) || this.#critical === NO_CRITICAL) return null;
    return { dice: repeated(amountOf(amount, variables), times), terms: nonZero([reason("critical", plus)]) };
  }
}

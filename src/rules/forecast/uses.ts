/** One move of one form against another: how to roll it, how often, and what it is worth. */
import type { Action } from "../action/action.ts";
import type { Target } from "../action/request.ts";
import { isPersonal, strikesOf, takesTargets } from "../action/targeting.ts";
import { attackRate } from "../combat/arms.ts";
import type { HitPoints } from "../core/creature.ts";
import type { Dice } from "../core/dice.ts";
import { attacksThisRound } from "../encounter/rate.ts";
import type { Move } from "./battle.ts";
import { isDisabling, type Form } from "./forms.ts";
import { Outcomes, rollAfresh, type Impact, type Question } from "./outcomes.ts";
import { seededDice } from "./seeded.ts";

export type Purpose = "harm" | "heal" | "regenerate";

/** Null for what the forecast's tactics have no use for. */
export function purposeOf({ kind, request: { actions } }: Move): Purpose | null {
  const [action] = actions;
  if (!action) return null;
  if (kind === "weapon" || kind === "routine") return "harm";
  // A backstab or a charge needs a place on the map, and a long casting needs peace.
  if (action.attack?.kind === "weapon" || action.castingTime) return null;
  const { outcomes, targets } = action;
  if (isPersonal(action)) return outcomes.some(({ tick }) => tick.startsWith("-")) ? "regenerate" : null;
  const forTarget = takesTargets(action) ? outcomes.filter(({ to }) => to === "target") : [];
  const harms = forTarget.some(
    ({ type, conditions, tick }) =>
      type === "damage" ||
      type === "kill" ||
      (type === "effect" && (conditions.some(isDisabling) || /^[\d(@]/.test(tick))),
  );
  if (harms && targets.side !== "allies") return "harm";
  return forTarget.some(({ type }) => type === "heal") ? "heal" : null;
}

export interface Party {
  form: Form;
  hp: HitPoints;
}

export const USER = "user";

const targetOf = ({ form, hp }: Party, id: string, ally: boolean): Target => ({
  id,
  name: "",
  creature: { ...form.creature, hp },
  hidden: false,
  ally,
  wards: form.wards,
  asks: false,
  feet: null,
});

/** Enough to tell a d6 from a d8; most of them are answered from the tree. */
const SAMPLES = 400;
const SAMPLES_AFRESH = 40;

export class Use {
  readonly move: Move;
  /** The move's place among its owner's. */
  readonly place: number;
  readonly purpose: Purpose;
  /** A routine's blows are rolled one by one, so that the next can go to another foe. */
  readonly blows: readonly { actions: readonly Action[]; outcomes: Outcomes | null }[];
  /** It takes in a crowd. */
  readonly spreads: boolean;
  readonly shoots: boolean;
  /** The mean damage of its blows together, and their chance of putting the target out of the fight. */
  harm = 0;
  disables = 0;
  /** In an even round, and in an odd one. */
  readonly #times: [number, number];

  constructor(move: Move, place: number, purpose: Purpose, user: Party, target: Party) {
    const { actions, variables, arms } = move.request;
    const [first] = actions;
    this.move = move;
    this.place = place;
    this.purpose = purpose;
    const isBlows = move.kind === "weapon" || move.kind === "routine";
    this.spreads = !isBlows && !!first?.area;
    this.shoots = isBlows && (arms ? arms.reach === "missile" : first?.attack?.kind === "missile");
    const blowOf = (own: readonly Action[]) => {
      const readsHitPoints = /@(hp|lost)/i.test(JSON.stringify(own));
      return { actions: own, outcomes: readsHitPoints ? null : new Outcomes(this.#question(own, user, [target])) };
    };
    this.blows =
      move.kind === "routine"
        ? actions.flatMap((action) => {
            const blow = blowOf([{ ...action, strikes: "" }]);
            return Array.from({ length: strikesOf(action, variables) }, () => blow);
          })
        : [blowOf(actions)];
    const rate = isBlows && this.blows.length === 1 ? attackRate(user.form.creature, move.weapon) : "1/1";
    this.#times = [attacksThisRound(rate, 2), attacksThisRound(rate, 1)];
  }

  timesIn(round: number): number {
    return this.#times[round % 2] ?? 1;
  }

  get meanTimes(): number {
    return (this.#times[0] + this.#times[1]) / 2;
  }

  #question(actions: readonly Action[], user: Party, targets: readonly Party[]): Question {
    const self = targetOf(user, USER, true);
    const aimed = targets.map((target, place) => targetOf(target, `target${place}`, this.purpose !== "harm"));
    return { ...this.move.request, actions, user: self, targets: this.purpose === "regenerate" ? [self] : aimed };
  }

  roll({ actions, outcomes }: Use["blows"][number], user: Party, targets: readonly Party[], die: Dice) {
    return outcomes && targets.length === 1
      ? outcomes.roll(die)
      : rollAfresh(this.#question(actions, user, targets), die);
  }

  /** Tries it out with dice of its own, so that the fight's dice do not depend on what has been tried. */
  async appraise(user: Party, target: Party): Promise<void> {
    const die = seededDice(0);
    const isOut = ({ wound, landed }: Impact) =>
      wound.kill || landed.some(({ part }) => part.lasting?.delay === 0 && part.conditions.some(isDisabling));
    const ticks = ({ landed }: Impact) => landed.some(({ part }) => /^[\d(]/.test(part.lasting?.tick ?? ""));
    for (const blow of this.blows) {
      const samples = blow.outcomes ? SAMPLES : SAMPLES_AFRESH;
      for (let sample = 0; sample < samples; sample++) {
        const rolled = this.roll(blow, user, [target], die);
        for (const impact of Array.isArray(rolled) ? rolled : await rolled) {
          if (impact.on < 0) continue;
          this.harm += (impact.wound.harm + Number(ticks(impact))) / samples;
          this.disables += Number(isOut(impact)) / samples;
        }
      }
    }
  }
}

/** Remembers the uses of each form against each other. */
export class Playbook {
  readonly #known = { foe: new Map<Form, Map<Form, Use[]>>(), friend: new Map<Form, Map<Form, Use[]>>() };

  known(side: "foe" | "friend", user: Party, target: Party): Use[] | undefined {
    return this.#known[side].get(user.form)?.get(target.form);
  }

  async learn(side: "foe" | "friend", user: Party, target: Party): Promise<Use[]> {
    const uses = user.form.moves.flatMap((move, place) => {
      const purpose = purposeOf(move);
      return purpose && (purpose === "harm") === (side === "foe") ? new Use(move, place, purpose, user, target) : [];
    });
    // With nothing to choose between, any worth will do.
    if (side === "foe" && uses.length > 1) for (const use of uses) await use.appraise(user, target);
    const byTarget = this.#known[side].get(user.form) ?? new Map<Form, Use[]>();
    this.#known[side].set(user.form, byTarget.set(target.form, uses));
    return uses;
  }
}

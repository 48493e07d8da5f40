/** How allegiance changes, and what each change does to sanity. */
import { clamp } from "../core/records.ts";
import { SECONDS } from "../core/time.ts";
import { MOST_POINTS, leads, pointDice, spendable, swornTo, type Pledge } from "./allegiance.ts";
import { FUMBLES_FROM, rollSkill, succeeded, why, type Checked, type Scribe } from "./check.ts";
import type { Force } from "./names.ts";
import { sanity } from "./vitals.ts";

export interface Infliction {
  /** It has struck at least once, and so can come back. */
  known: boolean;
  permanent: boolean;
  /** The length of the present bout; 0 if there is none. */
  days: number;
  /** World times: of the next check, and of the end of a short relapse. */
  due: number;
  relapseEnds: number;
}

export interface MindState {
  allegiance: Pledge;
  infliction: Infliction;
}

export interface Mindset extends MindState {
  pow: number;
  /** The original figure. */
  sanity: number;
  now: number;
}

/** Works on a copy of the state, which `state` gives back. */
export class Mind {
  readonly #scribe: Scribe;
  readonly #given: Mindset;
  readonly #pledge: Pledge;
  readonly #infliction: Infliction;

  constructor(scribe: Scribe, given: Mindset) {
    this.#scribe = scribe;
    this.#given = given;
    this.#pledge = { ...given.allegiance };
    this.#infliction = { ...given.infliction };
  }

  get state(): MindState {
    return { allegiance: this.#pledge, infliction: this.#infliction };
  }

  get #current(): number {
    return sanity({ int: 0, pow: 0 }, this.#pledge, this.#given.sanity).current;
  }

  get #isLow(): boolean {
    return this.#current * 2 < this.#given.sanity;
  }

  async rollIncrease(force: Force): Promise<void> {
    const bonus = swornTo(this.#pledge) === force ? this.#given.pow - 12 : 0;
    const rolled = (await this.#scribe.roll("1d100")) + bonus;
    const score = this.#pledge[force];
    this.#scribe.note(rolled > score ? "increase" : "noIncrease", { force, rolled, score });
    if (rolled > score) await this.shift(force, await this.#scribe.roll(pointDice(force)));
  }

  /** Every change to a score comes through here. */
  async shift(force: Force, points: number): Promise<void> {
    const [before, wasLow, score] = [this.#current, this.#isLow, this.#pledge[force]];
    this.#pledge[force] = clamp(score + points, 0, MOST_POINTS);
    const gained = this.#pledge[force] > score;
    this.#scribe.note("points", { force, before: score, after: this.#pledge[force] });
    const { declared } = this.#pledge;
    if (declared && !leads(this.#pledge, declared)) {
      this.#pledge.declared = null;
      this.#scribe.note("lost", { force: declared });
    }
    if (this.#current !== before) this.#scribe.note("sanity", { before, after: this.#current });
    if (this.#current < before) await this.#shaken(wasLow);
    if (gained && force === "balance") await this.#soothed();
    else if (gained) await this.#riskRelapse(force);
  }

  async #shaken(wasLow: boolean): Promise<void> {
    if (this.#current === 0 && !this.#infliction.permanent) {
      Object.assign(this.#infliction, { known: true, permanent: true });
      this.#scribe.note("permanent");
    }
    if (!this.#isLow || this.#infliction.days > 0) return;
    await (wasLow && this.#infliction.known ? this.#checkOrSuffer() : this.#beginBout(1));
  }

  async #soothed(): Promise<void> {
    if (this.#infliction.days === 0) return;
    if (!this.#isLow) return this.#recover();
    const result = await this.#check();
    if (succeeded(result.grade)) this.#recover();
    else if (result.grade === "fumble") this.#doubleBout();
    await this.#insight(result);
  }

  async #riskRelapse(force: Force): Promise<void> {
    if (!this.#infliction.known || this.#infliction.days > 0) return;
    const { pow, now } = this.#given;
    const natural = await this.#scribe.roll("1d100");
    const rolled = natural + (swornTo(this.#pledge) === force ? pow : pow - 12);
    const [score, isWorst] = [this.#pledge[force], natural >= FUMBLES_FROM];
    if (rolled > score && !isWorst) return this.#scribe.note("noRelapse", { rolled, score });
    const hours = (await this.#scribe.roll("3d6")) * (isWorst ? 2 : 1);
    this.#infliction.relapseEnds = Math.max(this.#infliction.relapseEnds, now + hours * SECONDS.hours);
    this.#scribe.note(isWorst ? "longRelapse" : "relapse", { rolled, score, hours });
  }

  async #check(): Promise<Checked> {
    const rolled = await rollSkill(this.#scribe, [why("sanity", this.#current)]);
    // Its best result needs less than a tenth, where a skill's critical needs a tenth or less.
    const passed = rolled.rolled * 10 < this.#current ? "critical" : "success";
    const result: Checked = succeeded(rolled.grade) ? { ...rolled, grade: passed } : rolled;
    this.#scribe.checked("sanityCheck", result);
    return result;
  }

  async #insight({ grade }: Checked): Promise<void> {
    if (grade === "critical") await this.rollIncrease("balance");
  }

  async #checkOrSuffer(): Promise<void> {
    const result = await this.#check();
    if (!succeeded(result.grade)) await this.#beginBout(result.grade === "fumble" ? 2 : 1);
    await this.#insight(result);
  }

  async #beginBout(times: number): Promise<void> {
    const days = (await this.#scribe.roll("1d6")) * times;
    const due = Math.max(this.#infliction.days > 0 ? this.#infliction.due : 0, this.#given.now + days * SECONDS.days);
    Object.assign(this.#infliction, { known: true, days, due });
    this.#scribe.note(this.#infliction.permanent ? "worseBout" : "bout", { days });
  }

  #doubleBout(): void {
    const { days, due } = this.#infliction;
    Object.assign(this.#infliction, { days: days * 2, due: Math.max(due, this.#given.now) + days * SECONDS.days });
    this.#scribe.note("doubled", { days });
  }

  #recover(): void {
    Object.assign(this.#infliction, { days: 0, due: 0 });
    this.#scribe.note(this.#infliction.permanent ? "eased" : "recovered");
  }

  /** During a bout this is the check that ends it; at other times nothing hangs on it. */
  async checkSanity(): Promise<void> {
    const result = await this.#check();
    if (this.#infliction.days === 0) return;
    if (succeeded(result.grade)) {
      this.#recover();
    } else if (result.grade === "fumble") {
      this.#doubleBout();
    } else {
      this.#infliction.due = Math.max(this.#infliction.due, this.#given.now + SECONDS.days);
      this.#scribe.note("persists");
    }
    await this.#insight(result);
  }

  declare(force: Force): void {
    this.#pledge.declared = force;
    this.#scribe.note("declared", { force });
  }

  async denounce(): Promise<void> {
    this.#scribe.note("denounced", { force: this.#pledge.declared ?? "" });
    this.#pledge.declared = null;
    await this.#checkOrSuffer();
  }

  /** Gives the points really spent, which become magic points, hit points or a bonus to a skill. */
  async spend(wanted: number): Promise<number> {
    const force = swornTo(this.#pledge);
    const points = clamp(wanted, 0, spendable(this.#pledge));
    if (!force || points === 0) return 0;
    if (force === "chaos") this.#pledge.chaosCalls++;
    if (force === "balance") this.#pledge.balanceCalled = true;
    await this.shift(force, -points);
    return points;
  }

  /** One day in chaotic plate. */
  async wearChaoticPlate(): Promise<void> {
    const [rolled, score] = [await this.#scribe.roll("1d100"), this.#pledge.chaos];
    this.#scribe.note(rolled > score ? "plateResisted" : "platePulls", { rolled, score });
    if (rolled > score) return;
    await this.shift("chaos", 1);
    if (!leads(this.#pledge, "chaos") || this.#pledge.declared === "chaos") return;
    const will = await rollSkill(this.#scribe, [why("powTimesFive", this.#given.pow * 5)]);
    this.#scribe.checked("plateCheck", will);
    if (!succeeded(will.grade)) this.declare("chaos");
  }
}

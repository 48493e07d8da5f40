/** One combatant as a fight goes on: its hit points, its effects and what it has left. */
import { partOf, type Lasting, type Part } from "../action/card.ts";
import { afterWound } from "../action/ledger.ts";
import { rollTicks } from "../action/ticks.ts";
import { phaseOf, roundsDue, wearLeft } from "../action/timing.ts";
import { NO_WOUND, hitsOf, woundOf, type Landed, type Wound } from "../action/verdict.ts";
import { tollOn, type Ward } from "../action/wards.ts";
import { vitality } from "../combat/harm.ts";
import { hitPointRoll } from "../combat/hit-dice.ts";
import { rollAmount, type Amount } from "../core/amount.ts";
import type { HitPoints } from "../core/creature.ts";
import type { Dice } from "../core/dice.ts";
import { SECONDS } from "../core/time.ts";
import type { Condition } from "../core/vocabulary.ts";
import { bloodLost } from "../harm/bleeding.ts";
import { regained, type Hurt } from "../harm/regeneration.ts";
import type { Combatant, Effect, Move } from "./battle.ts";
import type { Form } from "./forms.ts";
import type { Impact } from "./outcomes.ts";

function effectOf({ name, conditions, tags }: Part, lasting: Lasting, move: Move, now: number): Effect {
  const { modifiers, delay, seconds, tick, endsOn, endsAfter, cumulative } = lasting;
  return {
    label: name || move.name,
    fromSpell: move.kind === "spell" && !cumulative,
    starts: now + delay,
    delayed: delay > 0,
    ends: seconds === null ? null : now + delay + seconds,
    cut: null,
    marks: [],
    ticked: 0,
    conditions,
    modifiers,
    tick,
    tags,
    endsOn,
    endsAfter,
  };
}

const isFragile = ({ endsOn, endsAfter }: Effect) => !!endsAfter || endsOn.includes("damaged");

const wardOf = (effect: Effect): Ward => ({
  label: effect.label,
  endsOnDamage: effect.endsOn.includes("damaged"),
  endsAfter: effect.endsAfter && { ...effect.endsAfter, amount: wearLeft(effect) },
});

export class Fighter {
  readonly combatant: Combatant;
  readonly #bare: Form;
  readonly #hitPoints: Amount | null;
  #effects: readonly Effect[] = [];
  form: Form;
  hp: HitPoints;
  /** What its hit points make of it. */
  vitality: Condition[] = [];
  /** Castings, uses or shots, by move. */
  left: number[] = [];
  fled = false;
  /** Has been down at some time. */
  fell = false;
  /** The foe that it is fighting. */
  mark: Fighter | null = null;

  /** Kept only for one that regenerates. */
  #hurts: Hurt[] = [];

  constructor(combatant: Combatant, bare: Form) {
    this.combatant = combatant;
    this.#bare = bare;
    this.#hitPoints = combatant.hitDice && hitPointRoll(combatant.hitDice);
    this.form = bare;
    this.hp = combatant.creature.hp;
  }

  get fallen(): boolean {
    return this.vitality.length > 0 || this.form.felled;
  }

  /** Still there to be fought, even if it is helpless. */
  get present(): boolean {
    return !this.fled && !this.fallen;
  }

  get able(): boolean {
    return this.form.acts && this.present;
  }

  get dead(): boolean {
    return (
      this.vitality.includes("dead") || this.form.creature.states.some((one) => one === "dead" || one === "petrified")
    );
  }

  get level(): number {
    return this.form.creature.level;
  }

  get leader(): boolean {
    return this.combatant.leader;
  }

  bears(label: string): boolean {
    return this.#effects.some((effect) => effect.label === label);
  }

  reset(die: Dice, now: number): void {
    const { creature, effects, moves } = this.combatant;
    const rolled = this.#hitPoints && rollAmount(this.#hitPoints, die);
    this.hp = rolled ? { value: rolled, max: rolled, temp: 0 } : creature.hp;
    this.left = moves.map(({ uses }) => uses ?? Infinity);
    this.fled = this.fell = false;
    this.mark = null;
    this.#hurts = [];
    this.#bear(effects, now);
  }

  #bear(effects: readonly Effect[], now: number): void {
    this.#effects = effects.filter((effect) => phaseOf(effect, now) !== "ended");
    this.form = this.#bare.under(this.#effects.filter((effect) => phaseOf(effect, now) === "active"));
    this.fled ||= this.form.drivenOff;
    this.#weigh();
  }

  #weigh(): void {
    const { deadAt, modifiers, states } = this.form.creature;
    this.vitality = vitality({ hp: this.hp, deadAt, modifiers, states });
    this.fell ||= this.fallen;
  }

  wound(wound: Wound): void {
    this.hp = afterWound(this.hp, wound, this.form.creature.deadAt);
    this.#weigh();
  }

  /** Wears down its wards as it goes. */
  #woundThroughWards(landed: readonly Landed[], totals: readonly number[], now: number): Wound {
    const { creature } = this.form;
    const fragile = this.#effects.filter((effect) => isFragile(effect) && phaseOf(effect, now) === "active");
    const wards = fragile.map(wardOf);
    const hits = hitsOf(landed, totals, creature, wards);
    const marked = (effect: Effect) => ({
      ...effect,
      marks: [...effect.marks, { card: "", time: now, ...tollOn(wardOf(effect), hits) }],
    });
    this.#bear(
      this.#effects.map((effect) => (fragile.includes(effect) ? marked(effect) : effect)),
      now,
    );
    return woundOf(landed, totals, "full", creature, wards);
  }

  /** Returns the damage that got through. */
  suffer({ landed, totals, wound: unwarded }: Impact, move: Move, now: number): number {
    const wound = this.#effects.some(isFragile) ? this.#woundThroughWards(landed, totals, now) : unwarded;
    for (const { part } of landed) {
      const { lasting, type, conditions } = part;
      if (type === "damage" && this.form.regenerates) this.#hurts.push({ time: now, tags: part.tags });
      if (type === "effect" && lasting && !lasting.afterwards) {
        const effect = effectOf(part, lasting, move, now);
        const others = this.#effects.filter(({ label }) => lasting.cumulative || label !== effect.label);
        this.#bear([...others, effect], now);
      } else if (type === "cure") {
        const isCured = (effect: Effect) => effect.conditions.some((one) => conditions.includes(one));
        this.#bear(
          this.#effects.filter((effect) => !isCured(effect)),
          now,
        );
      }
    }
    this.wound(wound);
    return wound.harm;
  }

  /** An invisibility ends here. */
  attacked(now: number): void {
    const isLost = ({ endsOn }: Effect) => endsOn.includes("attacking");
    if (this.#effects.some(isLost))
      this.#bear(
        this.#effects.filter((effect) => !isLost(effect)),
        now,
      );
  }

  /** A round has passed, and it is `now`: the dying bleed, and effects tick, begin and end. */
  passTime(die: Dice, now: number): void {
    if (this.vitality.includes("dying"))
      this.wound({ ...NO_WOUND, harm: bloodLost(this.hp.value, this.form.creature.deadAt, SECONDS.rounds).points });
    if (this.form.regenerates && !this.dead) {
      const heal = regained(this.form.creature, this.#hurts, now - SECONDS.rounds, now);
      this.wound({ ...NO_WOUND, heal });
    }
    if (this.#effects.length === 0 || this.fled || this.dead) return;
    const parts: Part[] = [];
    const changes = this.#effects.some((effect) => effect.delayed || phaseOf(effect, now) === "ended");
    this.#effects = this.#effects.map((effect) => {
      const rounds = effect.tick ? roundsDue(effect, now) : [];
      for (const { heals, points, dice } of rollTicks(effect.tick, rounds, die))
        parts.push(partOf(heals ? "heal" : "damage", { flat: points, dice, tags: effect.tags }));
      return rounds.length > 0 ? { ...effect, ticked: effect.ticked + rounds.length } : effect;
    });
    const landed = parts.map((part) => ({ part, key: "", halved: false }));
    if (landed.length > 0) this.wound(this.#woundThroughWards(landed, [], now));
    else if (changes) this.#bear(this.#effects, now);
  }
}

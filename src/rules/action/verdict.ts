/** What a card's row comes to, given the dice and whatever the referee has ruled since. */
import { savesWith } from "../combat/saves.ts";
import type { Creature } from "../core/creature.ts";
import type { FixedModifier } from "../core/modifiers.ts";
import { sum } from "../core/records.ts";
import { total } from "../core/terms.ts";
import type { Blow, Part, Row } from "./card.ts";
import { sufferAll, type Suffered, type Ward } from "./wards.ts";

export const FACTORS = ["full", "half", "double", "heal"] as const;
export type Factor = (typeof FACTORS)[number];

const GATES = ["stop", "check", "save"] as const;
export type Gate = (typeof GATES)[number];

export interface Ruling {
  undone: boolean;
  factor: Factor;
  /** Results turned round, as `flipKey` names them. */
  flips: readonly string[];
  /** The dice of saves and checks rolled after the card was posted, by blow. */
  answers: readonly (number | null)[];
}

export const NO_RULING: Ruling = { undone: false, factor: "full", flips: [], answers: [] };

export const flipKey = (blow: number, gate: Gate): string => `${blow}.${gate}`;

export const checkPassed = ({ check }: Blow, answer: number | null = null): boolean =>
  !check || (check.rolled ?? answer ?? Infinity) <= total(check.chance);

export const amountOfPart = ({ roll, flat, scale }: Part, totals: readonly number[]): number =>
  Math.floor(((roll === null ? 0 : (totals[roll] ?? 0)) + flat) * scale);

export interface Verdict {
  reached: boolean;
  passed: boolean;
  /** Null when there is no save, or it is not called for. */
  save: "pending" | "saved" | "failed" | null;
  natural: number | null;
}

/** A check that was asked for, and has yet to be rolled. */
export const isUnrolled = ({ check }: Blow, { reached, natural }: Verdict): boolean =>
  reached && check?.rolled === null && natural === null;

export function verdictOf(blow: Blow, index: number, ruling: Ruling): Verdict {
  const flipped = (gate: Gate) => ruling.flips.includes(flipKey(index, gate));
  const reached = (blow.stop === null) !== flipped("stop");
  const natural = blow.save?.natural ?? blow.defence?.level ?? ruling.answers[index] ?? null;
  const passed = reached && checkPassed(blow, natural) !== flipped("check");
  if (blow.defence && passed) {
    const save = natural === null ? "pending" : natural > 0 !== flipped("save") ? "saved" : "failed";
    return { reached, passed, save, natural };
  }
  if (!blow.save || !passed) return { reached, passed, save: null, natural };
  if (natural === null && !blow.save.automatic) return { reached, passed, save: "pending", natural };
  const made = blow.save.automatic || savesWith(natural ?? 0, total(blow.save.bonuses), blow.save.sv);
  return { reached, passed, save: made !== flipped("save") ? "saved" : "failed", natural };
}

export interface Landed {
  part: Part;
  /** Names the part within its row. */
  key: string;
  halved: boolean;
}

export const CRITICAL_DEFENCE = 2;

export function landedParts(blow: Blow, index: number, ruling: Ruling): Landed[] {
  const { reached, passed, save, natural } = verdictOf(blow, index, ruling);
  if (blow.defence && save === "saved" && natural === CRITICAL_DEFENCE) return [];
  return blow.parts.flatMap((part, place) => {
    const halved = part.on === "fail" && part.type === "damage" && save === "saved" && blow.save?.onSave === "half";
    const triggered = { always: true, save: save === "saved", fail: save === "failed" || save === null || halved };
    return (part.primary ? reached : passed && triggered[part.on]) ? [{ part, key: `${index}.${place}`, halved }] : [];
  });
}

/** The blows that wait for their target's die: saves, and checks that were asked for. */
export const pendingSaves = (row: Row, ruling: Ruling): number[] =>
  row.blows.flatMap((blow, index) => {
    const verdict = verdictOf(blow, index, ruling);
    return verdict.save === "pending" || isUnrolled(blow, verdict) ? [index] : [];
  });

export const landedIn = (row: Row, ruling: Ruling): Landed[] =>
  ruling.undone ? [] : row.blows.flatMap((blow, index) => landedParts(blow, index, ruling));

/** What is asked of a creature's hit points, before their limits have a say. */
export interface Wound {
  harm: number;
  /** Kept off by DR. */
  reduced: number;
  heal: number;
  temp: number;
  /** The maximum rises by this much, and the current figure with it. */
  raise: number;
  kill: boolean;
  /** The hit points that the dead come back with. */
  revive: number | null;
  /** Stops the bleeding of the dying; wakes one who is at 0. */
  bind?: boolean;
  rouse?: boolean;
  /** The maximum, if the card changed it: the current figure must not stay above it. */
  ceiling?: number;
}

export const NO_WOUND: Wound = { harm: 0, reduced: 0, heal: 0, temp: 0, raise: 0, kill: false, revive: null };

/** Each hit of a row's damage, before the referee halves or doubles it. */
export function hitsOf(
  landed: readonly Landed[],
  totals: readonly number[],
  creature: Creature,
  wards: readonly Ward[],
): Suffered[] {
  const harms = landed
    .filter(({ part }) => part.type === "damage")
    .map(({ part, halved }) => ({
      amount: amountOfPart(part, totals),
      dice: part.dice,
      tags: halved ? [...part.tags, "saved" as const] : part.tags,
      halved,
    }));
  return sufferAll(creature, harms, wards);
}

export function ruledHits(hits: readonly Suffered[], factor: Factor): Suffered[] {
  const times = { full: 1, half: 0.5, double: 2, heal: 0 }[factor];
  return times === 0 ? [] : hits.map((hit) => ({ ...hit, lost: Math.floor(hit.lost * times) }));
}

/** A doubled maximum doubles the current figure; a lowered one only caps it. */
function raiseBy({ stat, mode, value }: FixedModifier, { hp }: Creature): number {
  if (stat !== "hpMax") return 0;
  return mode === "add" ? value : mode === "multiply" ? Math.floor(Math.max(0, hp.value) * Math.max(0, value - 1)) : 0;
}

export function woundOf(
  landed: readonly Landed[],
  totals: readonly number[],
  factor: Factor,
  creature: Creature,
  wards: readonly Ward[] = [],
): Wound {
  const ofType = (type: Part["type"]) => landed.filter(({ part }) => part.type === type);
  const amounts = (type: Part["type"]) => ofType(type).map(({ part }) => Math.max(0, amountOfPart(part, totals)));
  const suffered = hitsOf(landed, totals, creature, wards);
  const harm = sum(suffered.map(({ lost }) => lost));
  const heal = sum(amounts("heal"));
  const raises = ofType("effect").flatMap(({ part }) => (part.lasting?.delay === 0 ? part.lasting.modifiers : []));
  const cured = ofType("cure").flatMap(({ part }) => part.conditions);
  const wound = {
    harm,
    reduced: sum(suffered.map(({ reduced }) => reduced)),
    heal,
    temp: Math.max(0, ...amounts("effect")),
    raise: sum(raises.map((modifier) => raiseBy(modifier, creature))),
    kill: ofType("kill").length > 0,
    revive: ofType("revive").length > 0 ? Math.max(...amounts("revive")) : null,
    bind: cured.includes("dying"),
    rouse: cured.includes("unconscious"),
  };
  if (factor === "half") return { ...wound, harm: Math.floor(harm / 2), heal: Math.floor(heal / 2) };
  if (factor === "double") return { ...wound, harm: harm * 2, heal: heal * 2 };
  if (factor === "heal") return { ...wound, harm: 0, reduced: 0, heal: heal + sum(amounts("damage")) };
  return wound;
}

import { strictInstances } from "../../common/strict.ts";
import { CONFIG } from "../config.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

export interface DieData {
  number: number;
  faces: number;
  modifiers: string[];
  options: { flavor?: string };
  results: DieResult[];
}

const MOST_DICE = 999;

/** Faces that tests have queued for this client's next dice. */
export const riggedFaces: number[] = [];

function randomFace(faces: number): number {
  const rigged = riggedFaces.shift();
  if (rigged === undefined) return Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  if (rigged < 1 || rigged > faces) throw new Error(`The rigged result ${rigged} does not fit a d${faces}`);
  return rigged;
}

function matcher(condition: string, otherwise: number): (result: number) => boolean {
  const target = Number(/\d+/.exec(condition)?.[0] ?? otherwise);
  const equal = condition.includes("=") || !/[<>]/.test(condition);
  return (result) => (result === target ? equal : condition.includes(result < target ? "<" : ">"));
}

export class Die implements DieData {
  declare number: number;
  declare faces: number;
  declare modifiers: string[];
  declare options: { flavor?: string };
  declare results: DieResult[];

  constructor({ number, faces, modifiers, options, results }: DieData) {
    if (!Number.isInteger(number) || number < 0 || number > MOST_DICE || !Number.isInteger(faces) || faces < 1) {
      throw new Error(`${number}d${faces} cannot be rolled`);
    }
    Object.assign(this, { number, faces, modifiers, options, results });
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** With a `fixed` face, for the least or greatest total, dice neither reroll nor explode. */
  _roll(fixed?: number): void {
    const add = () => this.results.push({ result: fixed ?? randomFace(this.faces), active: true });
    for (let count = 0; count < this.number; count++) add();
    for (const modifier of this.modifiers) {
      const live = this.results.filter(({ active }) => active);
      if (/^[kd]/.test(modifier)) this.#discard(live, modifier);
      else if (fixed !== undefined) continue;
      else if (modifier.startsWith("x")) this.#explode(matcher(modifier, this.faces), add);
      else {
        const matches = matcher(modifier, 1);
        for (const die of live.filter(({ result }) => matches(result))) {
          Object.assign(die, { active: false, rerolled: true });
          add();
        }
      }
    }
  }

  #discard(live: DieResult[], modifier: string): void {
    const count = Number(modifier.slice(2) || 1);
    const ranked = live.sort((a, b) => (modifier[1] === "h" ? b.result - a.result : a.result - b.result));
    const dropped = modifier.startsWith("k") ? ranked.slice(count) : ranked.slice(0, count);
    for (const die of dropped) Object.assign(die, { active: false, discarded: true });
  }

  #explode(matches: (result: number) => boolean, add: () => void): void {
    // The loop also visits the dice that it adds.
    for (const die of this.results) {
      if (!die.active || !matches(die.result)) continue;
      if (this.results.length > MOST_DICE) throw new Error(`${this.expression} explodes without end`);
      die.exploded = true;
      add();
    }
  }
}

strictInstances("Die", Die);

import { report } from "../../common/problems.ts";
import { strictInstances } from "../../common/strict.ts";
import { deepClone, escapeHTML, getProperty, type Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { withMode } from "../message-modes.ts";
import { Die, type DieData } from "./die.ts";
import { parseFormula, type Expression } from "./formula.ts";

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

/** All that survives of a roll in a message: not its `data`, nor any property added to it. */
export interface RollData {
  class: string;
  formula: string;
  options: Data;
  dice: DieData[];
  total?: number | undefined;
  evaluated: boolean;
}

const REFERENCE = /@([\w.-]*\w)/g;

const hasDice = (expression: Expression): boolean =>
  expression.kind === "dice" || (expression.kind === "call" && expression.operands.some(hasDice));

export class Roll {
  data: Data;
  options: Data;
  readonly formula: string;
  /** Filled by evaluation. */
  dice: Die[] = [];
  _evaluated = false;
  _total: number | undefined = undefined;
  readonly #expression: Expression;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.formula = Roll.replaceFormulaData(formula, data).trim();
    this.#expression = parseFormula(this.formula);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data): string {
    return formula.replace(REFERENCE, (reference, path: string) => {
      const value = getProperty(data, path);
      if (typeof value === "number" || typeof value === "string") return String(value);
      report("missing-path", `${reference} in "${formula}" has no value`);
      return "0";
    });
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula.replace(REFERENCE, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: RollData): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!rollClass) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls`);
    const dice = data.dice.map((die) => new Die(deepClone(die)));
    const roll = new rollClass(data.formula, {}, deepClone(data.options));
    return Object.assign(roll, { dice, _evaluated: data.evaluated, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    const data: RollData = JSON.parse(json);
    return this.fromData(data);
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return !hasDice(this.#expression);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    this.#claim();
    await Promise.resolve();
    this._total = this.#compute(this.#expression, options);
    return this;
  }

  async roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error(`"${this.formula}" has dice, so it cannot be evaluated synchronously`);
    }
    this.#claim();
    this._total = this.#compute(this.#expression, options);
    return this;
  }

  toJSON(): RollData {
    const { formula, options, total } = this;
    const dice = this.dice.map(({ number, faces, modifiers, options, results }) => ({
      number,
      faces,
      modifiers,
      options,
      results,
    }));
    return deepClone({ class: this.constructor.name, formula, options, dice, total, evaluated: this._evaluated });
  }

  async render({ flavor = "", isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const faces = ({ faces, results }: Die) =>
      results.map(({ result, active }) => `<li class="roll die d${faces}${active ? "" : " discarded"}">${result}</li>`);
    const parts = this.dice.map(
      (die) => `<section class="tooltip-part"><ol class="dice-rolls">${faces(die).join("")}</ol></section>`,
    );
    return `<div class="dice-roll" data-action="expandRoll">
      ${flavor && !isPrivate ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : ""}
      <div class="dice-result">
        <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
        <div class="dice-tooltip">${isPrivate ? "" : parts.join("")}</div>
        <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>
      </div>
    </div>`;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<Document | undefined> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    return CONFIG.ChatMessage.documentClass.create(message, withMode(options));
  }

  #claim(): void {
    if (this._evaluated) throw new Error(`The roll "${this.formula}" has been evaluated already`);
    this._evaluated = true;
  }

  #compute(expression: Expression, options: EvaluateOptions): number {
    if (expression.kind === "number") return expression.value;
    const value = (operand: Expression) => this.#compute(operand, options);
    if (expression.kind === "call") {
      const result = expression.operation(...expression.operands.map(value));
      if (!Number.isFinite(result)) throw new Error(`"${this.formula}" gives no number`);
      return result;
    }
    const { count, faces, modifiers, flavor } = expression;
    const die = new Die({
      number: value(count),
      faces: value(faces),
      modifiers,
      options: flavor ? { flavor } : {},
      results: [],
    });
    die._roll(options.maximize ? die.faces : options.minimize ? 1 : undefined);
    this.dice.push(die);
    return die.total;
  }
}

strictInstances("Roll", Roll);

import type { Rolled, Roller } from "../rules/action/request.ts";
import { textOf } from "../rules/core/amount.ts";
import { diceFrom } from "../rules/core/dice.ts";

/** For dice that need no card, such as a random character's. */
export const die = diceFrom(() => CONFIG.Dice.randomUniform());

/** Rolls the dice of one card, and keeps those that it shows. */
export class DiceTray {
  readonly rolls: Roll[];
  readonly keys: string[];
  readonly #quiet = new Map<string, Rolled>();
  readonly #blind: boolean;

  /** Give it a card's earlier rolls to have them shared with new targets. */
  constructor(blind: boolean, rolls: readonly Roll[] = [], keys: readonly string[] = []) {
    this.#blind = blind;
    this.rolls = [...rolls];
    this.keys = [...keys];
  }

  readonly roller: Roller = async (name, amount, quiet) => {
    const formula = textOf(amount);
    const key = `${name}:${formula}`;
    const index = this.keys.indexOf(key);
    const earlier = index < 0 ? this.#quiet.get(key) : { total: this.rolls[index]?.total ?? 0, index };
    if (earlier) return earlier;
    const roll = await new Roll(formula).evaluate({ allowInteractive: !quiet && !this.#blind });
    const rolled = { total: roll.total, index: quiet ? null : this.rolls.length };
    if (quiet) {
      this.#quiet.set(key, rolled);
    } else {
      this.rolls.push(roll);
      this.keys.push(key);
    }
    return rolled;
  };
}

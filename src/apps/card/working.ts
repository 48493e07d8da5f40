/** The arithmetic behind a result. */
import { bonusText, formulaText, listed, numeral, signed, t } from "../../i18n/text.ts";
import { known, total, type Term } from "../../rules/core/terms.ts";

export function d20Working(natural: number, terms: readonly Term[]): string {
  const die = t("card.d20", { natural });
  return terms.length > 0 ? `${listed([die, bonusText(terms)])} = ${numeral(natural + total(terms))}` : die;
}

export function diceWorking(roll: Roll | undefined): string {
  const dice = roll?.dice.map(
    (die) => `${die.number}d${die.faces} (${die.results.map(({ result }) => result).join(", ")})`,
  );
  return dice?.join(" + ") ?? "";
}

/** What a formula adds beyond its dice and the named terms, such as the 1 of 1d4+1. */
export function unexplained(roll: Roll | undefined, terms: readonly Term[] = []): string {
  if (!roll) return "";
  if (/[*/(]/.test(roll.formula)) return formulaText(roll.formula);
  const rest = (roll.total ?? 0) - roll.dice.reduce((all, die) => all + (die.total ?? 0), 0) - total(known(terms));
  return rest === 0 ? "" : signed(rest);
}

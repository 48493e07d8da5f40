/** Words for the large sums and numbers of strongholds and armies. */
import { asCoins } from "../rules/character/money.ts";
import type { Term } from "../rules/core/terms.ts";
import { dimensionsOf, designOf, type Work } from "../rules/warfare/works.ts";
import { purseText } from "./gear.ts";
import { labelOf, listed, numeral, t } from "./text.ts";

export const amountText = (value: number, digits = 2): string => numeral(Number(value.toFixed(digits)));

export const goldText = (gold: number): string => t("gear.sum", { count: amountText(gold), coin: t("gear.coin.gp") });

/** "−1,200 gp, 4 sp" */
export function moneyText(copper: number): string {
  const coins = asCoins(Math.abs(copper));
  const change = purseText({ ...coins, gp: 0 });
  return `${copper < 0 ? "−" : ""}${listed([coins.gp > 0 || !change ? goldText(coins.gp) : "", change])}`;
}

export const termsText = (terms: readonly Term[], words: (value: number) => string): string =>
  listed(terms.map(({ label, value }) => `${labelOf(label)} ${words(value)}`));

export const manyText = (count: number, name: string): string => t("realm.many", { count: amountText(count), name });

export const workName = ({ kind, name }: { kind: string; name: string }): string =>
  name || t(`stronghold.work.${designOf(kind) ? kind : "custom"}`);

export const sizeText = (work: Pick<Work, "kind" | "size">): string =>
  listed(dimensionsOf(work).map(({ name, feet }) => t(`stronghold.feet.${name}`, { feet: amountText(feet) })));

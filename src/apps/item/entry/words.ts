/** Small phrases that the entry and the editor share. */
import { listed, t } from "../../../i18n/text.ts";

export interface Figure {
  label: string;
  value: string;
}

/** Labelled figures, without those that have nothing to say. */
export const figures = (values: Record<string, string | number | null | undefined | false>): Figure[] =>
  Object.entries(values).flatMap(([key, value]) => (value ? [{ label: t(`entry.${key}`), value: String(value) }] : []));

export const namesOf = (prefix: string, values: readonly string[]): string =>
  listed(values.map((value) => t(`${prefix}.${value}`)));

export const PRICE_COINS = ["gp", "sp", "cp"] as const;

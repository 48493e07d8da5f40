import type { Lasting } from "../rules/action/card.ts";
import { counted, formulaText, t } from "./text.ts";

/** What comes when a delayed harm's time is up. */
export const onsetText = (onset: Lasting["onset"]): string =>
  onset ? t(onset.kills ? "harm.onset.death" : "harm.onset.damage", { amount: formulaText(onset.amount) }) : "";

export const drainText = (count: number | string, attribute: string | null): string =>
  attribute
    ? t("harm.drain.points", { count, attribute: t(`term.${attribute}`) })
    : counted("harm.drain.levels", count);

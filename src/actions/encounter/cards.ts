/** What the cards of an encounter share. They speak for nobody in particular. */
import { chosenVisibility, type Visibility } from "../../compat.ts";
import type { CardMessage } from "../../data/card.ts";
import { listed, t } from "../../i18n/text.ts";
import { rollTotal } from "../../rules/action/request.ts";
import { DiceTray } from "../dice.ts";
import { recordCard, type CardContent } from "../post.ts";

/** "Ghoul ×3, Ghast" */
export const namesOf = (named: readonly { name: string }[]): string =>
  listed(
    [...Map.groupBy(named, ({ name }) => name)].map(([name, { length }]) =>
      length > 1 ? t("encounter.several", { name, count: length }) : name,
    ),
  );

export class Notice {
  readonly #visibility: Visibility;
  readonly #tray: DiceTray;

  constructor(visibility: Visibility = chosenVisibility()) {
    this.#visibility = visibility;
    this.#tray = new DiceTray(visibility === "blind");
  }

  /** An unseen roll shows no dice, whose number would give a hidden side away. */
  roll(key: string, dice: string, unseen = false): Promise<number> {
    return rollTotal(this.#tray, key, dice, unseen);
  }

  post(card: Omit<CardContent, "rows"> & Partial<CardContent>): Promise<CardMessage> {
    const { lines = [], rows = [] } = card;
    const isAllSecret = rows.length === 0 && lines.every(({ secret }) => secret);
    const visibility = isAllSecret && this.#visibility === "public" ? "gm" : this.#visibility;
    return recordCard({ ...card, rows }, this.#tray, visibility, {
      speaker: { alias: t("encounter.title") },
      uuid: "",
    });
  }
}

import type { FixedModifier } from "../rules/core/modifiers.ts";
import { listed, numeral, signed, t } from "./text.ts";

export const WITHOUT_VALUE: readonly string[] = [
  "immune",
  "resist",
  "vulnerable",
  "autoSave",
  "noShield",
  "noDodge",
  "noGear",
  "offGuard",
  "defenceless",
];

const tagNames = (tags: readonly string[], joiner: string) =>
  tags.map((tag) => t(`tag.${tag}`).toLowerCase()).join(joiner);

/** "Saves +2 against fire", "MV ×2", "Immune against fear/charm" */
export function modifierText({ stat, mode, value, when, against }: FixedModifier): string {
  const adds = mode === "add" || mode === "orAttribute";
  const figure = WITHOUT_VALUE.includes(stat)
    ? ""
    : adds
      ? signed(value)
      : t(`modifier.${mode}`, { value: numeral(value) });
  return [
    t(`stat.${stat}`),
    figure,
    against.length > 0 ? t("modifier.against", { tags: tagNames(against, "/") }) : "",
    when.length > 0 ? `(${tagNames(when, t("punctuation.comma"))})` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

export const modifiersText = (modifiers: readonly FixedModifier[]): string => listed(modifiers.map(modifierText));

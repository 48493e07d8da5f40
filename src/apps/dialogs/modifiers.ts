/** The dialogs that Shift-click opens. */
import type { SaveOptions } from "../../actions/checks.ts";
import { chosenFigures, nameOf } from "../../actions/gather.ts";
import { planOf, type Plan, type UseOptions } from "../../actions/plan.ts";
import { Refusal } from "../../actions/refusal.ts";
import { weaponsFor } from "../../actions/weapons.ts";
import { VISIBILITIES, chosenVisibility, type Visibility } from "../../compat.ts";
import { t } from "../../i18n/text.ts";
import { strikesOf } from "../../rules/action/targeting.ts";
import { SAVE_SITUATIONS } from "../../rules/combat/saves.ts";
import { clamp, oneOf, recordOf, sum } from "../../rules/core/records.ts";
import type { Tag } from "../../rules/core/vocabulary.ts";
import { askForm, type Answers, type Field } from "./form.ts";

const LARGEST_MODIFIER = 100;
const SAVED_AGAINST = [...SAVE_SITUATIONS, "fire", "cold", "illusion"] as const;

const modifierField = (name: string): Field => ({
  name,
  label: t(`modifiers.${name}`),
  number: { value: 0, min: -LARGEST_MODIFIER, max: LARGEST_MODIFIER },
});

const modifierIn = (answers: Answers, name: string) => clamp(answers.whole(name), -LARGEST_MODIFIER, LARGEST_MODIFIER);

const visibilityField = (usual: Visibility): Field => ({
  name: "visibility",
  label: t("modifiers.visibility"),
  options: VISIBILITIES.map((value) => ({ value, label: t(`visibility.${value}`), selected: value === usual })),
});

const visibilityIn = (answers: Answers) => oneOf(VISIBILITIES, answers.text("visibility")) ?? "public";

/** `against` is null for a roll that is not a saving throw. */
export async function askAboutCheck(against: readonly Tag[] | null): Promise<SaveOptions | null> {
  const checks = SAVED_AGAINST.map((value) => ({
    value,
    label: t(`tag.${value}`),
    selected: !!against?.includes(value),
  }));
  const answers = await askForm(t("modifiers.title"), t("modifiers.roll"), [
    { ...modifierField("modifier"), label: t(against ? "modifiers.ownSave" : "modifiers.check") },
    ...(against ? [{ name: "against", label: t("modifiers.against"), checks }] : []),
    visibilityField(chosenVisibility()),
  ]);
  if (!answers) return null;
  return {
    modifier: modifierIn(answers, "modifier"),
    against: SAVED_AGAINST.filter((tag) => answers.all("against").includes(tag)),
    visibility: visibilityIn(answers),
  };
}

function weaponFields({ item, user, creature, action, wielded }: Plan): Field[] {
  if (!action.attack || !wielded || wielded.item === item) return [];
  const options = weaponsFor(user.actor, creature, action.attack).flatMap(({ id, name, system }) => {
    const throwable = action.attack?.snipe && system.kind === "melee" && system.bands.length > 0;
    const thrown = { value: `${id}:thrown`, label: t("card.titleMode", { name, mode: t("card.thrown") }) };
    return [{ value: id ?? "", label: name }, ...(throwable ? [thrown] : [])];
  });
  return [{ name: "weapon", label: t("modifiers.weapon"), options }];
}

function splitFields(strikes: number): Field[] {
  const figures = chosenFigures();
  if (strikes < 2 || figures.length < 2) return [];
  return figures.map((figure, place) => ({
    name: "split",
    label: t("modifiers.strikesAt", { name: nameOf(figure) }),
    number: { value: Math.ceil((strikes - place) / figures.length), min: 0, max: strikes },
  }));
}

export async function askAboutUse(item: Item.Implementation, given: UseOptions): Promise<UseOptions | null> {
  const plan = planOf(item, given);
  const some = (key: "attack" | "save" | "check") => plan.actions.some((action) => action[key]);
  const applies = { attack: some("attack"), damage: some("attack"), save: some("save"), check: some("check") };
  const kinds = ["attack", "damage", "save", "check"] as const;
  const strikes = sum(plan.actions.map((action) => strikesOf(action, plan.variables)));
  const answers = await askForm(item.name, t("modifiers.roll"), [
    ...kinds.filter((kind) => applies[kind]).map(modifierField),
    ...weaponFields(plan),
    ...splitFields(strikes),
    visibilityField(plan.action.check?.secret ? "blind" : chosenVisibility()),
  ]);
  if (!answers) return null;
  const split = answers.all("split").map((count) => clamp(Math.trunc(Number(count)) || 0, 0, strikes));
  if (split.length > 0 && sum(split) !== strikes) throw new Refusal("badSplit", { count: strikes });
  const [weapon, manner] = answers.text("weapon").split(":");
  return {
    ...given,
    ...(weapon ? { weapon, thrown: manner === "thrown" } : {}),
    split,
    adjustments: recordOf(kinds, (kind) => modifierIn(answers, kind)),
    visibility: visibilityIn(answers),
  };
}

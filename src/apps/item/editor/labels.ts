/** A field is labelled by `BOREAL.field.<scope>_<name>` or `.<name>`, and explained by the same under `fieldHint`. */
import { t } from "../../../i18n/text.ts";
import { keysOfPlace } from "./layout.ts";
import type { ChoiceShape, Place } from "./shape.ts";

const has = (key: string) => game.i18n.has(`BOREAL.${key}`);

/** Groups whose fields are named after a list of choices. */
const NAMED_AFTER: Partial<Record<string, string>> = { requirements: "attribute", saves: "tag", coins: "gear.coin" };

const keysUnder = (prefix: string, places: Place[]) =>
  places
    .flatMap(keysOfPlace)
    .toSorted((a, b) => Number(b.includes("_")) - Number(a.includes("_")))
    .map((key) => `${prefix}.${key}`);

/** A field without a label shows its key. */
export function labelFor(place: Place, variant = place): string {
  const prefix = NAMED_AFTER[place.scope];
  if (prefix) return t(`${prefix}.${place.name}`);
  return t(keysUnder("field", [variant, place]).find(has) ?? `field.${place.name}`);
}

export function hintFor(place: Place, variant = place): string {
  const key = keysUnder("fieldHint", [variant, place]).find(has);
  return key ? t(key) : "";
}

/** What the button that adds to a list says. */
export function addLabelFor(place: Place): string {
  return t(keysUnder("fieldAdd", [place]).find(has) ?? "editor.add");
}

const SHARED_CHOICES = [
  ..."tag stat school alignment per".split(" "),
  ..."outcome trigger recipient attack weaponKind gearKind armour shield ammunition property range duration wear"
    .split(" ")
    .map((set) => `choice.${set}`),
];

export interface Choice {
  value: string;
  label: string;
}

/** Choices are named under `BOREAL.choice.<field>`, or by the first shared list that has them all. */
export function choicesFor({ name, choices }: Pick<ChoiceShape, "name" | "choices">): Choice[] {
  if (choices.every((value) => /^\d/.test(value))) return choices.map((value) => ({ value, label: value }));
  const own = `choice.${name}`;
  const prefix = [own, ...SHARED_CHOICES].find((one) => choices.every((value) => has(`${one}.${value}`))) ?? own;
  const named = choices.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
  return prefix === "tag" ? named.toSorted((a, b) => a.label.localeCompare(b.label)) : named;
}

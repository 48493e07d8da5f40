import { BooleanField, HTMLField, NumberField, StringField, type DataField } from "../../common/fields.ts";
import { h, type Child } from "../dom.ts";
import { localize } from "../host.ts";

export interface OptionsConfig {
  selected?: unknown;
  blank?: string | undefined;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface InputConfig extends OptionsConfig {
  name?: string;
  id?: string;
  value?: unknown;
  choices?: object;
  options?: object;
  type?: string;
  elementType?: string;
  placeholder?: string;
  classes?: string;
  disabled?: boolean;
  readonly?: boolean;
  min?: number;
  max?: number;
  step?: number | string;
  toggled?: boolean;
  enriched?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  label?: string;
  hint?: string;
  rootId?: string;
  stacked?: boolean;
}

export function textOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  return `${Object(value)}`;
}

export function optionElements(choices: object, config: OptionsConfig): HTMLOptionElement[] {
  const { selected, blank, valueAttr, labelAttr = "label" } = config;
  const many = selected instanceof Set || Array.isArray(selected);
  const chosen = new Set((many ? [...selected] : [selected]).map(textOf));
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const isRecord = typeof choice === "object" && choice !== null;
    const own: unknown = isRecord ? Reflect.get(choice, valueAttr ?? "value") : undefined;
    const label = textOf(isRecord ? Reflect.get(choice, labelAttr) : choice);
    const value = textOf(valueAttr || Array.isArray(choices) ? (own ?? key) : key);
    return { value, label: config.localize ? localize(label) : label };
  });
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") {
    entries.unshift({ value: "", label: blank && config.localize ? localize(blank) : blank });
  }
  return entries.map(({ value, label }) => h("option", { value, selected: chosen.has(value) }, label));
}

function control(field: DataField, config: InputConfig): HTMLElement {
  const value = textOf(config.value);
  const numeric = field instanceof NumberField;
  const declared = typeof field.choices === "function" ? field.choices() : field.choices;
  const choices = config.options ?? config.choices ?? declared;
  if (choices) {
    const plain = Array.isArray(choices) && choices.every((choice) => typeof choice !== "object");
    const labelled = plain ? choices.map((choice: unknown) => ({ value: choice, label: choice })) : choices;
    const blank = config.blank ?? (field.options.blank || !field.required ? "" : undefined);
    const options = optionElements(labelled, { ...config, blank, selected: config.value });
    return h("select", { "data-dtype": numeric && "Number" }, ...options);
  }
  if (field instanceof BooleanField) {
    return h("input", { type: "checkbox", checked: Boolean(config.value) });
  }
  if (numeric) {
    const { min = field.options.min, max = field.options.max, step = field.options.step } = config;
    return h("input", { type: "number", value, min, max, step: step ?? (field.options.integer ? 1 : "any") });
  }
  if (field instanceof HTMLField) {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", value);
    editor.toggleAttribute("toggled", Boolean(config.toggled));
    editor.innerHTML = config.enriched ?? "";
    return editor;
  }
  if (config.elementType === "textarea") return h("textarea", {}, value);
  if (field instanceof StringField) return h("input", { type: "text", value });
  throw new Error(`The sandbox has no input for the field "${field.fieldPath}".`);
}

export function fieldInput(field: DataField | undefined, config: InputConfig): HTMLElement {
  if (!field) throw new Error("A form helper was given a field that does not exist.");
  const element = control(field, config);
  const { name = field.fieldPath, id, placeholder, classes, aria = {} } = config;
  const labels = Object.entries(aria).map(([key, value]) => [`aria-${key}`, value] as const);
  for (const [key, value] of [...Object.entries({ name, id, placeholder, class: classes }), ...labels]) {
    if (value) element.setAttribute(key, value);
  }
  element.toggleAttribute("disabled", Boolean(config.disabled));
  element.toggleAttribute("readonly", Boolean(config.readonly));
  Object.assign(element.dataset, config.dataset);
  return element;
}

export function formGroup(label: string, input: HTMLElement, hint?: Child): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: input.id || null }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function fieldGroup(field: DataField | undefined, config: InputConfig): HTMLElement {
  const { classes = "", ...inputConfig } = config;
  const input = fieldInput(field, inputConfig);
  // Without an id or a rootId the label is tied to nothing, as in Foundry.
  if (config.rootId) input.id ||= `${config.rootId}-${input.getAttribute("name")}`;
  const translate = (text = ""): string => (text && config.localize ? localize(text) : text);
  const label = translate(config.label ?? field?.label) || (field?.fieldPath ?? "");
  const group = formGroup(label, input, translate(config.hint ?? field?.hint));
  group.classList.add(...classes.split(" ").filter(Boolean));
  group.classList.toggle("stacked", Boolean(config.stacked));
  return group;
}

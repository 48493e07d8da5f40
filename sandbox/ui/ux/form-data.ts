import { ProseMirrorElement } from "./prose-mirror.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

const FIELD_CLASSES = [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement];
const isField = (element: Element): element is Field =>
  FIELD_CLASSES.some((fieldClass) => element instanceof fieldClass);

function cast(text: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return text.trim() === "" ? null : Number(text);
  if (dtype === "Boolean") return text === "" ? null : text === "true";
  if (dtype === "JSON") return JSON.parse(text);
  return text;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (!(field instanceof HTMLInputElement)) return cast(field.value, dtype);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : ""));
}

function valueOfGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** Every enabled, named field of a form, read-only ones too, with dotted names left flat. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of [...form.querySelectorAll("[name]")].filter(isField)) {
      if (!field.name || (!disabled && field.matches(":disabled"))) continue;
      if (!readonly && field.hasAttribute("readonly")) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.object[name] = valueOfGroup(fields);
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.object[image.getAttribute("data-edit") ?? ""] ??= image.getAttribute("src");
    }
    for (const [name, value] of Object.entries(this.object)) {
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
  }
}

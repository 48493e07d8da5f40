import type { FormDataExtended } from "../ux/form-data.ts";

export type Context = Record<string, unknown>;
export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  title: string;
  icon: string;
  resizable: boolean;
  controls: HeaderControl[];
  contentTag: string;
  contentClasses: string[];
}

export interface ApplicationOptions {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormConfig;
  [own: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
  renderContext?: string;
  renderData?: unknown;
  [own: string]: unknown;
}

export interface TabGroup {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function baseOptions(uniqueId: string): ApplicationOptions {
  return {
    id: "app-{id}",
    uniqueId,
    classes: ["application"],
    tag: "div",
    window: {
      title: "",
      icon: "",
      resizable: false,
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };
}

function isPlain(value: unknown): value is object {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}

/** Lays one set of options over another: objects merge, arrays concatenate, the rest replaces. */
export function layOptions(target: object, layer: object): void {
  for (const key of Object.keys(layer)) {
    const value: unknown = Reflect.get(layer, key);
    const below: unknown = Reflect.get(target, key);
    if (Array.isArray(value)) {
      Reflect.set(target, key, Array.isArray(below) ? below.concat(value) : value.slice());
    } else if (isPlain(value)) {
      const merged = isPlain(below) ? below : {};
      layOptions(merged, value);
      Reflect.set(target, key, merged);
    } else Reflect.set(target, key, value);
  }
}

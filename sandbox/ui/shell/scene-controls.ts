import { h } from "../dom.ts";
import { Hooks, localize } from "../host.ts";
import { iconButton } from "./widgets.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  toggle?: boolean;
  button?: boolean;
  active?: boolean;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

const element = h("nav", { id: "scene-controls", "aria-label": "Scene controls" });
let tools: Tool[] | undefined;

function collectTools(): Tool[] {
  const select = { name: "select", title: "Select tokens", icon: "fa-solid fa-arrow-pointer", order: 0, active: true };
  const record: Record<string, Tool> = { select };
  const controls = { tokens: { name: "tokens", tools: record } };
  Hooks.callAll("getSceneControlButtons", controls);
  return Object.values(controls.tokens.tools)
    .filter(({ visible }) => visible !== false)
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

function toolButton(tool: Tool): HTMLElement {
  const control = iconButton(localize(tool.title), tool.icon, (event) => {
    if (tool.toggle) control.ariaPressed = String((tool.active = !tool.active));
    return tool.onChange?.(event, tool.toggle ? tool.active === true : true);
  });
  control.dataset.tool = tool.name;
  if (!tool.button) control.ariaPressed = String(tool.active === true);
  return control;
}

export const sceneControls = {
  element,

  get rendered(): boolean {
    return !!tools;
  },

  /** The hook is asked for tools the first time, and again only on `reset`. */
  async render({ reset = false } = {}): Promise<void> {
    if (reset || !tools) tools = collectTools();
    element.replaceChildren(...tools.map(toolButton));
  },
};

import { h, isTyping } from "../dom.ts";
import { Hooks, Macro, droppedDocument, game } from "../host.ts";
import type { DragData } from "../ux/drag-drop.ts";
import { acceptDrops, iconButton, redrawOn, run, thumbnail } from "./widgets.ts";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

export const hotbar = { element: h("nav", { id: "hotbar", "aria-label": "Hotbar" }) };

const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot] ?? "");

async function drop(data: DragData, slot: number): Promise<void> {
  // The slot reaches the hook as a string, straight from the element's dataset.
  if (!Hooks.call("hotbarDrop", hotbar, data, String(slot))) return;
  const dropped = await droppedDocument(data);
  if (dropped instanceof Macro) await game.user.assignHotbarMacro(dropped, slot);
}

function slotButton(key: string, index: number): HTMLElement {
  const slot = index + 1;
  const macro = macroIn(slot);
  const face = h("span", {}, thumbnail(macro?.img), h("span", { class: "key" }, key));
  const element = iconButton(macro?.name ?? `Empty slot ${key}`, face, () => macro?.execute());
  element.dataset.slot = String(slot);
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (macro) run(() => game.user.assignHotbarMacro(null, slot));
  });
  acceptDrops(element, (data) => drop(data, slot));
  return element;
}

export function buildHotbar(): HTMLElement {
  const help = h(
    "p",
    { class: "hint" },
    "Tokens: click to select, drag to move, double-click for the sheet, right-click for more. Point at one and press T to target it.",
  );
  redrawOn(["User", "Macro"], () => hotbar.element.replaceChildren(...KEYS.map(slotButton), help));
  document.addEventListener("keydown", (event) => {
    if (!KEYS.includes(event.key) || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    run(() => macroIn(KEYS.indexOf(event.key) + 1)?.execute());
  });
  return hotbar.element;
}

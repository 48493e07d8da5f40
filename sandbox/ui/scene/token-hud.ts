import { closestTo, h } from "../dom.ts";
import { CONFIG, game, localize, type Actor } from "../host.ts";
import { notifications } from "../shell/notifications.ts";
import { button, iconButton, run } from "../shell/widgets.ts";
import type { Token } from "./canvas.ts";

/** Returns whether there was a HUD to close. */
export function closeTokenHud(): boolean {
  const hud = document.getElementById("token-hud");
  hud?.remove();
  return hud !== null;
}

/** "7" sets the value, "+2" and "-2" change it, and "=-2" sets a negative one. */
function barInput(token: Token, actor: Actor): HTMLElement | null {
  const bar = token.document.getBarAttribute("bar1");
  if (!bar) return null;
  const input = h("input", { type: "text", name: "bar1", value: bar.value, "aria-label": "Bar value" });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    if (!/^=?[+-]?\d+$/.test(text)) return notifications.warn("Type a whole number, such as 7, +2 or -2.");
    run(async () => {
      await actor.modifyTokenAttribute(
        bar.attribute,
        Number(text.replace("=", "")),
        /^[+-]/.test(text),
        bar.type === "bar",
      );
      input.value = String(token.document.getBarAttribute("bar1")?.value);
    });
  });
  return input;
}

function statusButtons(actor: Actor): HTMLElement {
  const buttons = CONFIG.statusEffects.map(({ id, name, img }) => {
    const control = iconButton(localize(name), h("img", { src: img, alt: "" }), async () => {
      await actor.toggleStatusEffect(id);
      control.ariaPressed = String(actor.statuses.has(id));
    });
    control.ariaPressed = String(actor.statuses.has(id));
    control.dataset.statusId = id;
    return control;
  });
  return h("div", { class: "status-effects" }, ...buttons);
}

export function openTokenHud(token: Token, beside: HTMLElement): void {
  closeTokenHud();
  const { actor, document: source } = token;
  const toggleHidden = async (): Promise<void> => {
    await source.update({ hidden: !source.hidden });
    closeTokenHud();
  };
  const hud = h(
    "section",
    { id: "token-hud", "aria-label": `${token.name}: controls` },
    h(
      "div",
      { class: "button-row" },
      actor && barInput(token, actor),
      game.user.isGM && button("", toggleHidden, source.hidden ? "Reveal" : "Hide"),
    ),
    actor && statusButtons(actor),
  );
  document.body.append(hud);
  const { right, top } = beside.getBoundingClientRect();
  Object.assign(hud.style, { left: `${right + 4}px`, top: `${Math.min(top, innerHeight - hud.offsetHeight)}px` });
  hud.querySelector("input")?.select();
}

export function installTokenHud(): void {
  document.addEventListener("click", (event) => {
    if (!closestTo(event, "#token-hud")) closeTokenHud();
  });
}

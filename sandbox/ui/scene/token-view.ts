import { GENERATION_CONSTANTS, SHARED_CONSTANTS } from "../../common/constants.ts";
import { h, present, type Child } from "../dom.ts";
import type { ActiveEffect, Scene } from "../host.ts";
import { thumbnail } from "../shell/widgets.ts";
import type { Token } from "./canvas.ts";

const MODES = SHARED_CONSTANTS.TOKEN_DISPLAY_MODES;

/** Leaves out altogether what this user may never see, and marks what shows only on hover. */
function displayed(token: Token, mode: number, element: HTMLElement | null): Child {
  const allowed = {
    [MODES.CONTROL]: token.controlled,
    [MODES.OWNER_HOVER]: token.isOwner,
    [MODES.HOVER]: true,
    [MODES.OWNER]: token.isOwner,
    [MODES.ALWAYS]: true,
  };
  element?.classList.toggle("on-hover", mode === MODES.HOVER || mode === MODES.OWNER_HOVER);
  return allowed[mode] && element;
}

function bar(token: Token): HTMLElement | null {
  const data = token.document.getBarAttribute("bar1");
  if (data?.type !== "bar") return null;
  const fraction = data.max ? Math.min(Math.max(data.value / data.max, 0), 1) : 0;
  return h("span", { class: "token-bar", style: `--fraction: ${fraction}` });
}

function showsIcon({ isTemporary, statuses, _source: { showIcon } }: ActiveEffect): boolean {
  const { ALWAYS, NEVER } = GENERATION_CONSTANTS[14].ACTIVE_EFFECT_SHOW_ICON;
  return showIcon === ALWAYS || (showIcon !== NEVER && (isTemporary || statuses.size > 0));
}

function effects({ actor }: Token): HTMLElement {
  const icons = (actor?.appliedEffects ?? [])
    .filter(showsIcon)
    .map(({ img, name }) => img && h("img", { src: img, alt: name }));
  return h("span", { class: "token-effects" }, ...icons);
}

/** Brings a token's element up to date, keeping the element itself so that hover and focus survive. */
export function drawToken(element: HTMLElement, token: Token, { grid }: Scene): void {
  const { x, y, width, height, hidden, light, texture, displayName, displayBars } = token.document;
  const name = displayed(token, displayName, h("span", { class: "token-name" }, token.name));
  const reach = Math.max(light.dim, light.bright) / grid.distance;
  element.style.cssText = `--x: ${x / grid.size}; --y: ${y / grid.size}; --width: ${width}; --height: ${height}`;
  element.ariaLabel = name || token.isOwner ? token.name : "Token";
  element.ariaPressed = String(token.controlled);
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("hidden-token", hidden);
  const layers = [
    reach > 0 && h("span", { class: "token-light", style: `--radius: ${reach + width / 2}` }),
    thumbnail(texture.src, "token-image"),
    effects(token),
    displayed(token, displayBars, bar(token)),
    name,
  ];
  element.replaceChildren(...present(layers));
}

import { closestTo, h } from "../dom.ts";
import { game, localize } from "../host.ts";

const DELAY_MS = 400;
const GAP = 6;
const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

const tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
let owner: HTMLElement | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function show(source: HTMLElement): void {
  if (!source.isConnected) return;
  const { tooltip: key = "", tooltipText, tooltipHtml, tooltipClass = "" } = source.dataset;
  // Only data-tooltip-text is safe for what users type: the other two are parsed as HTML.
  if (tooltipHtml) tooltip.innerHTML = tooltipHtml;
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (key) tooltip.innerHTML = game.i18n.has(key) ? localize(key) : key;
  else tooltip.textContent = source.ariaLabel;
  if (!tooltip.hasChildNodes()) return;
  tooltip.className = tooltipClass;
  tooltip.showPopover();

  const box = source.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP);
  const fitsBelow = box.bottom + GAP + height < innerHeight;
  tooltip.style.left = `${Math.max(GAP, left)}px`;
  tooltip.style.top = `${fitsBelow ? box.bottom + GAP : box.top - GAP - height}px`;
}

function follow(source: HTMLElement | null): void {
  if (source === owner) return;
  owner = source;
  clearTimeout(timer);
  tooltip.hidePopover();
  if (source) timer = setTimeout(() => show(source), DELAY_MS);
}

export function installTooltips(): void {
  document.body.append(tooltip);
  document.addEventListener("pointerover", (event) => follow(closestTo(event, SOURCES)));
  document.addEventListener("pointerdown", () => follow(null));
}

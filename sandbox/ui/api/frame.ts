import { unimplemented } from "../../common/strict.ts";
import { followPointer, h, icon } from "../dom.ts";
import { localize } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";
import { freeSpot } from "./placement.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  close: HTMLButtonElement;
  content: HTMLElement;
}

function headerButton({ action, label, icon: classes }: HeaderControl): HTMLButtonElement {
  const attributes = { type: "button", class: "header-control", "data-action": action };
  const name = { "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...attributes, ...name }, classes ? icon(classes) : label);
}

/** Fills a window with its title bar, its content area and, if it has one, its resize handle. */
export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const options = app.options.window;
  if (Reflect.get(options, "frame") === false) unimplemented("applications without a frame");
  const title = h("h1", { class: "window-title" });
  const close = headerButton({ action: "close", label: "Close window", icon: "fa-solid fa-xmark" });
  const controls = app
    ._getHeaderControls()
    .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible))
    .map((control) => headerButton({ ...control, label: localize(control.label) }));
  const emblem = options.icon && icon(`window-icon ${options.icon}`);
  const header = h("header", { class: "window-header", role: "none" }, emblem, title, ...controls, close);
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  element.append(header, content);

  header.addEventListener("pointerdown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) return;
    const { left, top } = element.getBoundingClientRect();
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", () => element.classList.toggle("minimized"));
  if (options.resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    handle.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      const { width, height } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    });
  }
  return { header, title, close, content };
}

/** Sizes and places a window, keeping it on the screen, and returns where it ended up. */
export function place(element: HTMLElement, wanted: Position): Position {
  for (const side of ["width", "height"] as const) {
    const size = wanted[side];
    element.style[side] = typeof size === "number" ? `${size}px` : "";
  }
  const spot = wanted.left === undefined || wanted.top === undefined ? freeSpot(element) : null;
  const within = (value: number, room: number): number => Math.max(0, Math.min(value, room));
  const left = within(wanted.left ?? spot?.left ?? 0, innerWidth - element.offsetWidth);
  const top = within(wanted.top ?? spot?.top ?? 0, innerHeight - element.offsetHeight);
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    maxHeight: `calc(100vh - ${top}px)`,
  });
  return { ...wanted, left, top };
}

import { trackGesture } from "../activity.ts";
import { messageOf, reportError } from "../../common/problems.ts";
import { h, icon, type Child } from "../dom.ts";
import { Hooks } from "../host.ts";
import { getDragEventData, type DragData } from "../ux/drag-drop.ts";
import { notifications } from "./notifications.ts";

/** Runs what a gesture asked for. A failure is shown to the user, and fails any test. */
export function run(work: () => unknown): void {
  const attempt = async (): Promise<void> => {
    try {
      await work();
    } catch (error) {
      notifications.error(messageOf(error));
      reportError("The interface", error);
    }
  };
  trackGesture(attempt());
}

type Click = (event: MouseEvent) => unknown;

export function button(classes: string, onClick: Click, ...children: Child[]): HTMLButtonElement {
  const element = h("button", { type: "button", class: classes || null }, ...children);
  element.addEventListener("click", (event) => run(() => onClick(event)));
  return element;
}

/** A square button that shows only a picture, and has its name as a tooltip. */
export function iconButton(name: string, picture: string | Node, onClick: Click): HTMLButtonElement {
  const element = button("icon", onClick, typeof picture === "string" ? icon(picture) : picture);
  element.ariaLabel = element.dataset.tooltipText = name;
  return element;
}

export function thumbnail(src: string | null | undefined, classes?: string): Child {
  return src && h("img", { loading: "lazy", src, alt: "", class: classes, draggable: "false" });
}

export function acceptDrops(zone: HTMLElement, onDrop: (data: DragData, event: DragEvent) => unknown): void {
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    run(() => onDrop(getDragEventData(event), event));
  });
}

/** Draws now, and again once after each burst of writes to the named kinds of document, or to their `shown` keys. */
export function redrawOn(documentNames: string[], draw: () => unknown, shown?: string[]): () => void {
  let waiting = false;
  const request = (): void => {
    if (waiting) return;
    waiting = true;
    run(async () => {
      await Promise.resolve();
      waiting = false;
      return draw();
    });
  };
  for (const name of documentNames) {
    for (const verb of ["create", "delete"]) Hooks.on(`${verb}${name}`, request);
    Hooks.on(`update${name}`, (_document: unknown, changes: object) => {
      if (shown?.some((key) => key in changes) ?? true) request();
    });
  }
  request();
  return request;
}

export function panel(id: string, ...children: Child[]): HTMLElement {
  return h("section", { id, class: "sidebar-tab", role: "tabpanel" }, ...children);
}

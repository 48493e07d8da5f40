export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. String children become text, so what users type is never parsed. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** The nearest match at or above the target of an event. */
export function closestTo(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function isTyping(event: Event): boolean {
  return closestTo(event, "input, textarea, select, [contenteditable]") !== null;
}

/** Reports how far the pointer has travelled since it was pressed, until it is released. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: () => void,
): void {
  const gesture = new AbortController();
  const options = { signal: gesture.signal };
  const move = (event: PointerEvent): void => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const release = (): void => {
    gesture.abort();
    onRelease?.();
  };
  window.addEventListener("pointermove", move, options);
  window.addEventListener("pointerup", release, options);
  window.addEventListener("pointercancel", release, options);
}

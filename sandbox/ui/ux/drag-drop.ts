import { trackGesture } from "../activity.ts";
import { asData } from "../../common/utils.ts";

type Phase = "dragstart" | "dragover" | "dragenter" | "dragleave" | "dragend" | "drop";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<Phase, (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<Phase, (event: DragEvent) => unknown>>;
}

export interface DragData {
  type?: string;
  uuid?: string;
  [own: string]: unknown;
}

export function getDragEventData(event: DragEvent): DragData {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  /** Binding again replaces the handlers, so it is safe on every render. */
  bind(root: HTMLElement): this {
    const { dragSelector = null, dropSelector = null, permissions } = this.#config;
    const canDrag = permissions?.dragstart?.(dragSelector) ?? true;
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = canDrag;
      this.#listen(source, ["dragstart", "dragend"], canDrag);
    }
    const canDrop = permissions?.drop?.(dropSelector) ?? true;
    const isZone = !dropSelector || root.matches(dropSelector);
    for (const zone of isZone ? [root] : root.querySelectorAll<HTMLElement>(dropSelector)) {
      this.#listen(zone, ["dragover", "dragenter", "dragleave", "drop"], canDrop);
    }
    return this;
  }

  #listen(element: HTMLElement, phases: Phase[], allowed: boolean): void {
    for (const phase of phases) {
      element[`on${phase}`] = allowed ? (event) => this.#handle(phase, event) : null;
    }
  }

  #handle(phase: Phase, event: DragEvent): void {
    if (phase === "dragover" || phase === "drop") event.preventDefault();
    trackGesture(this.#config.callbacks?.[phase]?.(event));
    if (phase === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
  }
}

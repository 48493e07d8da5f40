import type { ActiveEffect, Document } from "../host.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";

export interface DropSheet extends DocumentSheetV2 {
  _canDragStart(selector: string | null): boolean;
  _canDragDrop(selector: string | null): boolean;
  _onDragStart(event: DragEvent): unknown;
  _onDragOver(event: DragEvent): unknown;
  _onDrop(event: DragEvent): unknown;
}

export function bindDragDrop(sheet: DropSheet): void {
  if (!sheet.element) return;
  new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => sheet._canDragStart(selector),
      drop: (selector) => sheet._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

export async function copyEffect(effect: ActiveEffect, parent: Document): Promise<unknown> {
  if (!parent.isOwner || effect.parent === parent) return null;
  const [copy = null] = await parent.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
  return copy;
}

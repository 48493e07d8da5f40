import type { Context, RenderOptions } from "../api/options.ts";
import { ActiveEffect, Actor, Item, droppedDocument, type Document } from "../host.ts";
import { getDragEventData, setDragEventData } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { bindDragDrop, copyEffect } from "./drop-sheet.ts";

/** The item sheet of generation 13, which knows nothing of dragging. */
export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    if (this.document instanceof Item) return this.document;
    throw new Error(`${this.constructor.name} is a sheet for items.`);
  }
  get actor(): Actor | null {
    return this.item.parent instanceof Actor ? this.item.parent : null;
  }
}

/** The item sheet of generation 14. */
export class ItemSheetWithDrops extends ItemSheetV2 {
  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}

  async _onDragStart(event: DragEvent): Promise<void> {
    if (!(event.currentTarget instanceof HTMLElement)) return;
    const effect = this.item.effects.get(event.currentTarget.dataset.effectId ?? "");
    if (effect) setDragEventData(event, effect.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const dropped = await droppedDocument(getDragEventData(event));
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped instanceof ActiveEffect ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    return copyEffect(effect, this.item);
  }
}

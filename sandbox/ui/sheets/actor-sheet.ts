import type { Context, RenderOptions } from "../api/options.ts";
import { closestTo } from "../dom.ts";
import { ActiveEffect, Actor, Hooks, Item, droppedDocument, importable } from "../host.ts";
import type { Document, TokenDocument } from "../host.ts";
import { getDragEventData, setDragEventData } from "../ux/drag-drop.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { bindDragDrop, copyEffect } from "./drop-sheet.ts";
import { sortUpdates } from "./sorting.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    if (this.document instanceof Actor) return this.document;
    throw new Error(`${this.constructor.name} is a sheet for actors.`);
  }
  get token(): TokenDocument | null {
    return this.actor.token;
  }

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
    if (!(event.currentTarget instanceof HTMLElement) || closestTo(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragEventData(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const dropped = await droppedDocument(data);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    if (dropped instanceof Actor) return this._onDropActor(event, dropped);
    if (dropped instanceof ActiveEffect) return this._onDropActiveEffect(event, dropped);
    return null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    return copyEffect(effect, this.actor);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item)).length ? item : null;
    const [copy = null] = await this.actor.createEmbeddedDocuments("Item", [importable(item)]);
    return copy;
  }

  /** The list is the row under the pointer and its siblings in the DOM. */
  async _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> {
    const itemOf = (row: Element | null): Item | undefined =>
      this.actor.items.get(row?.getAttribute("data-item-id") ?? "");
    const row = closestTo(event, "[data-item-id]");
    const target = itemOf(row);
    if (!target || target === item) return [];
    const siblings = [...(row?.parentElement?.children ?? [])].flatMap((other) => itemOf(other) ?? []);
    return this.actor.updateEmbeddedDocuments("Item", sortUpdates(siblings, item, target));
  }
}

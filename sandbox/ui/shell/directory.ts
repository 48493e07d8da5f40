import { OWNERSHIP } from "../../common/constants.ts";
import { asText } from "../../common/utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h, icon } from "../dom.ts";
import { CONFIG, Hooks, droppedDocument, game, importToWorld, openSheet } from "../host.ts";
import type { Actor, Item } from "../host.ts";
import type { DragData } from "../ux/drag-drop.ts";
import { EntryList, type Entry } from "./entry-list.ts";
import { acceptDrops, button, iconButton, panel, redrawOn } from "./widgets.ts";

/** The world's actors or items, as far as the user may see them. */
export class Directory {
  readonly element: HTMLElement;
  readonly documentName: "Actor" | "Item";
  readonly render: () => void;
  #list: EntryList;

  constructor(documentName: "Actor" | "Item") {
    this.documentName = documentName;
    this.#list = new EntryList(documentName);
    const label = `Create ${documentName.toLowerCase()}`;
    const create = button(
      "create-entry",
      () => CONFIG[documentName].documentClass.createDialog(),
      icon("fa-solid fa-plus"),
      label,
    );
    this.element = panel(
      `${documentName.toLowerCase()}s`,
      h("h2", {}, `${documentName}s`),
      h("header", { class: "directory-header" }, this.#list.search, this.#mayCreate && create),
      this.#list.element,
      h("footer", { class: "directory-footer" }),
    );
    acceptDrops(this.element, (data) => this.#import(data));
    this.render = redrawOn([documentName, "Folder"], () => this.#draw(), [
      "name",
      "img",
      "folder",
      "sort",
      "ownership",
    ]);
  }

  get #mayCreate(): boolean {
    return game.user.hasPermission(`${this.documentName.toUpperCase()}_CREATE`);
  }

  #draw(): void {
    const all: (Actor | Item)[] = this.documentName === "Actor" ? game.actors.contents : game.items.contents;
    const visible = all.filter((document) => document.testUserPermission(game.user, OWNERSHIP.LIMITED));
    const folders = game.folders.contents.map(({ id, name, _source }) => ({
      id: id ?? "",
      name,
      folder: asText(_source.folder),
    }));
    this.#list.show(visible.map(entryFor), folders);
    Hooks.callAll(`render${this.documentName}Directory`, this, this.element, {}, {});
  }

  async #import(data: DragData): Promise<void> {
    if (data.type !== this.documentName || !this.#mayCreate) return;
    const dropped = await droppedDocument(data);
    if (dropped?.pack || dropped?.parent) await importToWorld(dropped);
  }
}

function entryFor(document: Actor | Item): Entry {
  const { id, uuid, name, img } = document;
  const remove = async (): Promise<void> => {
    const content = h("div", {}, h("p", {}, `Delete ${name} for good?`));
    if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
  };
  return {
    id: id ?? "",
    uuid,
    name,
    img,
    folder: asText(document._source.folder),
    open: () => openSheet(document),
    control: game.user.isGM && iconButton(`Delete ${name}`, "fa-solid fa-trash", remove),
  };
}

import { asText } from "../../common/utils.ts";
import { ApplicationV2, instances } from "../api/application.ts";
import { h, icon } from "../dom.ts";
import { Hooks, game, openSheet, type CompendiumCollection } from "../host.ts";
import { EntryList } from "./entry-list.ts";
import { button, panel } from "./widgets.ts";

const windowId = (pack: CompendiumCollection): string => `compendium-${pack.collection.replace(".", "_")}`;

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    classes: ["pack-window"],
    position: { width: 280, height: 420 },
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
  };

  #pack: CompendiumCollection;
  #list: EntryList;

  constructor(pack: CompendiumCollection) {
    super({ id: windowId(pack) });
    this.#pack = pack;
    this.#list = new EntryList(pack.documentName);
  }

  override get title(): string {
    return this.#pack.title;
  }

  override async _renderHTML(): Promise<void> {
    const pack = this.#pack;
    const entries = (await pack.getIndex()).contents.map((entry) => ({
      id: asText(entry._id),
      uuid: asText(entry.uuid),
      name: asText(entry.name),
      img: asText(entry.img),
      folder: asText(entry.folder),
      open: async () => openSheet(await pack.getDocument(asText(entry._id))),
    }));
    const folders = pack.folders.contents.map(({ id, name, _source }) => ({
      id: id ?? "",
      name,
      folder: asText(_source.folder),
    }));
    this.#list.show(entries, folders);
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.replaceChildren(this.#list.search, this.#list.element);
  }
}

function packRow(pack: CompendiumCollection): HTMLElement {
  const open = (): unknown => (instances.get(windowId(pack)) ?? new Compendium(pack)).render({ force: true });
  return h(
    "li",
    { class: "directory-item compendium", "data-pack": pack.collection },
    icon("fa-solid fa-book"),
    button("entry-name", open, pack.title),
    h("span", { class: "hint" }, pack.documentName),
  );
}

export function buildCompendiumDirectory(): HTMLElement {
  const element = panel(
    "compendium",
    h("h2", {}, "Compendiums"),
    h("ul", { class: "directory-list" }, ...game.packs.filter((pack) => pack.visible).map(packRow)),
    h("footer", { class: "directory-footer" }),
  );
  Hooks.callAll("renderCompendiumDirectory", { element }, element, {}, {});
  return element;
}

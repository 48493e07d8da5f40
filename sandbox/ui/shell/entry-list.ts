import { h, type Child } from "../dom.ts";
import { setDragEventData } from "../ux/drag-drop.ts";
import { button, thumbnail } from "./widgets.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img: string;
  folder: string;
  open(): unknown;
  control?: Child;
}

export interface FolderEntry {
  id: string;
  name: string;
  folder: string;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** A searchable tree of folders and draggable documents, for directories and packs alike. */
export class EntryList {
  readonly search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
  readonly element = h("ul", { class: "directory-list" });

  #documentName: string;
  #entries: Entry[] = [];
  #folders: FolderEntry[] = [];

  constructor(documentName: string) {
    this.#documentName = documentName;
    this.search.addEventListener("input", () => this.#draw());
  }

  show(entries: Entry[], folders: FolderEntry[]): void {
    const known = new Set(folders.map(({ id }) => id));
    const placed = entries.map((entry) => (known.has(entry.folder) ? entry : { ...entry, folder: "" }));
    this.#entries = placed.toSorted(byName);
    this.#folders = folders.toSorted(byName);
    this.#draw();
  }

  #draw(): void {
    const query = this.search.value.trim().toLowerCase();
    const rows = this.#rows(
      "",
      this.#entries.filter(({ name }) => name.toLowerCase().includes(query)),
    );
    const empty = h("li", { class: "hint" }, query ? "Nothing matches." : "Nothing here yet.");
    this.element.replaceChildren(...(rows.length ? rows : [empty]));
  }

  #rows(parent: string, entries: Entry[]): HTMLElement[] {
    const folders = this.#folders.filter(({ folder }) => folder === parent);
    const branches = folders.flatMap(({ id, name }) => {
      const rows = this.#rows(id, entries);
      const list = h("ul", { class: "directory-list" }, ...rows);
      const branch = h("details", { open: true }, h("summary", {}, name), list);
      return rows.length ? [h("li", { class: "folder", "data-folder-id": id }, branch)] : [];
    });
    const leaves = entries.filter(({ folder }) => folder === parent);
    return [...branches, ...leaves.map((entry) => this.#row(entry))];
  }

  #row(entry: Entry): HTMLElement {
    const { id, uuid, name, img, control } = entry;
    const row = h(
      "li",
      { class: "directory-item entry", "data-entry-id": id, draggable: "true" },
      thumbnail(img),
      button("entry-name", () => entry.open(), name),
      control,
    );
    row.addEventListener("dragstart", (event) => {
      setDragEventData(event, { type: this.#documentName, uuid });
    });
    return row;
  }
}

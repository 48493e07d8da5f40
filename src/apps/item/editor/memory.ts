import { keyOf, pathOf, type Path } from "./shape.ts";

export interface Fault {
  typed: string;
  reason: string;
}

/** What the editor shows that is not in the document, by the key of each field's path. */
export class Memory {
  readonly open = new Map<string, boolean>();
  /** Seldom-used fields that have been asked for. */
  readonly revealed = new Map<string, boolean>();
  readonly faults = new Map<string, Fault>();

  /** Follows a list's entries to their new places; an index of null has been removed. */
  reorder(list: Path, moved: (index: number) => number | null): void {
    this.#rekey(list, (path) => {
      const index = path[list.length];
      if (typeof index !== "number") return path;
      const to = moved(index);
      return to === null ? null : path.with(list.length, to);
    });
  }

  forget(part: Path): void {
    this.#rekey(part, () => null);
  }

  #rekey(under: Path, renamed: (path: Path) => Path | null): void {
    const maps: Map<string, unknown>[] = [this.open, this.revealed, this.faults];
    for (const map of maps) {
      const inside = [...map].filter(([key]) => `${key}.`.startsWith(`${keyOf(under)}.`));
      for (const [key] of inside) map.delete(key);
      for (const [key, value] of inside) {
        const path = renamed(pathOf(key));
        if (path) map.set(keyOf(path), value);
      }
    }
  }
}

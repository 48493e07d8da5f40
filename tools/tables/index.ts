import { Place, type Fault } from "../packs/faults.ts";
import type { Packs } from "../packs/links.ts";
import { shelvesOf } from "./catalogue.ts";

/** Adds the engine's tables to the `tables` pack as if each were a file, so that they are checked and linked alike. */
export function addEngineTables(packs: Packs, faults: Fault[]): void {
  const pack = packs.get("tables");
  if (!pack) return;
  for (const [index, { slug: shelf, name, icon, tables }] of shelvesOf(packs).entries()) {
    const directory = `packs/tables/${shelf}`;
    pack.folders.set(directory, { slug: shelf, place: new Place(faults, directory), data: { name, sort: index + 1 } });
    for (const { slug, ...table } of tables) {
      const place = new Place(faults, `${directory}/${slug} (from catalogue.ts)`);
      if (pack.documents.has(slug)) place.fault("duplicate slug and id");
      pack.documents.set(slug, { slug, place, data: { icon, ...table } });
    }
  }
}

/** Every table of the `tables` pack that is made from the engine's data. A new one is one line here. */
import { reactionTo } from "../../src/rules/encounter/meeting.ts";
import type { Packs } from "../packs/links.ts";
import { wanderingTables } from "./from-packs.ts";
import { rolled, say, type Table } from "./make.ts";

/** A folder of the pack. */
export interface Shelf {
  slug: string;
  name: string;
  icon: string;
  tables: Table[];
}

const encounters = (): Table[] => [
  rolled("reaction", "Reaction", "2d6", (total) => say(`encounter.reaction.${reactionTo(total)}`)),
];

export const shelvesOf = (packs: Packs): Shelf[] => [
  { slug: "wandering", name: "Wandering Monsters", icon: "footprint", tables: wanderingTables(packs) },
  { slug: "encounters", name: "Encounters", icon: "crossed-swords", tables: encounters() },
];

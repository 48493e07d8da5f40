/** Tables that come from other packs' sources. */
import { DEPTHS, wanderingTable, type Haunt, type Wanderer } from "../../src/rules/campaign/wandering.ts";
import { TERRAINS } from "../../src/rules/core/terrains.ts";
import { isRecord } from "../files.ts";
import type { Packs } from "../packs/links.ts";
import { escapeHtml } from "../packs/html.ts";
import { say, type Table } from "./make.ts";

/** As written, so without defaults. A faulty source is reported when its own pack is built. */
function entriesOf(packs: Packs, pack: string) {
  return [...(packs.get(pack)?.documents.values() ?? [])].flatMap(({ slug, data }) =>
    isRecord(data) && isRecord(data.system) ? [{ slug, name: String(data.name), system: data.system }] : [],
  );
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const textOr = (value: unknown, usual: string): string => (typeof value === "string" ? value : usual);

export function wanderingTables(packs: Packs): Table[] {
  const creatures = entriesOf(packs, "bestiary").map(({ slug, system }): Wanderer => ({
    slug,
    hd: textOr(system.hd, "1"),
    terrains: listOf(system.terrains).map(String),
    encountered: textOr(system.encountered, "1"),
    wanders: system.wanders !== false,
  }));
  const table = (slug: string, name: string, haunt: Haunt): Table => {
    const results = wanderingTable(creatures, haunt).map(({ creature, upTo }) => ({
      upTo,
      link: `bestiary/${creature.slug}`,
      text: `HD ${creature.hd}; number appearing ${creature.encountered}`,
    }));
    const description = "<p>Boreal’s own table, drawn from its bestiary.</p>";
    return { slug: `wandering-${slug}`, name, description, formula: `1d${results.at(-1)?.upTo}`, results };
  };
  const level = (depth: number) => `Dungeon Level ${depth}${depth === DEPTHS.length ? " and Below" : ""}`;
  return [
    ...DEPTHS.map((_band, index) => table(`depth-${index + 1}`, level(index + 1), { depth: index + 1 })),
    ...TERRAINS.filter((terrain) => terrain !== "dungeon").map((terrain) =>
      table(terrain, say(`terrain.${terrain}`), { terrain }),
    ),
  ];
}

/** Two results are a yes or a no, which needs no table. */
const FEWEST_RESULTS = 3;

function tableIn(action: unknown) {
  if (!isRecord(action) || !isRecord(action.table)) return [];
  const results = listOf(action.table.results)
    .filter(isRecord)
    .map(({ upTo, text }) => ({ upTo: Number(upTo), text: escapeHtml(String(text)) }));
  const table = { formula: String(action.table.dice), results };
  return results.length < FEWEST_RESULTS ? [] : [{ mode: textOr(action.name, ""), table }];
}

/** What spells roll on. The forms of madness have a table of their own. */
export function spellTables(packs: Packs): Table[] {
  return entriesOf(packs, "spells").flatMap(({ slug, name, system }) => {
    const all = slug.endsWith("madness") ? [] : listOf(system.actions).flatMap(tableIn);
    const distinct = [...new Map(all.map((one) => [JSON.stringify(one.table), one])).values()];
    return distinct.map(({ mode, table }, index) => ({
      ...table,
      slug: index === 0 ? slug : `${slug}-${index + 1}`,
      name: distinct.length > 1 ? `${name}: ${mode}` : name,
      description: `<p>For @Link[spells/${slug}]{${name}}.</p>`,
    }));
  });
}

import type { Action } from "../rules/action/action.ts";

interface Referring {
  actions?: readonly Action[];
  abilities?: readonly { slug: string }[];
  kit?: readonly { slug: string }[];
  weapons?: { favoured: readonly string[] };
  mastery?: { fixed: readonly string[] };
  service?: { class: string } | null;
  fuel?: string;
  magic?: { spell: string } | null;
}

const PACK_OF_OUTCOME: Partial<Record<string, string>> = { summon: "bestiary", item: "equipment" };

/** The pack entries that a document's stored data names, for the pack build to check. */
export function referencesOf(system: Referring): { pack: string; slug: string }[] {
  const inPack = (pack: string, slugs: readonly string[] = []) => slugs.map((slug) => ({ pack, slug }));
  const outcomes = (system.actions ?? []).flatMap((action) => action.outcomes);
  return [
    ...(system.abilities ?? []).map(({ slug }) => ({ pack: "abilities", slug })),
    ...(system.kit ?? []).map(({ slug }) => ({ pack: "equipment", slug })),
    ...inPack("equipment", system.weapons?.favoured),
    ...inPack("equipment", system.mastery?.fixed),
    ...inPack("equipment", [system.fuel ?? ""]),
    ...inPack("spells", [system.magic?.spell ?? ""]),
    ...inPack("classes", [system.service?.class ?? ""]),
    ...outcomes.map(({ type, slug }) => ({ pack: PACK_OF_OUTCOME[type] ?? "", slug })),
  ].filter(({ pack, slug }) => pack && slug);
}

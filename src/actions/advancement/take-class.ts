/** A class dropped on a character. The work is rare, so it loads when it is needed. */
import type { School } from "../../rules/core/vocabulary.ts";
import { Refusal } from "../refusal.ts";

/** Resolves to the spell lists chosen, or to null if the user thinks better of it. */
export type AskAboutClass = (actor: Actor.OfType<"character">, item: Item.OfType<"class">) => Promise<School[] | null>;

let ask: AskAboutClass | undefined;

/** Dialogs belong to the apps, which supply this one at start-up. */
export function askAboutClassesWith(asker: AskAboutClass): void {
  ask = asker;
}

export async function takeClass(actor: Actor.Implementation, item: Item.OfType<"class">): Promise<void> {
  if (!actor.isType("character")) throw new Refusal("classForCharacters");
  if (item.system.levels.length === 0) throw new Refusal("noLevels", { name: item.name });
  const schools = await ask?.(actor, item);
  if (schools) await (await import("./change-class.ts")).changeClass(actor, item, schools);
}

import { enriched } from "../form.ts";

/** The Notes tab of an actor that has no biography. */
export const plainNotesPanel = {
  context: async (actor: Actor.OfType<"party" | "percentile" | "vessel" | "army" | "stronghold">) => ({
    notes: await enriched(actor.system.notes, actor),
  }),
};

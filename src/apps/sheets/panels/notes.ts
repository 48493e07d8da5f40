import type { Panel } from "../commands.ts";
import { enriched } from "../form.ts";

export const notesPanel: Panel<Actor.OfType<"character" | "monster">> = {
  template: "actor/notes",
  context: async (actor) => ({ notes: await enriched(actor.system.notes, actor) }),
};

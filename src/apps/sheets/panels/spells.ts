import type { Panel } from "../commands.ts";

export const spellsPanel: Panel = { template: "actor/spells", context: () => ({}) };

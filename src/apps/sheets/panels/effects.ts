import type { Panel } from "../commands.ts";

export const effectsPanel: Panel = { template: "actor/effects", context: () => ({}) };

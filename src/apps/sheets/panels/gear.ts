import type { Panel } from "../commands.ts";

export const gearPanel: Panel = { template: "actor/gear", context: () => ({}) };

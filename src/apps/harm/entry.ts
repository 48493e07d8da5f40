/** The referee's calls: their buttons, their links in text and their API. The rest loads on first use. */
import type { RequestOptions } from "../../actions/harm/request.ts";
import type { CardMessage } from "../../data/card.ts";
import { registerLinks } from "../enricher.ts";
import { addTokenTool } from "../token-tools.ts";

export async function requestRoll(words: string, options?: RequestOptions): Promise<CardMessage> {
  return (await import("../../actions/harm/request.ts")).requestRoll(words, options);
}

/** `game.boreal.hazards()` resolves to the functions behind the Hazards palette. */
export const hazards = () => import("../../actions/harm/hazards.ts");

const TOOLS = {
  request: { icon: "fa-dice-d20", open: async () => (await import("./request.ts")).openRequest() },
  harm: { icon: "fa-skull-crossbones", open: async () => (await import("./panel.ts")).openHazards() },
};

const ASK_LINK = /@Ask\[([^\]]{1,80})\](?:\{([^}]{1,200})\})?/gi;

export function registerHarm(): void {
  registerLinks("borealAsk", ASK_LINK, () => import("./links.ts"));
  for (const [key, { icon, open }] of Object.entries(TOOLS)) {
    addTokenTool({ name: `boreal-${key}`, title: `${key}.title`, icon, run: open });
  }
}

/** The welcome card and the `@Do` links of the guide. Both load when they are needed. */
import { attempt } from "../../actions/refusal.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "boreal.welcomed": boolean;
  }
}

const DO_LINKS = {
  id: "borealDo",
  pattern: /@Do\[([^\]]{1,200})\](?:\{([^}]{1,200})\})?/gi,
  enricher: async (match: RegExpMatchArray) => (await import("./links.ts")).linkFor(match),
  onRender(element: HTMLElement) {
    const button = element.querySelector("button");
    if (!button) return;
    // A double click must not give a treasure twice.
    button.onclick = ({ detail }) =>
      detail < 2 && attempt(async () => (await import("./links.ts")).followLink(button.dataset));
  },
};

export function registerGuide(): void {
  game.settings.register("boreal", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !game.settings.get("boreal", "welcomed"))
      void import("../../actions/guide/welcome.ts").then(({ welcome }) => welcome());
  });
  CONFIG.TextEditor.enrichers.push(DO_LINKS);
}

import { bearers } from "../../actions/effects/time.ts";
import { PanelSheet } from "../sheets/panel-sheet.ts";

async function openClock(): Promise<void> {
  await (await import("./clock.ts")).openClock();
}

/** Open sheets count down the time that effects have left. */
function redrawCountdowns(): void {
  for (const app of bearers().flatMap(({ apps }) => Object.values(apps))) {
    if (app instanceof PanelSheet) void app.redraw("effects");
  }
}

export function registerClock(): void {
  Hooks.on("updateWorldTime", redrawCountdowns);
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.borealClock = {
      name: "borealClock",
      title: "BOREAL.clock.title",
      icon: "fa-solid fa-hourglass-half",
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      visible: game.user.isGM,
      onChange: () => void openClock(),
    };
  });
}

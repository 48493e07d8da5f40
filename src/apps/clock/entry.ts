import { bearers } from "../../actions/effects/time.ts";
import { PanelSheet } from "../sheets/panel-sheet.ts";
import { addTokenTool } from "../token-tools.ts";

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
  addTokenTool({ name: "borealClock", title: "clock.title", icon: "fa-hourglass-half", run: openClock });
}

/** The referee's clock: how much game time has passed, and a click to move it. */
import { clockFace } from "../../i18n/clock.ts";
import { templatePath } from "../../icons.ts";
import { clockSteps, step } from "./steps.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class Clock extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "boreal-clock",
    classes: ["boreal", "boreal-clock"],
    window: { title: "BOREAL.clock.title" },
    position: { width: 320, left: 120, top: 80 },
    actions: { step },
  };

  static override PARTS = {
    face: { template: templatePath("clock/face") },
    steps: { template: templatePath("clock/steps") },
  };

  protected override async _prepareContext(
    options: foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean },
  ) {
    return { ...(await super._prepareContext(options)), ...clockFace(game.time.worldTime), steps: clockSteps() };
  }
}

const clock = new Clock();

Hooks.on("updateWorldTime", () => {
  if (clock.rendered) void clock.render({ parts: ["face"] });
});

export async function openClock(): Promise<void> {
  await clock.render({ force: true });
}

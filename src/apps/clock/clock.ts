/** The referee's clock: how much game time has passed, and a click to move it. */
import { inTurn } from "../../actions/queue.ts";
import { numeral, t, unitsText } from "../../i18n/text.ts";
import { templatePath } from "../../icons.ts";
import { oneOf } from "../../rules/core/records.ts";
import { SECONDS } from "../../rules/core/time.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const UNITS = ["rounds", "minutes", "turns", "hours", "days"] as const;

async function step(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
  const unit = oneOf(UNITS, dataset.unit);
  if (!unit || !game.user.isGM) return;
  // A quick second click must start from where the first one ends.
  await inTurn("clock", () => game.time.advance(SECONDS[unit] * Number(dataset.sign)));
}

function face(now: number) {
  const days = Math.floor(now / SECONDS.days);
  const today = now - days * SECONDS.days;
  const digits = (value: number) => String(Math.floor(value)).padStart(2, "0");
  return {
    day: t("clock.day", { day: numeral(days + 1) }),
    time: `${digits(today / SECONDS.hours)}:${digits((today % SECONDS.hours) / SECONDS.minutes)}`,
    seconds: digits(today % SECONDS.minutes),
    sun: (100 * today) / SECONDS.days,
  };
}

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
    const steps = UNITS.map((unit) => ({
      unit,
      name: t(`clock.unit.${unit}`),
      on: t("clock.advance", { span: unitsText(1, unit) }),
      back: t("clock.back", { span: unitsText(1, unit) }),
    }));
    return { ...(await super._prepareContext(options)), ...face(game.time.worldTime), steps };
  }
}

const clock = new Clock();

Hooks.on("updateWorldTime", () => {
  if (clock.rendered) void clock.render({ parts: ["face"] });
});

export async function openClock(): Promise<void> {
  await clock.render({ force: true });
}

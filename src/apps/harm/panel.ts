/** The referee's palette of hazards and remedies. */
import { attempt } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";
import { templatePath } from "../../icons.ts";
import { keysOf, oneOf } from "../../rules/core/records.ts";
import { CALLS } from "./calls.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function call(_event: PointerEvent, { dataset }: HTMLElement): void {
  const key = oneOf(keysOf(CALLS), dataset.call);
  if (key) void attempt(CALLS[key].open);
}

class Hazards extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "boreal-hazards",
    classes: ["boreal", "boreal-hazards"],
    window: { title: "BOREAL.harm.title" },
    position: { width: 330, left: 120, top: 80 },
    actions: { call },
  };

  static override PARTS = { calls: { template: templatePath("harm/calls") } };

  protected override async _prepareContext(
    options: foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean },
  ) {
    const calls = keysOf(CALLS).map((key) => ({ key, img: CALLS[key].img, label: t(`harm.${key}.title`) }));
    return { ...(await super._prepareContext(options)), calls };
  }
}

const hazards = new Hazards();

export async function openHazards(): Promise<void> {
  await hazards.render({ force: true });
}

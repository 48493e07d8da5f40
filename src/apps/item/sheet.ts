/** One sheet for every type of item. Its entry and its editor load when they are first shown. */
import { attempt } from "../../actions/refusal.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { templatePath } from "../../icons.ts";
import { enriched, openSheet } from "../sheets/form.ts";
import { isItem } from "../../actions/lookup.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext & Record<string, unknown>;
type Options = Partial<
  foundry.applications.sheets.ItemSheetV2.RenderOptions & { parts: string[]; renderData?: object }
>;

const part = (name: string, partials: string[] = []) => ({
  template: templatePath(`item/${name}`),
  templates: partials.map(templatePath),
});

export class BorealItemSheet extends HandlebarsApplicationMixin(ItemSheetV2)<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["boreal", "boreal-sheet", "boreal-item"],
    position: { width: 560, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { step: BorealItemSheet.#step, openLink: BorealItemSheet.#openLink },
  };

  static override PARTS = {
    head: part("head", ["partials/portrait", "partials/lock"]),
    entry: part("entry", ["item/figures", "item/link", "item/class"]),
    description: part("description"),
  };

  /** The level chosen with the stepper. */
  #level: number | null = null;

  get #veiled(): boolean {
    return this.item.limited || (!game.user.isGM && isPhysical(this.item) && this.item.system.unidentified !== null);
  }

  static async #step(this: BorealItemSheet, _event: Event, target: HTMLElement): Promise<void> {
    const { shownLevel } = await import("./entry/entry.ts");
    this.#level = shownLevel(this.item, this.#level) + Number(target.dataset.by);
    await this.render();
  }

  static async #openLink(_event: Event, target: HTMLElement): Promise<void> {
    const linked = await fromUuid(target.dataset.uuid ?? "");
    if (isItem(linked)) await attempt(() => openSheet(linked));
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const { item } = this;
    const { entryOf, kindOf } = await import("./entry/entry.ts");
    return {
      ...(await super._prepareContext(options)),
      editable: false,
      kind: kindOf(item, this.#veiled),
      entry: item.limited ? {} : await entryOf(item, this.#veiled, this.#level),
      description: await enriched(String(foundry.utils.getProperty(item, "system.description")), item),
    };
  }
}

export function registerItemSheet(): void {
  const options = { makeDefault: true, label: "BOREAL.sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "boreal", BorealItemSheet, options);
}

/** What the character and monster sheets share: panels, the lock, rolling and dropping. */
import { receiveItem } from "../../actions/receive.ts";
import { attempt } from "../../actions/refusal.ts";
import { createFromData } from "../../compat.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { t } from "../../i18n/text.ts";
import { templatePath } from "../../icons.ts";
import type { DraggedRoll } from "../hotbar.ts";
import { dropSpell } from "../magic/drop.ts";
import { roll } from "../rolls.ts";
import { actorAction, itemAction, itemAt, type Panel, type SheetAction } from "./commands.ts";
import { changedField, openSheet, pressLinksByKey, refuseBadInput } from "./form.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Sheet = foundry.applications.sheets.ActorSheetV2;
export type SheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext & Record<string, unknown>;
export type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions & {
  parts: string[];
  renderContext?: string;
  renderData?: object;
};

const rolledBy = (actor: Actor.Implementation, button: HTMLElement) => itemAt(actor, button) ?? actor;

async function deleteItem(item: Item.Implementation): Promise<void> {
  const { confirm } = await import("../dialogs/form.ts");
  if (await confirm(t("sheet.delete"), t("sheet.deleteQuestion", { name: item.name }))) await item.delete();
}

async function createItem(actor: Actor.Implementation, { dataset }: HTMLElement): Promise<void> {
  const data = {
    _id: foundry.utils.randomID(),
    type: dataset.type,
    name: game.i18n.localize(`TYPES.Item.${dataset.type}`),
  };
  const blow = { attack: { kind: "melee" }, outcomes: [{ amount: "1d6" }] };
  await createFromData(actor, "Item", [dataset.type === "attack" ? { ...data, system: { actions: [blow] } } : data]);
  await openSheet(actor.items.get(data._id));
}

const SHARED_ACTIONS: Record<string, SheetAction> = {
  roll: actorAction((actor, button, event) =>
    roll(rolledBy(actor, button).uuid ?? "", button.dataset.roll, { ask: event.shiftKey }),
  ),
  createItem: actorAction(createItem),
  deleteItem: itemAction(deleteItem),
  async openItem(_event, target) {
    await openSheet(itemAt(this.actor, target));
  },
};

export function partsOf<Owner extends Actor.Implementation>(panels: Record<string, Panel<Owner>>) {
  const part = ({ template, partials = [] }: Panel<Owner>) => ({
    template: templatePath(template),
    templates: partials.map(templatePath),
    scrollable: [""],
  });
  return {
    ...Object.fromEntries(Object.entries(panels).map(([id, panel]) => [id, part(panel)])),
    limited: { template: templatePath("actor/limited") },
  };
}

export function actionsOf<Owner extends Actor.Implementation>(
  panels: Record<string, Panel<Owner>>,
): Record<string, SheetAction> {
  return Object.fromEntries(Object.values(panels).flatMap(({ actions = {} }) => Object.entries(actions)));
}

/** Nothing but the hit point panel shows these. */
const HIT_POINT_KEYS = /^(_id|_stats\.|type$|system\.hp\.(value|temp)$|flags\.boreal\.ledger)/;

function onlyHitPointsChanged({ renderContext, renderData }: Partial<RenderOptions>): boolean {
  if (renderContext !== "updateActor" || !renderData) return false;
  return Object.keys(foundry.utils.flattenObject(renderData)).every((key) => HIT_POINT_KEYS.test(key));
}

export abstract class CreatureSheet extends HandlebarsApplicationMixin(ActorSheetV2)<SheetContext> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["boreal", "boreal-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...SHARED_ACTIONS, toggleLock: CreatureSheet.#toggleLock },
  };

  /** Base values can be edited. */
  unlocked = false;

  /** The panel that a part draws, already bound to this sheet's kind of actor. */
  protected abstract panelFor(
    partId: string,
  ): { context(): object | Promise<object>; listen(element: HTMLElement): void } | null;

  static async #toggleLock(this: CreatureSheet): Promise<void> {
    this.unlocked = !this.unlocked;
    await this.render();
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    super._configureRenderOptions(options);
    const parts = options.parts ?? [];
    if (this.document.limited) options.parts = ["limited"];
    else if (this.rendered && onlyHitPointsChanged(options)) options.parts = ["hitPoints"];
    else options.parts = parts.filter((part) => part !== "limited");
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: Partial<RenderOptions>,
  ): Promise<SheetContext> {
    const base = await super._preparePartContext(partId, context, options);
    const { actor, isEditable } = this;
    return {
      ...base,
      actor,
      system: actor.system,
      stored: actor._source.system,
      unlocked: this.unlocked && isEditable,
      isReferee: game.user.isGM,
      ...(await this.panelFor(partId)?.context()),
    };
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: Partial<RenderOptions>): void {
    super._attachPartListeners(partId, element, options);
    for (const button of element.querySelectorAll<HTMLElement>("button[data-roll]")) {
      button.draggable = true;
      button.addEventListener("dragstart", (event) => this.#dragRoll(button, event));
    }
    pressLinksByKey(element);
    this.panelFor(partId)?.listen(element);
  }

  #dragRoll(button: HTMLElement, event: DragEvent): void {
    const rolled = rolledBy(this.actor, button);
    const { roll: name = "use", label = "" } = button.dataset;
    // An item's main button drags the item itself, which the hotbar takes too.
    const dragged: DraggedRoll | object =
      name === "use"
        ? { type: "Item", uuid: rolled.uuid }
        : {
            type: "boreal.roll",
            uuid: rolled.uuid,
            roll: name,
            name: t("card.titleMode", { name: rolled.name, mode: label }),
            img: rolled.img,
          };
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(dragged));
  }

  protected override _onChangeForm(formConfig: Parameters<Sheet["_onChangeForm"]>[0], event: Event): void {
    const isNamed = event.target instanceof Element && event.target.hasAttribute("name");
    if (isNamed && !refuseBadInput(event)) super._onChangeForm(formConfig, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedField(event, formData.object);
  }

  /** A gift can be dropped on somebody else's sheet. */
  protected override _canDragDrop(selector: string): boolean {
    return !this.actor.pack || super._canDragDrop(selector);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { target } = event;
    const dropGear =
      isPhysical(item) && (async () => (await import("../gear/drop.ts")).dropGear(this.actor, item, target));
    if (dropGear && (await attempt(dropGear)) !== false) return null;
    if (item.actor?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    await attempt(() => (item.isType("spell") ? dropSpell(this.actor, item) : receiveItem(this.actor, item)));
    return null;
  }
}

export function bound<Owner extends Actor.Implementation>(
  panel: Panel<Owner> | undefined,
  actor: Owner,
  unlocked: boolean,
) {
  if (!panel) return null;
  return {
    context: () => panel.context(actor, unlocked),
    listen: (element: HTMLElement) => panel.listen?.(element, actor),
  };
}

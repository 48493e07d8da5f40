import { fightPanel } from "../tracker/panel.ts";
import type { Panel } from "./commands.ts";
import { CreatureSheet, actionsOf, bound, partsOf, type RenderOptions, type SheetContext } from "./creature-sheet.ts";
import { abilitiesPanel } from "./panels/abilities.ts";
import { attacksPanel } from "./panels/attacks.ts";
import { attributesPanel } from "./panels/attributes.ts";
import { effectsPanel } from "./panels/effects.ts";
import { gearPanel } from "./panels/gear.ts";
import { identityPanel } from "./panels/identity.ts";
import { notesPanel } from "./panels/notes.ts";
import { spellsPanel } from "./panels/spells.ts";
import { hitPointsPanel, vitalsPanel } from "./panels/vitals.ts";

const TAB_IDS = ["abilities", "gear", "spells", "effects", "notes"];

const PANELS: Record<string, Panel<Actor.OfType<"character">>> = {
  identity: identityPanel,
  hitPoints: hitPointsPanel,
  vitals: vitalsPanel,
  attributes: attributesPanel,
  attacks: attacksPanel,
  tabs: { template: "actor/tabs", context: () => ({}) },
  abilities: abilitiesPanel,
  gear: gearPanel,
  spells: spellsPanel,
  effects: effectsPanel,
  notes: notesPanel,
  fight: fightPanel,
};

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["boreal-character"],
    position: { width: 720, height: 760 },
    actions: actionsOf(PANELS),
  };

  static override PARTS = partsOf(PANELS);

  static override TABS = {
    primary: { tabs: TAB_IDS.map((id) => ({ id })), initial: "abilities", labelPrefix: "BOREAL.tab" },
  };

  protected override panelFor(partId: string) {
    return this.actor.isType("character") ? bound(PANELS[partId], this.actor, this.unlocked) : null;
  }

  protected override async _preparePartContext(
    partId: string,
    context: SheetContext,
    options: Partial<RenderOptions>,
  ): Promise<SheetContext> {
    const tabs = this._prepareTabs("primary");
    return { ...(await super._preparePartContext(partId, context, options)), tabs, tab: tabs[partId] };
  }
}

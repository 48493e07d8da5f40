import { fightPanel } from "../tracker/panel.ts";
import type { Panel } from "./commands.ts";
import { CreatureSheet, actionsOf, bound, partsOf } from "./creature-sheet.ts";
import { abilitiesPanel } from "./panels/abilities.ts";
import { attacksPanel } from "./panels/attacks.ts";
import { effectsPanel } from "./panels/effects.ts";
import { gearPanel } from "./panels/gear.ts";
import { notesPanel } from "./panels/notes.ts";
import { spellsPanel } from "./panels/spells.ts";
import { monsterHeadPanel, statBlockPanel } from "./panels/stat-block.ts";
import { hitPointsPanel, vitalsPanel } from "./panels/vitals.ts";

const PANELS: Record<string, Panel<Actor.OfType<"monster">>> = {
  head: monsterHeadPanel,
  hitPoints: hitPointsPanel,
  vitals: vitalsPanel,
  statBlock: statBlockPanel,
  fight: fightPanel,
  attacks: attacksPanel,
  abilities: abilitiesPanel,
  spells: spellsPanel,
  gear: gearPanel,
  effects: effectsPanel,
  notes: notesPanel,
};

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["boreal-monster"],
    position: { width: 520, height: "auto" as const },
    actions: actionsOf(PANELS),
  };

  static override PARTS = partsOf(PANELS);

  protected override panelFor(partId: string) {
    return this.actor.isType("monster") ? bound(PANELS[partId], this.actor, this.unlocked) : null;
  }
}

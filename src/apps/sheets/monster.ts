import { servicePanel } from "../hiring/panel.ts";
import { fightPanel } from "../tracker/panel.ts";
import type { SheetContent } from "./content.ts";
import { dropItem } from "./creature-drop.ts";
import { abilitiesPanel } from "./panels/abilities.ts";
import { attacksPanel } from "./panels/attacks.ts";
import { effectsPanel } from "./panels/effects.ts";
import { gearPanel } from "./panels/gear.ts";
import { notesPanel } from "./panels/notes.ts";
import { spellsPanel } from "./panels/spells.ts";
import { monsterHeadPanel, statBlockPanel } from "./panels/stat-block.ts";
import { hitPointsPanel, vitalsPanel } from "./panels/vitals.ts";

export const content: SheetContent<Actor.OfType<"monster">> = {
  panels: {
    head: monsterHeadPanel,
    hitPoints: hitPointsPanel,
    vitals: vitalsPanel,
    statBlock: statBlockPanel,
    service: servicePanel,
    fight: fightPanel,
    attacks: attacksPanel,
    abilities: abilitiesPanel,
    spells: spellsPanel,
    gear: gearPanel,
    effects: effectsPanel,
    notes: notesPanel,
  },
  dropItem,
};

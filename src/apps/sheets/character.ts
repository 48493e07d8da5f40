import { dropActor } from "../hiring/panel.ts";
import { fightPanel } from "../tracker/panel.ts";
import type { SheetContent } from "./content.ts";
import { dropItem } from "./creature-drop.ts";
import { abilitiesPanel } from "./panels/abilities.ts";
import { attacksPanel } from "./panels/attacks.ts";
import { attributesPanel } from "./panels/attributes.ts";
import { effectsPanel } from "./panels/effects.ts";
import { gearPanel } from "./panels/gear.ts";
import { identityPanel } from "./panels/identity.ts";
import { notesPanel } from "./panels/notes.ts";
import { spellsPanel } from "./panels/spells.ts";
import { hitPointsPanel, vitalsPanel } from "./panels/vitals.ts";

export const content: SheetContent<Actor.OfType<"character">> = {
  panels: {
    identity: identityPanel,
    hitPoints: hitPointsPanel,
    vitals: vitalsPanel,
    attributes: attributesPanel,
    attacks: attacksPanel,
    abilities: abilitiesPanel,
    gear: gearPanel,
    spells: spellsPanel,
    effects: effectsPanel,
    notes: notesPanel,
    fight: fightPanel,
  },
  dropItem,
  dropActor,
};

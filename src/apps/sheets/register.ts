import { BorealItemSheet } from "../item/sheet.ts";
import { PartySheet } from "../party/entry.ts";
import { PercentileSheet } from "../percentile/entry.ts";
import { ArmySheet, StrongholdSheet } from "../realm/entry.ts";
import { VesselSheet } from "../vessel/sheet.ts";
import { CharacterSheet, MonsterSheet } from "./creature-sheets.ts";

const ACTOR_SHEETS = {
  character: CharacterSheet,
  monster: MonsterSheet,
  percentile: PercentileSheet,
  vessel: VesselSheet,
  party: PartySheet,
  stronghold: StrongholdSheet,
  army: ArmySheet,
};

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "BOREAL.sheet.label" };
  for (const [type, sheet] of Object.entries(ACTOR_SHEETS)) {
    DocumentSheetConfig.registerSheet(Actor, "boreal", sheet, { ...options, types: [type] });
  }
  DocumentSheetConfig.registerSheet(Item, "boreal", BorealItemSheet, options);
}

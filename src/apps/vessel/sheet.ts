import { PanelSheet, partsOf } from "../sheets/panel-sheet.ts";

export class VesselSheet extends PanelSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["boreal-monster", "boreal-vessel"],
    position: { width: 560, height: "auto" as const },
  };

  static override PARTS = partsOf({
    head: "monster/head",
    hull: "vessel/hull",
    figures: "vessel/figures",
    voyage: "vessel/voyage",
    battle: "vessel/battle",
    aboard: "vessel/aboard",
    effects: "actor/effects",
    notes: "actor/notes",
  });

  protected override load() {
    return import("./content.ts");
  }
}

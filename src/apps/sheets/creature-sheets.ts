import { PanelSheet, partsOf, tabsOf } from "./panel-sheet.ts";

export class CharacterSheet extends PanelSheet {
  static override DEFAULT_OPTIONS = { classes: ["boreal-character"], position: { width: 720, height: 760 } };

  static override PARTS = partsOf({
    identity: "character/identity",
    hitPoints: "actor/hit-points",
    vitals: "actor/vitals",
    attributes: "character/attributes",
    attacks: "actor/attacks",
    tabs: "actor/tabs",
    abilities: "actor/abilities",
    gear: "actor/gear",
    spells: "actor/spells",
    effects: "actor/effects",
    notes: "actor/notes",
    fight: "tracker/sheet",
  });

  static override TABS = tabsOf(["abilities", "gear", "spells", "effects", "notes"]);

  protected override load() {
    return import("./character.ts");
  }
}

export class MonsterSheet extends PanelSheet {
  static override DEFAULT_OPTIONS = { classes: ["boreal-monster"], position: { width: 520, height: "auto" as const } };

  static override PARTS = partsOf({
    head: "monster/head",
    hitPoints: "actor/hit-points",
    vitals: "actor/vitals",
    statBlock: "monster/stat-block",
    service: "actor/service",
    fight: "tracker/sheet",
    attacks: "actor/attacks",
    abilities: "actor/abilities",
    spells: "actor/spells",
    gear: "actor/gear",
    effects: "actor/effects",
    notes: "actor/notes",
  });

  protected override load() {
    return import("./monster.ts");
  }
}

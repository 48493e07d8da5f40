import { PanelSheet, partsOf, tabsOf } from "../sheets/panel-sheet.ts";

export class StrongholdSheet extends PanelSheet {
  static override DEFAULT_OPTIONS = { classes: ["boreal-realm"], position: { width: 760, height: 680 } };

  static override PARTS = partsOf({
    head: "realm/head",
    tabs: "actor/tabs",
    plan: "stronghold/plan",
    household: "stronghold/household",
    domain: "stronghold/domain",
    notes: "actor/notes",
  });

  static override TABS = tabsOf(["plan", "household", "domain", "notes"], "BOREAL.realm.tab");

  protected override load() {
    return import("../stronghold/content.ts");
  }
}

export class ArmySheet extends PanelSheet {
  static override DEFAULT_OPTIONS = { classes: ["boreal-realm"], position: { width: 760, height: 680 } };

  static override PARTS = partsOf({
    head: "realm/head",
    tabs: "actor/tabs",
    troops: "army/troops",
    battle: "army/battle",
    supply: "army/supply",
    notes: "actor/notes",
  });

  static override TABS = tabsOf(["troops", "battle", "supply", "notes"], "BOREAL.realm.tab");

  protected override load() {
    return import("../army/content.ts");
  }
}

import { PanelSheet, partsOf, tabsOf } from "../sheets/panel-sheet.ts";

export class PartySheet extends PanelSheet {
  static override DEFAULT_OPTIONS = { classes: ["boreal-party"], position: { width: 760, height: 800 } };

  static override PARTS = partsOf({
    head: "party/head",
    time: "party/time",
    roster: "party/roster",
    tabs: "actor/tabs",
    explore: "party/explore",
    travel: "party/travel",
    loot: "party/loot",
    experience: "party/experience",
    notes: "actor/notes",
  });

  static override TABS = tabsOf(["explore", "travel", "loot", "experience", "notes"], "BOREAL.party.tab");

  protected override load() {
    return import("./content.ts");
  }
}

export function registerParty(): void {
  Hooks.on("updateWorldTime", (now, delta) => {
    if (delta > 0 && game.ready && game.user.isActiveGM && game.actors.some((actor) => actor.isType("party")))
      void import("../../actions/party/watch.ts").then(({ keepWatch }) => keepWatch(now - delta, now));
  });
}

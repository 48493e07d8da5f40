/** Keeps open party sheets in step with their members and with the clock. */
import { isActor } from "../../actions/lookup.ts";
import { parties, type Party } from "../../actions/party/members.ts";
import { PanelSheet } from "../sheets/panel-sheet.ts";

/** Not the notes, which may be half written. */
const LIVE_PARTS = ["head", "time", "roster", "explore", "travel", "loot", "experience"];

/** Sheets that are being drawn, and whether more has changed meanwhile. */
const drawing = new Map<PanelSheet, boolean>();

/** A card changes many members at once, and they share one or two redraws. */
async function redraw(sheet: PanelSheet): Promise<void> {
  const isUnderWay = drawing.has(sheet);
  drawing.set(sheet, true);
  if (isUnderWay) return;
  try {
    while (drawing.get(sheet) && sheet.rendered) {
      drawing.set(sheet, false);
      await sheet.render({ parts: LIVE_PARTS });
    }
  } finally {
    drawing.delete(sheet);
  }
}

export function redrawParty(party: Party): void {
  for (const app of Object.values(party.apps)) if (app instanceof PanelSheet) void redraw(app);
}

interface Changed {
  parent: Changed | null;
}

function onChange(document: Changed): void {
  if (!isActor(document)) return document.parent ? onChange(document.parent) : undefined;
  for (const party of parties())
    if (party.system.members.some(({ uuid }) => uuid === document.uuid)) redrawParty(party);
}

const redrawAll = () => parties().forEach(redrawParty);

export function followMembers(): void {
  Hooks.on("updateWorldTime", redrawAll);
  Hooks.on("createActor", redrawAll);
  Hooks.on("deleteActor", redrawAll);
  Hooks.on("deleteToken", redrawAll);
  Hooks.on("updateActor", onChange);
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Item`, onChange);
    Hooks.on(`${change}ActiveEffect`, onChange);
  }
}

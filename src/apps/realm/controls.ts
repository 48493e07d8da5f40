/** What the controls of both sheets have in common. */
import type { Army, Realm, Stronghold } from "../../actions/realm/deeds.ts";
import { actorAt } from "../../actions/lookup.ts";
import { attempt } from "../../actions/refusal.ts";
import { labelOf } from "../../i18n/text.ts";
import type { Term } from "../../rules/core/terms.ts";
import { actorAction, type Panel, type SheetAction } from "../sheets/commands.ts";
import { enriched, openSheet } from "../sheets/form.ts";

type Run<Owner> = (actor: Owner, target: HTMLElement) => unknown;

export const realmAction = (run: Run<Realm>): SheetAction =>
  actorAction((actor, target) => actor.isType("army", "stronghold") && run(actor, target));

export const armyAction = (run: Run<Army>): SheetAction =>
  actorAction((actor, target) => actor.isType("army") && run(actor, target));

export const strongholdAction = (run: Run<Stronghold>): SheetAction =>
  actorAction((actor, target) => actor.isType("stronghold") && run(actor, target));

export const rowId = (target: Element): string => target.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";

/** For controls that post a card when they change, and so have no name. One that posts nothing is put back. */
export function onChange(
  part: HTMLElement,
  field: string,
  run: (value: string, control: HTMLElement) => Promise<unknown>,
): void {
  for (const control of part.querySelectorAll<HTMLInputElement | HTMLSelectElement>(`[data-field="${field}"]`)) {
    const drawn = control.value;
    control.addEventListener("change", async () => {
      const value = control.validity.badInput ? "NaN" : control.value;
      if (!(await attempt(() => run(value, control)))) control.value = drawn;
    });
  }
}

export const termRows = (terms: readonly Term[], words: (value: number) => string) =>
  terms.map(({ label, value }) => ({ label: labelOf(label), value: words(value), negative: value < 0 }));

/** Whether this user may read the figures of somebody else's actor. */
export const isKnown = (actor: Actor.Implementation): boolean => actor.testUserPermission(game.user, "OBSERVER");

export const openActor: SheetAction = async (_event, { dataset }) => {
  const actor = actorAt(dataset.uuid ?? "");
  if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
};

export const notesPanel: Panel<Realm> = {
  context: async (actor) => ({ notes: await enriched(actor.system.notes, actor) }),
};

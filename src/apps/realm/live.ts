/** Keeps open sheets in step with the clock, and with the foes, leaders and strongholds that they name. */
import type { Realm } from "../../actions/realm/deeds.ts";
import { foeOf } from "../../actions/realm/forces.ts";
import { PanelSheet } from "../sheets/panel-sheet.ts";

function redraw(isConcerned: (actor: Realm) => boolean): void {
  for (const sheet of foundry.applications.instances.values()) {
    if (!(sheet instanceof PanelSheet) || !sheet.rendered) continue;
    const { actor } = sheet;
    // The notes may be half written.
    const parts = sheet.partIds.filter((part) => part !== "notes" && part !== "tabs");
    if (actor.isType("army", "stronghold") && isConcerned(actor)) void sheet.render({ parts });
  }
}

const mastersOf = (actor: Realm): string[] =>
  actor.isType("army") ? [actor.system.leader.uuid, foeOf(actor)?.system.leader.uuid ?? ""] : [actor.system.lord];

function onActor(changed: Actor.Implementation): void {
  const isRealm = changed.isType("army", "stronghold");
  redraw((actor) => actor !== changed && (isRealm || mastersOf(actor).includes(changed.uuid ?? "")));
}

Hooks.on("updateWorldTime", () => redraw(() => true));
Hooks.on("createActor", onActor);
Hooks.on("updateActor", onActor);
Hooks.on("deleteActor", onActor);

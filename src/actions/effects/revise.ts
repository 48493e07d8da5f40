import { updateEmbeddedPaths } from "../../compat.ts";
import type { Borne, EffectFlag } from "../../data/effect.ts";
import { phaseOf } from "../../rules/action/timing.ts";

/** Changes some of an actor's effects in one write, or in none if they are right already. `borealCard` is a card to redraw. */
export function reviseEffects(
  actor: Actor.Implementation,
  borne: readonly Borne[],
  change: (one: Borne) => Partial<EffectFlag>,
  borealCard = "",
): Promise<void> {
  const updates = borne.flatMap((one) => {
    const revised = { ...one.flag, ...change(one) };
    revised.phase = phaseOf(revised, game.time.worldTime);
    const isSame = JSON.stringify(revised) === JSON.stringify(one.flag);
    return isSame ? [] : [{ _id: one.effect.id, "flags.boreal.effect": revised }];
  });
  return updateEmbeddedPaths(actor, "ActiveEffect", updates, { borealCard });
}

/** Lights an actor's tokens for as long as an effect says so. A light set by hand is never touched. */
import { removal, updateEmbeddedPaths, updatePaths } from "../../compat.ts";
import { borneBy } from "../../data/effect.ts";
import { cellFeet } from "../gather.ts";
import { ownTokensOf } from "../lookup.ts";

/** A token or a prototype token. Its flag is the radius that we gave it, negative for darkness. */
interface Lamp {
  light: { bright: number; dim: number };
  flags: { boreal?: { light?: number } };
}

/** Darkness wins a tie. */
function strongest(actor: Actor.Implementation): number {
  const radii = borneBy(actor).map(({ effect, flag }) => (effect.active ? flag.light : 0));
  return radii.toSorted((a, b) => Math.abs(b) - Math.abs(a) || a - b)[0] ?? 0;
}

function changesTo({ light, flags }: Lamp, radius: number, prefix = ""): Record<string, unknown> | null {
  const given = flags.boreal?.light ?? 0;
  const isOurs = light.bright === Math.abs(given) && light.dim === Math.abs(given);
  const isByHand = !isOurs && light.bright + light.dim > 0;
  if (given === radius || (isByHand && given === 0)) return null;
  const hasOtherFlags = Object.keys(flags.boreal ?? {}).length > 1;
  const forget = removal(`${prefix}flags.boreal${hasOtherFlags ? ".light" : ""}`);
  if (isByHand) return forget;
  return {
    [`${prefix}light`]: { bright: Math.abs(radius), dim: Math.abs(radius), negative: radius < 0 },
    ...(radius === 0 ? forget : { [`${prefix}flags.boreal.light`]: radius }),
  };
}

export async function syncLight(actor: Actor.Implementation): Promise<void> {
  const feet = strongest(actor);
  const prototype = !actor.token && changesTo(actor.prototypeToken, feet, "prototypeToken.");
  if (prototype) await updatePaths(actor, prototype);
  const tokens = ownTokensOf(actor);
  for (const scene of new Set(tokens.flatMap(({ parent }) => parent ?? []))) {
    const radius = Math.round((feet * scene.grid.distance * 10) / cellFeet(scene)) / 10;
    const updates = tokens.flatMap((token) => {
      const changes = token.parent === scene && changesTo(token, radius);
      return changes ? [{ ...changes, _id: token.id }] : [];
    });
    await updateEmbeddedPaths(scene, "Token", updates);
  }
}

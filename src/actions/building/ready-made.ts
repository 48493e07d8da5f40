/** Copies of the characters in the Ready-Made Characters pack. */
import { importActor } from "../../compat.ts";
import { uuidOfSlug } from "../lookup.ts";
import { inTurn } from "../queue.ts";
import { Refusal } from "../refusal.ts";

const PACK = "boreal.heroes";

export const isReadyMade = ({ _stats }: Actor.Implementation): boolean =>
  _stats.compendiumSource?.startsWith(`Compendium.${PACK}.`) ?? false;

export async function readyMadeAt(slug: string): Promise<string> {
  const uuid = await uuidOfSlug("heroes", slug);
  if (!uuid) throw new Refusal("unknownSlug", { slug, pack: PACK });
  return uuid;
}

export const copyInWorld = (uuid: string): Actor.Implementation | undefined =>
  game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);

/** The world's one copy, which the other players may look at. Without a user it stays the referee's. */
export function handOut(uuid: string, user?: User.Implementation): Promise<Actor.Implementation> {
  return inTurn(uuid, async () => {
    const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: OBSERVER, ...(user && { [user.id ?? ""]: OWNER }) };

    const actor = copyInWorld(uuid) ?? (await importActor(PACK, uuid, { ownership }));
    if (!actor) throw new Refusal("notCreated");
    if (user && !actor.testUserPermission(user, "OWNER")) {
      if (actor.hasPlayerOwner) throw new Refusal("alreadyPlayed", { name: actor.name });
      await actor.update({ ownership });
    }
    if (user && !user.character) await user.update({ character: actor.id });
    return actor;
  });
}

/** Sets up an encounter: tokens for both sides, and everybody on the tracker. */
import { createFromData } from "../../compat.ts";
import type { Band } from "../../rules/campaign/cues.ts";
import { uuidOfSlug } from "../lookup.ts";
import { livingOf } from "../party/members.ts";
import { creatureFor, tokensAround, type Spot } from "../placing.ts";
import { inTurn } from "../queue.ts";
import { Refusal, requireReferee } from "../refusal.ts";
import { company } from "./company.ts";

type Token = TokenDocument.Implementation;

/** How far from the party's leader the foes gather, in cells. */
const GAP = 4;

async function place(scene: Scene.Implementation, spot: Spot, actor: Actor.Implementation, count = 1) {
  const data = await tokensAround(scene, spot, actor, count);
  await createFromData(scene, "Token", data);
  return data.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
}

function middleOf({ width, height, grid, padding }: Scene.Implementation): Spot {
  const middle = (pixels?: number | null) => Math.floor(((pixels ?? 0) * (0.5 + padding)) / grid.size) * grid.size;
  return { x: middle(width), y: middle(height), width: 1, height: 1 };
}

/** In marching order. Whoever has no token on the scene gets one. */
async function partyTokens(scene: Scene.Implementation): Promise<Token[]> {
  const members = livingOf(await company()).map(({ actor }) => actor);
  const tokensOf = ({ uuid }: Actor.Implementation) => scene.tokens.filter(({ actor }) => actor?.uuid === uuid);
  const spot = members.flatMap(tokensOf)[0] ?? middleOf(scene);
  for (const actor of members) {
    if (tokensOf(actor).length === 0 && actor.prototypeToken.actorLink && !actor.isToken)
      await place(scene, spot, actor);
  }
  return members.flatMap(tokensOf);
}

/** Above the leader, unless the scene ends there. */
function ahead({ x, y }: Spot, { grid }: Scene.Implementation): Spot {
  const gap = GAP * grid.size;
  return { x, y: y > gap ? y - gap : y + gap, width: 1, height: 1 };
}

async function track(scene: Scene.Implementation, tokens: readonly Token[]): Promise<void> {
  const combat = game.combat ?? (await Combat.implementation.create({ scene: scene.id, active: true }));
  const newcomers = tokens
    .filter(({ id }) => !combat?.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", newcomers);
}

export function meet(bands: readonly Band[]): Promise<void> {
  return inTurn("meeting", async () => {
    const { scene } = canvas;
    requireReferee();
    if (!scene) throw new Refusal("noSceneToMeetOn");
    for (const { slug } of bands) {
      if (!(await uuidOfSlug("bestiary", slug))) throw new Refusal("unknownSlug", { slug, pack: "boreal.bestiary" });
    }
    const tokens = await partyTokens(scene);
    const spot = ahead(tokens[0] ?? middleOf(scene), scene);
    for (const { slug, count } of bands) {
      const creature = await creatureFor(slug);
      if (creature) tokens.push(...(await place(scene, spot, creature, count)));
    }
    await track(scene, tokens);
  });
}

import { isWaiting } from "../../actions/inventory/exchange.ts";
import { isItem } from "../../actions/lookup.ts";
import { attempt, warn } from "../../actions/refusal.ts";
import { isPhysical } from "../../data/item/kinds.ts";
import { t } from "../../i18n/text.ts";

function actorUnder(scene: Scene.Implementation, point: { x: number; y: number }): Actor.Implementation | null {
  const { size } = scene.grid;
  const covers = ({ x, y, width, height, hidden }: TokenDocument.Implementation) =>
    (game.user.isGM || !hidden) &&
    point.x >= x &&
    point.x < x + width * size &&
    point.y >= y &&
    point.y < y + height * size;
  return scene.tokens.contents.findLast(covers)?.actor ?? null;
}

async function dropOnActor(actor: Actor.Implementation, uuid: string): Promise<void> {
  const item = await fromUuid(uuid);
  if (isItem(item) && isPhysical(item)) await (await import("./drop.ts")).dropGear(actor, item, null);
}

export function registerGear(): void {
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const { type, uuid }: { type?: unknown; uuid?: unknown } = data;
    const actor = type === "Item" && scene && actorUnder(scene, data);
    if (actor) void attempt(() => dropOnActor(actor, String(uuid)));
  });
  // Until it is delivered, a gift exists only on its card.
  Hooks.on("preDeleteChatMessage", (message) => {
    const waiting = message.isCard() && isWaiting(message);
    if (waiting) warn(t("refusal.giftWaiting"));
    return !waiting;
  });
}

import { isWaiting } from "../../actions/inventory/exchange.ts";
import { attempt, warn } from "../../actions/refusal.ts";
import { t } from "../../i18n/text.ts";

export const DRAGGED_COINS = "boreal.coins";

export function actorUnder(scene: Scene.Implementation, point: { x: number; y: number }): Actor.Implementation | null {
  const { size } = scene.grid;
  const covers = ({ x, y, width, height, hidden }: TokenDocument.Implementation) =>
    (game.user.isGM || !hidden) &&
    point.x >= x &&
    point.x < x + width * size &&
    point.y >= y &&
    point.y < y + height * size;
  return scene.tokens.contents.findLast(covers)?.actor ?? null;
}

interface Dragged {
  type?: unknown;
  uuid?: unknown;
}

function dropOnActor(actor: Actor.Implementation, { uuid }: Dragged): void {
  void attempt(async () => (await import("./drop.ts")).handOver(actor, String(uuid)));
}

export function registerGear(): void {
  Hooks.on("dropCanvasData", ({ scene }, data) => {
    const { type }: Dragged = data;
    const actor = (type === "Item" || type === DRAGGED_COINS) && scene && actorUnder(scene, data);
    if (actor) dropOnActor(actor, data);
  });
  Hooks.on("borealDropOnActor", (actor, data) => {
    if (data.type === DRAGGED_COINS) dropOnActor(actor, data);
  });
  // Until it is delivered, a gift exists only on its card.
  Hooks.on("preDeleteChatMessage", (message) => {
    const waiting = message.isCard() && isWaiting(message);
    if (waiting) warn(t("refusal.giftWaiting"));
    return !waiting;
  });
}

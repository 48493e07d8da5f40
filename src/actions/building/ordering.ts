/** How a player who may not create actors has one made. The order waits on their own User, which no other player can write to. */
import { isOn } from "../../settings.ts";
import { inTurn } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import { sendRequest } from "../relay.ts";

export async function sendOrder(order: object, { percentile = false } = {}): Promise<void> {
  if (!isOn("playersBuild")) throw new Refusal("refereeBuilds");
  await game.user.setFlag("boreal", "order", JSON.stringify(order));
  const problem = await sendRequest({ type: "build", userId: game.user.id, percentile });
  await game.user.unsetFlag("boreal", "order");
  if (problem) throw new Refusal("relayed", { problem });
}

export const isDocumentId = (id: string): boolean => /^[A-Za-z0-9]{16}$/.test(id);

/** `read` checks what was written, and gives null or throws if it is no order. */
export function orderOn<Order>(user: User.Implementation, read: (written: object) => Order | null): Order {
  try {
    const written: object = JSON.parse(user.getFlag("boreal", "order") ?? "");
    const order = read(written);
    if (order) return order;
  } catch {
    // Whatever is wrong with it, the answer is the same.
  }
  throw new Refusal("noOrder");
}

/** For the referee's client. One user's orders are filled one at a time. */
export function serve(userId: string, fill: (user: User.Implementation) => Promise<void>): Promise<void> {
  return inTurn(`User.${userId}`, async () => {
    const user = game.users.get(userId);
    if (!isOn("playersBuild")) throw new Refusal("refereeBuilds");
    if (!user) throw new Refusal("noOrder");
    await fill(user);
  });
}

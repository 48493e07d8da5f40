/**
 * A character for a player who may not create actors. The choices wait on the player's own User, which no other player
 * can write to; the referee's client checks them against the rules and builds the actor from its own packs.
 */
import { createActor } from "../../compat.ts";
import { choice, choices, count, group, list, text } from "../../data/fields.ts";
import { listed, t } from "../../i18n/text.ts";
import { LANGUAGES, RACES, SEXES } from "../../rules/character/career/background.ts";
import { OUTFITS, faultsOf, type Blueprint } from "../../rules/character/career/blueprint.ts";
import { TRAINING_KINDS } from "../../rules/character/class.ts";
import { recordOf } from "../../rules/core/records.ts";
import { ALIGNMENTS, ATTRIBUTES, SCHOOLS } from "../../rules/core/vocabulary.ts";
import { isOn } from "../../settings.ts";
import { inTurn } from "../queue.ts";
import { Refusal } from "../refusal.ts";
import { assemble } from "./assemble.ts";
import { loadClasses, loadStock, rulesOf, tableRules } from "./catalogue.ts";
import { handOut, readyMadeAt } from "./ready-made.ts";

export interface Order {
  /** Named in advance, so that asking twice makes one character. */
  actorId: string;
  classUuid: string;
  blueprint: Blueprint;
}

const orderSchema = () => ({
  /** The slug of a ready-made character, in place of all the rest. */
  readyMade: text(),
  actorId: text(),
  classUuid: text(),
  blueprint: group({
    name: text(),
    schools: choices(SCHOOLS),
    level: count(),
    alignment: choice(ALIGNMENTS),
    attributes: group(recordOf(ATTRIBUTES, () => count())),
    background: group({
      race: choice(RACES),
      sex: choice(SEXES),
      age: count(),
      height: count(),
      weight: count(),
      languages: choices(LANGUAGES),
      skill: text(),
    }),
    hitDice: list(count()),
    training: list(group({ level: count(), kind: choice(TRAINING_KINDS), weapon: text() })),
    spells: list(group({ slug: text(), school: choice(SCHOOLS), gainedAt: count() })),
    outfit: choice(OUTFITS),
    gold: count(),
    goods: list(group({ slug: text(), quantity: count() })),
  }),
});

class OrderData extends foundry.abstract.DataModel<ReturnType<typeof orderSchema>> {
  static override defineSchema = orderSchema;
}

function orderOf(user: User.Implementation): Order & { readyMade: string } {
  try {
    const written: object = JSON.parse(user.getFlag("boreal", "order") ?? "");
    const order = new OrderData(written).toObject();
    if (order.readyMade || /^[A-Za-z0-9]{16}$/.test(order.actorId)) return order;
  } catch {
    // Whatever is wrong with it, the answer is the same.
  }
  throw new Refusal("noOrder");
}

export function fillOrder(userId: string): Promise<void> {
  return inTurn(`User.${userId}`, async () => {
    const user = game.users.get(userId);
    if (!isOn("playersBuild")) throw new Refusal("refereeBuilds");
    if (!user) throw new Refusal("noOrder");
    const { actorId, classUuid, blueprint, readyMade } = orderOf(user);
    if (readyMade) {
      await handOut(await readyMadeAt(readyMade), user);
      return;
    }
    if (game.actors.has(actorId)) return;
    const [classes, stock] = await Promise.all([loadClasses(), loadStock()]);
    const classItem = classes.find(({ uuid }) => uuid === classUuid);
    const faults = classItem ? faultsOf(blueprint, rulesOf(classItem), stock, tableRules()) : ["class"];
    if (!classItem || faults.length > 0) {
      throw new Refusal("illegalCharacter", { parts: listed(faults.map((fault) => t(`builder.part.${fault}`))) });
    }
    const ownership = { [userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await createActor({ ...(await assemble(blueprint, classItem, stock)), _id: actorId, ownership });
  });
}

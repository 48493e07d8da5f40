/** Pays what the gods ask for. */
import { creatureOf } from "../../../data/item/usage.ts";
import { signed, t, unitsText } from "../../../i18n/text.ts";
import { partOf } from "../../../rules/action/card.ts";
import type { Purse } from "../../../rules/character/gear.ts";
import { WORTH, emptyPurse, minus, pay, plus } from "../../../rules/character/money.ts";
import { variablesOf } from "../../../rules/core/creature.ts";
import { SECONDS } from "../../../rules/core/time.ts";
import { plainModifier } from "../../../rules/magic/wild/changes.ts";
import { rollSacrifices, type Sacrifice } from "../../../rules/magic/wild/sacrifices.ts";
import type { Figure } from "../../gather.ts";
import { plainLine, warningLine } from "../../post.ts";
import { transferRow } from "../../rows.ts";
import { bloodied, drained, timesBled, weariness } from "./recovery.ts";
import { partsRow, together, wildEffect, type Rite, type Told } from "./rite.ts";

export interface Means {
  /** Whose hit points are given, if any are asked for; null for the sorcerer's own. */
  victim: Figure | null;
  /** The change that the same card already makes to the sorcerer's purse. */
  paid: Purse | null;
}

type Paid = Told & { accepted: boolean };

const accepted = (text: string, ...rows: Told["rows"]): Paid => ({ lines: [plainLine(text)], rows, accepted: true });
const rejected = (text: string): Paid => ({ lines: [warningLine(text)], rows: [], accepted: false });

function giveBlood(user: Figure, { points, hourly }: Sacrifice & { kind: "blood" }, victim: Figure | null): Paid {
  const label = t("wild.sacrifice.title");
  const wound = partOf("damage", { flat: points });
  if (victim) {
    // No roll stands between the knife and somebody else's creature, so the referee has the last word.
    const row = { ...partsRow(victim, label, [wound]), waits: victim.actor.isOwner ? null : ("apply" as const) };
    return accepted(t("wild.paid.victim", { points }), row);
  }
  const subdues = hourly.length > 0;
  const row = partsRow(user, label, [wound, subdues ? weariness(hourly) : bloodied()]);
  return accepted(t(subdues ? "wild.paid.subdual" : "wild.paid.lethal", { points }), row);
}

function offer(user: Figure, gp: number, paid: Purse | null): Paid {
  if (!user.actor.isType("character")) return accepted(t("wild.paid.offering", { gp }));
  const purse = plus(user.actor.system.coins, paid ?? emptyPurse());
  const left = pay(purse, gp * WORTH.gp);
  if (!left) return rejected(t("wild.paid.tooPoor", { gp }));
  return accepted(t("wild.paid.offering", { gp }), transferRow(user, { coins: minus(left, purse) }));
}

function payOne({ user, level }: Rite, sacrifice: Sacrifice, { victim, paid }: Means): Paid {
  const label = t("wild.sacrifice.title");
  switch (sacrifice.kind) {
    case "blood":
      return giveBlood(user, sacrifice, victim);
    case "attribute": {
      const { attribute, hours } = sacrifice;
      const parts = hours.map((hour) => drained([plainModifier(attribute, -1)], hour * SECONDS.hours));
      const text = t("wild.paid.attribute", { points: level, attribute: t(`stat.${attribute}`) });
      return accepted(text, partsRow(user, label, parts));
    }
    case "offering":
      return offer(user, sacrifice.gp, paid);
    case "placation": {
      const { natural, bonus, needed } = sacrifice;
      const roll = { natural, bonus: signed(bonus), needed };
      return natural + bonus >= needed
        ? accepted(t("wild.paid.placated", roll))
        : rejected(t("wild.paid.spurned", roll));
    }
    case "ritual": {
      const { rounds, secret } = sacrifice;
      const lasting = { seconds: rounds * SECONDS.rounds, modifiers: [plainModifier("spellFailure", 100)] };
      const text = t(secret ? "wild.paid.secretRitual" : "wild.paid.ritual", { time: unitsText(rounds, "rounds") });
      return accepted(text, partsRow(user, label, [wildEffect("wild-ritual", t("wild.effect.ritual"), lasting)]));
    }
  }
}

/** Every demand must be met. `seconds` is how long its ritual takes, if it has one. */
export async function makeSacrifice(rite: Rite, means: Means): Promise<Paid & { seconds: number }> {
  const { user, level, roll } = rite;
  const creature = creatureOf(user.actor);
  const victim = means.victim?.actor === user.actor ? null : means.victim;
  const sacrifices = await rollSacrifices(
    {
      level,
      charisma: variablesOf(creature).cha ?? 0,
      bled: timesBled(user.actor),
      stamina: victim ? null : Math.max(0, creature.hp.value + creature.hp.temp - Math.max(0, creature.deadAt + 1)),
    },
    roll,
  );
  const payments = sacrifices.map((sacrifice) => payOne(rite, sacrifice, { ...means, victim }));
  return {
    ...together(...payments),
    accepted: payments.every((one) => one.accepted),
    seconds: (sacrifices.find((one) => one.kind === "ritual")?.rounds ?? 0) * SECONDS.rounds,
  };
}

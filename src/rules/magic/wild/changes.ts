/** What wild sorcery does to those whom it touches. */
import type { Lasting } from "../../action/card.ts";
import type { FixedModifier, Stat } from "../../core/modifiers.ts";
import { SECONDS } from "../../core/time.ts";
import { WILD_TABLES, resultAt, rollSeveral, type ResultOf, type Throw } from "./tables.ts";

type ChangeType = Exclude<ResultOf<"change">, "twice">;

/** A change to location is one of the last three. */
export type ChangeKind = Exclude<ChangeType, "location"> | "hostile" | "summoned" | "dismissed";

export type Change = Pick<Lasting, "modifiers" | "tick"> & { kind: ChangeKind };

export interface Changes {
  victim: ResultOf<"victim">;
  seconds: number;
  changes: Change[];
}

const ROLLS: readonly Stat[] = ["attack", "damage", "save", "skill"];
const MADNESS_PERCENT = 25;
const VISITORS_DAMAGE = "1d6+1d12";

export const plainModifier = (stat: Stat, value: number): FixedModifier => ({
  stat,
  mode: "add",
  value,
  when: [],
  against: [],
});

async function detailOf(type: ChangeType, roll: Throw): Promise<Change> {
  const plain = { modifiers: [], tick: "" };
  if (type === "flesh") {
    const value = await roll("1d8-5");
    return { ...plain, kind: type, modifiers: value === 0 ? [] : ROLLS.map((stat) => plainModifier(stat, value)) };
  }
  if (type === "mind") return { ...plain, kind: type, modifiers: [plainModifier("falters", MADNESS_PERCENT)] };
  if (type !== "location") return { ...plain, kind: type };
  if ((await roll("1d2")) === 2) return { ...plain, kind: "dismissed" };
  return (await roll("1d2")) === 1
    ? { ...plain, kind: "hostile", tick: VISITORS_DAMAGE }
    : { ...plain, kind: "summoned" };
}

/** Type, victim and duration, in the source's order. A victim who is already known is not rolled for. */
export async function rollChanges(roll: Throw, known?: ResultOf<"victim">): Promise<Changes> {
  const types = await rollSeveral(WILD_TABLES.change, roll);
  const victim = known ?? resultAt(WILD_TABLES.victim, await roll(`1d${WILD_TABLES.victim.sides}`));
  const seconds = (await roll("1d20")) * SECONDS.minutes;
  const changes = [];
  for (const type of types) changes.push(await detailOf(type, roll));
  return { victim, seconds, changes };
}

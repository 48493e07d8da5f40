/** A wild casting: any sacrifice made beforehand, then the side effect. */
import type { WildStakes } from "../../../data/card.ts";
import { t, unitsText } from "../../../i18n/text.ts";
import type { Row } from "../../../rules/action/card.ts";
import { SECONDS } from "../../../rules/core/time.ts";
import {
  ROUNDS_TO_SACRIFICE,
  SACRIFICE_BONUS,
  rollSideEffect,
  type SideEffect,
} from "../../../rules/magic/wild/side-effects.ts";
import { figureOf } from "../../gather.ts";
import { plainLine, warningLine, type Line } from "../../post.ts";
import { placeOf } from "../repertoire.ts";
import type { Prelude } from "../twist.ts";
import { bringChange, spreadChange } from "./changes.ts";
import { partsRow, riteOf, together, wildEffect, type Rite, type Told } from "./rite.ts";
import { makeSacrifice } from "./sacrifices.ts";

const said = (...lines: Line[]): Told => ({ lines, rows: [] });

function sideEffectLines({ natural, total, result, fails, surge }: SideEffect, bonus: number): Line[] {
  const roll = t(bonus > 0 ? "wild.rolledWith" : "wild.rolled", { natural, bonus, total });
  const text = t("wild.result", { name: t(`wild.sideEffect.${result}.name`), roll });
  return [
    fails ? warningLine(`${text} ${t("wild.fails")}`) : plainLine(text),
    ...(surge ? [plainLine(t(`wild.surge.${surge.aspect}`, { factor: surge.factor }))] : []),
  ];
}

/** The debt is an effect on the sorcerer, which shows its time and goes with the card. */
async function demand({ user, roll }: Rite): Promise<Told & Pick<WildStakes, "debt" | "until">> {
  const rounds = await roll(ROUNDS_TO_SACRIFICE);
  const seconds = rounds * SECONDS.rounds;
  const debt = `wild-debt-${foundry.utils.randomID()}`;
  return {
    lines: [warningLine(t("wild.demand", { time: unitsText(rounds, "rounds") }))],
    rows: [partsRow(user, "", [wildEffect(debt, t("wild.effect.debt"), { seconds })])],
    debt,
    until: game.time.worldTime + seconds,
  };
}

/** Others' rows wait for the ritual's end, and nothing that lasts begins before it. */
const postponed = (seconds: number, caster: string) => (row: Row) => ({
  ...row,
  waits: row.target && row.target !== caster ? ("apply" as const) : row.waits,
  blows: row.blows.map((blow) => ({
    ...blow,
    parts: blow.parts.map(({ lasting, ...part }) => ({
      ...part,
      lasting: lasting && { ...lasting, delay: lasting.delay + seconds },
    })),
  })),
});

export const wildCasting: Prelude = async ({ item, user, action, sacrifice }, tray, { figures, paid }) => {
  if (!item.isType("spell")) return null;
  const rite = riteOf(user, placeOf(item).level, figures, tray);
  const victim = sacrifice?.victim ? figureOf(sacrifice.victim) : null;
  const given = sacrifice && (await makeSacrifice(rite, { victim, paid }));
  const bought = given?.accepted ? sacrifice?.purpose : undefined;
  const bonus = bought === "empower" ? await rite.roll(SACRIFICE_BONUS) : 0;
  const sideEffect = await rollSideEffect(action, bonus, rite.roll);
  const { result, demands, fails, surge } = sideEffect;

  const told = [given ?? said(), said(...sideEffectLines(sideEffect, bonus))];
  const owed = demands && bought !== "ward" ? await demand(rite) : null;
  if (demands) told.push(owed ?? said(plainLine(t("wild.averted"))));
  if (result === "spreads") told.push(await spreadChange(rite));
  if (result === "mighty") told.push(await bringChange(rite));
  const ritual = fails ? 0 : (given?.seconds ?? 0);
  return {
    ...together(...told),
    fizzles: fails,
    scale: surge ? { [surge.aspect]: surge.factor } : {},
    ...(ritual > 0 ? { rework: postponed(ritual, user.actor.uuid ?? "") } : {}),
    wild: {
      level: rite.level,
      targets: figures.map(({ actor }) => actor.uuid ?? ""),
      backlash: result === "backlash",
      debt: owed?.debt ?? "",
      until: owed?.until ?? 0,
      ritual,
    },
  };
};

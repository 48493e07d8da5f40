/** A summons is an effect on the summoner, so a dispelling that catches its creature has to end it there. */
import { borneBy } from "../../data/effect.ts";
import { listed } from "../../i18n/text.ts";
import { blowOf, partOf, rowOf, type Row } from "../../rules/action/card.ts";
import { NO_RULING, amountOfPart, landedIn } from "../../rules/action/verdict.ts";
import { dispels } from "../../rules/magic/dispelling.ts";
import { actorAt } from "../lookup.ts";

function summonsEndedBy(row: Row, totals: readonly number[]) {
  const summoned = actorAt(row.target)?.token?.flags.boreal?.summoned;
  const summoner = actorAt(summoned?.by ?? "");
  const summons = summoner && borneBy(summoner).find(({ effect }) => effect.id === summoned?.effect);
  if (!summoned || !summons) return null;
  const ends = landedIn(row, NO_RULING).some(
    ({ part }) =>
      part.type === "cure" &&
      part.slug === "*" &&
      dispels({ tags: part.tags, ca: amountOfPart(part, totals) || Infinity }, summons.flag),
  );
  return ends ? { ...summoned, name: summons.effect.name } : null;
}

/** The rows of dispelled creatures give way to one for each summoner, which keeps their names and not the summoner's. */
export function withSummonsEnded(rows: readonly Row[], totals: readonly number[]): Row[] {
  const caught = rows.flatMap((row) => {
    const summons = summonsEndedBy(row, totals);
    return summons ? [{ row, ...summons }] : [];
  });
  const endings = [...new Set(caught.map(({ by }) => by))].map((target) => {
    const own = caught.filter(({ by }) => by === target);
    const seen = own.filter(({ row }) => !row.hidden);
    const told = seen.length > 0 ? seen : own;
    const parts = [
      ...new Map(own.map(({ effect, name }) => [effect, partOf("cure", { slug: effect, name })])).values(),
    ];
    return rowOf({
      target,
      name: listed([...new Set(told.map(({ row }) => row.name))]),
      hidden: seen.length === 0,
      waits: own[0]?.row.waits ?? null,
      blows: [blowOf({ parts })],
    });
  });
  // A summoner who is caught as well shares a row with the creatures.
  const renamed = (row: Row) => {
    const ending = endings.find(({ target, hidden }) => target === row.target && !hidden);
    return ending ? { ...row, name: listed([row.name, ending.name]) } : row;
  };
  return [...rows.filter((row) => !caught.some((one) => one.row === row)).map(renamed), ...endings];
}

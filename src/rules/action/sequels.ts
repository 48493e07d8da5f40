/** What comes back on an action's user because of how it went for a target. */
import { sufferHarm } from "../combat/harm.ts";
import { applying } from "../core/modifiers.ts";
import { sum } from "../core/records.ts";
import { blowOf, partOf, type Blow, type Cause, type Row } from "./card.ts";
import type { Target } from "./request.ts";
import { NO_RULING, amountOfPart, flipKey, verdictOf, type Ruling } from "./verdict.ts";

/** A row as the referee has left it. */
export interface Ruled {
  row: Row;
  ruling: Ruling;
}

function holds({ target, blow: index, on }: Cause, rows: readonly Ruled[]): boolean {
  const ruled = rows.find(({ row }) => row.target === target);
  const blow = ruled?.row.blows[index];
  if (!ruled || !blow || ruled.ruling.undone) return false;
  const { reached, passed, save } = verdictOf(blow, index, ruled.ruling);
  return on === "always" ? reached : passed && (save === "saved") === (on === "save");
}

/** A blow that is withheld unless one of its causes holds. */
export function sequel(given: Partial<Blow>, causes: readonly Cause[], rows: Iterable<Row>): Blow {
  const asRolled = [...rows].map((row) => ({ row, ruling: NO_RULING }));
  return blowOf({ ...given, causes, stop: causes.some((cause) => holds(cause, asRolled)) ? null : "withheld" });
}

/** A row's flips, with its sequels brought into line with the rulings on their causes. */
export function flipsFollowing({ row, ruling }: Ruled, rows: readonly Ruled[]): readonly string[] {
  return row.blows.reduce((flips, { causes = [], stop }, index) => {
    const key = flipKey(index, "stop");
    const turned = causes.some((cause) => holds(cause, rows)) !== (stop === null);
    if (causes.length === 0 || turned === flips.includes(key)) return flips;
    return turned ? [...flips, key] : flips.filter((one) => one !== key);
  }, ruling.flips);
}

/** What a melee blow costs its dealer when the target has the `backlash` stat. */
export function backlashOf(target: Target | null, blow: Blow, totals: readonly number[]): Partial<Blow> | null {
  const [ward] = target ? applying(target.creature, "backlash").toSorted((a, b) => b.value - a.value) : [];
  const harms = blow.parts.filter(({ type, on, tags }) => type === "damage" && on !== "save" && tags.includes("melee"));
  if (!target || !ward || harms.length === 0) return null;
  const dealt = harms.map(
    (part) => sufferHarm(target.creature, { ...part, amount: amountOfPart(part, totals), halved: false }).lost,
  );
  const part = partOf("damage", { flat: sum(dealt), scale: ward.value, tags: ["fire", "magical"] });
  return { label: ward.secret ? "" : ward.label, parts: [part] };
}

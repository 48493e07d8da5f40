/** Feet in a round of twelve seconds. */
import { sum } from "../core/records.ts";
import { nonZero, total, type Term } from "../core/terms.ts";
import { overridden, type Adventurer } from "./adventurer.ts";
import { broughtTo, why } from "./check.ts";
import { armourDrag, weaponSiz } from "./equipment.ts";

const FEET_A_POINT = 5;

export const loadOf = ({ weapons, baggage }: Adventurer): number =>
  baggage + sum(weapons.map((weapon) => weaponSiz(weapon) * weapon.quantity));

export const freeLoad = ({ scores }: Adventurer): number => Math.floor(scores.str / 2);

export function moveTerms(adventurer: Adventurer): Term[] {
  const { scores, winged, armour, clothing } = adventurer;
  const most = winged ? 175 : 200;
  const excess = Math.max(0, Math.floor(loadOf(adventurer) - freeLoad(adventurer)));
  const terms = [
    why("running", most),
    ...nonZero([
      why("build", FEET_A_POINT * (scores.str - scores.siz)),
      why("armour", armour ? -FEET_A_POINT * armourDrag(armour) : 0),
      why("clothing", -clothing),
      why("load", -FEET_A_POINT * excess),
    ]),
  ];
  const limited =
    total(terms) < 0 ? broughtTo(terms, "least", 0) : broughtTo(terms, "most", Math.min(most, total(terms)));
  return overridden(adventurer, "move", limited);
}

export interface Flight {
  grounded: "armour" | "load" | null;
  cruise: { feet: number; milesAnHour: number; hours: number };
  sprint: { feet: number; rounds: number };
}

export function flightOf(adventurer: Adventurer): Flight | null {
  const { winged, armour, scores } = adventurer;
  if (!winged) return null;
  return {
    grounded: armour ? "armour" : loadOf(adventurer) > freeLoad(adventurer) ? "load" : null,
    cruise: { feet: 70, milesAnHour: 4, hours: Math.floor(scores.con / 2) },
    sprint: { feet: Math.max(0, scores.str - Math.max(0, scores.siz - 12)) * 25, rounds: scores.con * 5 },
  };
}

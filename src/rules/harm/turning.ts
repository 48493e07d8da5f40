/** Table III.21. */

export type Rebuke = "T" | "D" | "UD";

const CHANCES: Partial<Record<number, number>> = { [-2]: 1, [-1]: 4, 0: 7, 1: 10 };

/** Not turned, turned, destroyed, ultimate destruction, or the chance in 12 of turning. */
export function turnUndead(ta: number, type: number): "NT" | Rebuke | number {
  const lead = Math.floor(ta) - Math.floor(type);
  if (!(ta >= 1 && lead >= -2)) return "NT";
  return CHANCES[lead] ?? (lead <= 3 ? "T" : lead <= 6 ? "D" : "UD");
}

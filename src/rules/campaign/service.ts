/** The terms on which somebody serves. Kept apart from the rules of hiring, which load only when they are used. */

export const ROLES = ["hireling", "mercenary", "specialist", "henchman"] as const;
export type Role = (typeof ROLES)[number];

export const RANKS = ["none", "serjeant", "lieutenant", "captain"] as const;
export type Rank = (typeof RANKS)[number];

export interface Service {
  /** An actor's UUID; blank for somebody who is for hire. */
  employer: string;
  role: Role;
  rank: Rank;
  /** Copper a month. */
  wage: number;
  /** Copper a day; 0 for those who are not hired by the day. */
  dayWage: number;
  loyalty: number;
  /** A character's morale. A monster's is its `ml`. */
  morale: number;
  /** World time. */
  paidUntil: number;
  /** The slug of the class that a hired one is made in, if any. */
  class: string;
  /** The wage is asked again for every so many levels; 0 for a flat wage. */
  levelsPerWage: number;
}

/** What a combatant means to do in a round. */

export const ACTS = ["melee", "charge", "withdraw", "missile", "magic", "move", "run", "flee", "other"] as const;
export type Act = (typeof ACTS)[number];

export interface Declaration {
  act: Act;
  /** Moves through phase one, and so acts in phase two. */
  movesFirst: boolean;
  /** The id of the spell item; blank for a device or an ability, which a blow does not spoil. */
  spell: string;
  reversed: boolean;
}

export const declared = (act: Act, given: Partial<Declaration> = {}): Declaration => ({
  act,
  movesFirst: false,
  spell: "",
  reversed: false,
  ...given,
});

/** Where a round stands before its first step, and after its last. Every step's `at` lies between. */
export const DECLARING = -1;
export const ENDING = 3_000_000;

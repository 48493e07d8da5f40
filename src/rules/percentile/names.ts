/** The percentile game's closed lists. */

export const ATTRIBUTES = ["str", "con", "siz", "int", "pow", "dex", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Record<Attribute, number>;

/** The seventh category, combat, has a bonus for attacks and another for parries. */
export const CATEGORIES = ["agility", "communication", "knowledge", "manipulation", "perception", "stealth"] as const;
const BONUSES = ["attack", "parry", ...CATEGORIES] as const;
export type Category = (typeof BONUSES)[number];

export const FORCES = ["chaos", "balance", "law"] as const;
export type Force = (typeof FORCES)[number];

export const CHAOS_CALLS = 3;

export const LIFESPANS = ["human", "long"] as const;
export type Lifespan = (typeof LIFESPANS)[number];

export const OVERRIDES = ["hp", "mp", "endurance", "sanity", "appearance", "move", "strike", ...BONUSES] as const;
export type Override = (typeof OVERRIDES)[number];

export const HOLDS = ["carried", "main", "off", "both", "stored"] as const;
export type Hold = (typeof HOLDS)[number];

/** The names that armies and strongholds store. Kept apart from their rules, which load only when they are used. */

export const TRAITS = [
  "heavyFoot",
  "pikes",
  "missiles",
  "longbows",
  "mounted",
  "heavyHorse",
  "barded",
  "flying",
  "sorcerous",
  "unfed",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Civilians eat and are paid, but do not fight. */
export const LEVIES = ["regular", "mercenary", "levied", "peasant", "civilian"] as const;
export type Levy = (typeof LEVIES)[number];

export const ENGINES = ["ballista", "lightCatapult", "heavyCatapult", "trebuchet", "ram", "bore"] as const;
export type Engine = (typeof ENGINES)[number];

export const FIELDS = ["ideal", "favourable", "even", "unfavourable", "dire"] as const;
export const POSITIONS = ["highGround", "ford", "bottleneck"] as const;
export const WALLS = ["none", "holding", "stronghold", "stocked"] as const;
export type Walls = (typeof WALLS)[number];

export const FATIGUES = ["rested", "fatigued", "exhausted"] as const;
export const RATIONINGS = ["full", "short", "scant"] as const;
export type Rationing = (typeof RATIONINGS)[number];

export const SPIRITS = ["routed", "shaken", "unsteady", "valiant", "fearless"] as const;
export type Spirit = (typeof SPIRITS)[number];

export const HASTES = ["normal", "double", "triple"] as const;
export type Haste = (typeof HASTES)[number];

export const SITES = ["wilderness", "village", "town", "city"] as const;
export type Site = (typeof SITES)[number];

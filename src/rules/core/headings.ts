/** Clockwise. */
export const HEADINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type Heading = (typeof HEADINGS)[number];

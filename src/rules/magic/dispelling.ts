import type { Tag } from "../core/vocabulary.ts";

/** A dispelling, or a spell's effect. */
export interface Magic {
  tags: readonly Tag[];
  /** An effect's CA; for a dispelling, the highest CA that it overcomes. */
  ca: number;
}

/** A dispelling tagged `illusion` ends only illusions, and is the only kind that ends a true illusionist's. */
export function dispels(dispelling: Magic, { tags, ca }: Magic): boolean {
  if (!tags.includes("spell") || tags.includes("undispellable")) return false;
  const overcomes = ca <= dispelling.ca;
  if (!dispelling.tags.includes("illusion")) return overcomes && !tags.includes("trueIllusion");
  return tags.includes("illusion") && (overcomes || !tags.includes("trueIllusion"));
}

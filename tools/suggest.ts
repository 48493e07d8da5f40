const SUGGESTIONS = 5;

function letterPairs(name: string): Set<string> {
  const padded = `-${name.toLowerCase().replace(/\W+/g, "-")}-`;
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)));
}

/** Dice's coefficient, from 0 to 1. It forgives both slips of spelling and words in another order. */
function likeness(first: Set<string>, second: Set<string>): number {
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}

/** The end of a message about a name that is not known: ` (near: a, b)`, or nothing. */
export function nearNames(name: string, known: Iterable<string>): string {
  const wanted = letterPairs(name);
  const near = [...known]
    .map((candidate) => ({ candidate, score: likeness(wanted, letterPairs(candidate)) }))
    .filter(({ score }) => score >= 0.4)
    .sort((a, b) => b.score - a.score)
    .slice(0, SUGGESTIONS);
  return near.length > 0 ? ` (near: ${near.map(({ candidate }) => candidate).join(", ")})` : "";
}

/** Finds entries among pack indexes. Plain data only, prepared once so that a keystroke is one pass. */

export const EQUIPMENT_TYPES = ["weapon", "armour", "shield", "gear"];

export interface Searchable {
  /** The name as `folded` gives it. */
  key: string;
  type: string;
  kind: string;
  /** A spell's level in each school. */
  levels: Readonly<Record<string, number>>;
  /** Base hit dice; null for what has none. */
  hd: number | null;
  /** A creature's. */
  kinds: readonly unknown[];
  terrains: readonly unknown[];
}

/** Blank and null mean "any". `type` may also be `equipment`, for everything that can be carried. */
export interface Query {
  text: string;
  type: string;
  kind: string;
  school: string;
  level: number | null;
  hdFrom: number | null;
  hdTo: number | null;
  creatureKind: string;
  terrain: string;
}

export const ANYTHING: Query = {
  text: "",
  type: "",
  kind: "",
  school: "",
  level: null,
  hdFrom: null,
  hdTo: null,
  creatureKind: "",
  terrain: "",
};

const SPELT_OUT: Partial<Record<string, string>> = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ð: "d", þ: "th", ł: "l" };

/** Lower case without accents, ligatures or punctuation. "Dæmon" and "daemon" come out the same. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[æœøßðþł]/g, (letter) => SPELT_OUT[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** A word of this many letters may be two run together, as "shortbow" is. */
const RUN_TOGETHER = 6;

function passesFilters({ type, kind, levels, hd, kinds, terrains }: Searchable, query: Query): boolean {
  const { school, level, hdFrom, hdTo } = query;
  if (query.type && !(query.type === "equipment" ? EQUIPMENT_TYPES.includes(type) : query.type === type)) return false;
  if (query.kind && query.kind !== kind) return false;
  if (query.creatureKind && !kinds.includes(query.creatureKind)) return false;
  if (query.terrain && !terrains.includes(query.terrain)) return false;
  if (school && (level === null ? !(school in levels) : levels[school] !== level)) return false;
  if (level !== null && !Object.values(levels).includes(level)) return false;
  if (hdFrom === null && hdTo === null) return true;
  return hd !== null && hd >= (hdFrom ?? 0) && hd <= (hdTo ?? Infinity);
}

/** Entries with every word in their name, in the order given, but those that begin as typed first. */
export function search<Entry extends Searchable>(entries: readonly Entry[], query: Query): Entry[] {
  const typed = folded(query.text);
  const words = typed.split(" ");
  const has = (key: string, word: string) =>
    key.includes(word) || (word.length >= RUN_TOGETHER && key.replaceAll(" ", "").includes(word));
  const leading: Entry[] = [];
  const others: Entry[] = [];
  for (const entry of entries) {
    if (words.every((word) => has(entry.key, word)) && passesFilters(entry, query))
      (entry.key.startsWith(typed) ? leading : others).push(entry);
  }
  return leading.concat(others);
}

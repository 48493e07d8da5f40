import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as hiring from "../../src/rules/campaign/hiring.ts";
import { rollHoard } from "../../src/rules/campaign/treasure.ts";
import { rollWanderer, wanderingTable } from "../../src/rules/campaign/wandering.ts";

const faces =
  (...given) =>
  () =>
    given.shift();
const gp = (count) => count * 50;
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

describe("hiring", () => {
  test("Table III.1, with modified totals held to its ends", () => {
    expect([-1, ...TOTALS, 15].map(hiring.answerTo).join(" ")).toBe(
      "spurns spurns rejects sceptical sceptical neutral neutral neutral interested interested accepts eager eager",
    );
    expect(TOTALS.filter(hiring.isAccepted)).toEqual([9, 10, 11, 12]);
  });

  test("Tables III.5 and III.6", () => {
    const starts = [2, 3, 4, 6, 9, 11, 12];
    expect(starts.map(hiring.loyaltyWord).join(" ")).toBe(
      "traitorous untrustworthy unreliable fair trustworthy loyal unwavering",
    );
    expect(starts.map(hiring.moraleWord).join(" ")).toBe(
      "cowardly halfHearted timid levelHeaded brave valiant fearless",
    );
  });

  const price = (terms, bargain) =>
    hiring.priceOf(
      { role: "specialist", class: "", levelsPerWage: 0, ...terms },
      { rank: "none", level: 1, victim: 1, ...bargain },
    );

  test("a serjeant, a lieutenant and a captain cost 2, 5 and 10 times as much", () => {
    const wages = ["none", "serjeant", "lieutenant", "captain"].map((rank) => price({ wage: gp(12) }, { rank }).wage);
    expect(wages).toEqual([12, 24, 60, 120].map(gp));
  });

  test("priests charge by the level, locksmiths by the two, assassins by the contract and henchmen once", () => {
    expect(price({ wage: gp(500), levelsPerWage: 1 }, { level: 3 })).toEqual({ fee: 0, wage: gp(1500) });
    expect([2, 3, 4].map((level) => price({ wage: gp(500), levelsPerWage: 2 }, { level }).wage)).toEqual(
      [500, 1000, 1000].map(gp),
    );
    expect(price({ wage: gp(500), class: "assassin", levelsPerWage: 1 }, { level: 4, victim: 6 })).toEqual({
      fee: gp(5000),
      wage: 0,
    });
    expect(price({ role: "henchman", wage: 0 }, { level: 2 })).toEqual({ fee: gp(1000), wage: 0 });
  });

  test("charisma moves loyalty, within 2 and 12, and not morale", () => {
    expect(hiring.rollTemper("mercenary", 17, faces(3, 4, 2, 3))).toEqual({ loyalty: 9, morale: 5 });
    expect(hiring.rollTemper("mercenary", 18, faces(6, 6, 1, 1)).loyalty).toBe(12);
    expect(hiring.rollTemper("henchman", 3, faces(1, 2, 1, 1, 4, 5))).toEqual({ loyalty: 2, morale: 9 });
  });

  test("charisma 10 holds four henchmen, of level 1 until their master is level 9", () => {
    expect(hiring.misgivings({ level: 6, charisma: 10 }, 4, 1)).toEqual([]);
    expect(hiring.misgivings({ level: 5, charisma: 10 }, 5, 2)).toEqual(["tooMany", "tooGreen", "tooSeasoned"]);
    expect(hiring.misgivings({ level: 9, charisma: 18 }, 12, 3)).toEqual([]);
  });
});

describe("wandering monsters", () => {
  const creature = (slug, hd, terrains, wanders = true) => ({ slug, hd, terrains, wanders, encountered: "1" });
  const all = [
    creature("worm", "17", ["dungeon"]),
    creature("rat", "1/2", ["dungeon", "city"]),
    creature("cow", "2", ["city"], false),
    creature("troll", "7+2", ["dungeon", "city"]),
  ];
  const slugs = (haunt) => wanderingTable(all, haunt).map(({ creature: { slug } }) => slug);

  test("go by terrain, or by hit dice in a dungeon, and leave out the tame", () => {
    expect(slugs({ terrain: "city" })).toEqual(["rat", "troll"]);
    expect([0, 1, 5, 8, 30].map((depth) => slugs({ depth }))).toEqual([
      ["rat"],
      ["rat"],
      ["troll"],
      ["worm"],
      ["worm"],
    ]);
    expect(rollWanderer(all, { terrain: "sea" }, faces(1))).toBeNull();
  });

  test("the weak take more faces of the die than the strong", () => {
    const met = [1, 6, 7, 8].map((face) => rollWanderer(all, { terrain: "city" }, faces(face)).slug);
    expect(met).toEqual(["rat", "rat", "troll", "troll"]);
  });
});

describe("treasure", () => {
  const sources = {
    spells: [1, 2, 3, 4, 5, 6].map((level) => ({ slug: `spell-${level}`, level })),
    weapons: ["axe"],
    armour: ["mail"],
  };

  test("with every die at its highest, a first-level hoard is 120 gp and nothing else", () => {
    expect(rollHoard(1, sources, (sides) => sides)).toEqual({
      coins: { cp: 0, sp: 0, ep: 0, gp: 120, pp: 0 },
      finds: [],
    });
  });

  test("with every die at 1, it has one of each kind", () => {
    expect(rollHoard(1, sources, () => 1).finds).toEqual([
      { kind: "gem", stone: "agate", gp: 10 },
      { kind: "jewel", form: "ring", material: "copper", gp: 4 },
      { kind: "potion", slug: "cure-light-wounds" },
      { kind: "scroll", slug: "spell-1" },
      { kind: "arms", slug: "axe", plus: 1 },
    ]);
  });

  test("any dice give whole coins, and no plus beyond 3", () => {
    const rolls = fc.infiniteStream(fc.nat(1000));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), rolls, (level, stream) => {
        const { coins, finds } = rollHoard(level, sources, (sides) => (stream.next().value % sides) + 1);
        expect(Object.values(coins).every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
        expect(coins.gp).toBeGreaterThan(0);
        expect(finds.filter(({ plus = 1, gp: worth = 1 }) => plus < 1 || plus > 3 || !(worth > 0))).toEqual([]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

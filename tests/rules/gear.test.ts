import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ANYTHING, folded, search } from "../../src/apps/browser/search.ts";
import { carriedPounds, contentsOf, holdersOf, indexed, packingFault } from "../../src/rules/character/carried.ts";
import { loadOf } from "../../src/rules/character/encumbrance.ts";
import { asCoins, negated, pay, salePrice, shift, weightOfCoins, worthOf } from "../../src/rules/character/money.ts";
import { areAlike, stackFor } from "../../src/rules/character/stacks.ts";

const SEEDED = { seed: 7, numRuns: 500 };
const purse = (coins) => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...coins });
const anyPurse = fc.record({ pp: fc.nat(3), gp: fc.nat(9), ep: fc.nat(3), sp: fc.nat(20), cp: fc.nat(20) });
const isRealPurse = (coins) => Object.values(coins).every((count) => Number.isInteger(count) && Number(count) >= 0);

describe("money", () => {
  test("Table I.40: a platinum piece is 5 gp, 10 ep, 50 sp or 250 cp", () => {
    const sums = [{ pp: 1 }, { gp: 5 }, { ep: 10 }, { sp: 50 }, { cp: 250 }];
    expect(sums.map((coins) => worthOf(purse(coins)))).toEqual([250, 250, 250, 250, 250]);
  });

  test.each([
    [{ gp: 1 }, 2, { sp: 9, cp: 3 }],
    [{ pp: 1 }, 50, { gp: 4 }],
    [{ gp: 3, sp: 2 }, 55, { gp: 2, sp: 1 }],
    [{ gp: 1, cp: 50 }, 100, {}],
  ])("%o less %i cp leaves %o", (coins, price, left) => expect(pay(purse(coins), price)).toEqual(purse(left)));

  test("paying takes exactly the price, or is refused for want of it", () => {
    const property = fc.property(anyPurse, fc.nat(1500), (coins, price) => {
      const left = pay(coins, price);
      expect(left && [worthOf(left), isRealPurse(left)]).toEqual(
        worthOf(coins) < price ? null : [worthOf(coins) - price, true],
      );
    });
    fc.assert(property, SEEDED);
  });

  test("handing coins over and back conserves their worth, whatever change is made", () => {
    const property = fc.property(anyPurse, anyPurse, (coins, handed) => {
      const left = shift(coins, negated(handed));
      expect(left && [worthOf(shift(left, handed)), isRealPurse(left)]).toEqual(
        worthOf(coins) < worthOf(handed) ? null : [worthOf(coins), true],
      );
      expect(worthOf(asCoins(worthOf(handed)))).toBe(worthOf(handed));
    });
    fc.assert(property, SEEDED);
  });

  test("a sale brings half price: 37 gp 5 sp for 75 gp mail, 1 gp 12 cp for six of a 5 gp dozen", () => {
    expect(asCoins(salePrice({ cost: 3750, bundle: 1 }, 1))).toEqual(purse({ gp: 37, sp: 5 }));
    expect(salePrice({ cost: 250, bundle: 12 }, 6)).toBe(62);
    expect(salePrice({ cost: 5000, bundle: 1, kind: "treasure" }, 2)).toBe(10_000);
  });

  test("100 coins of any metal weigh a pound", () => expect(weightOfCoins(purse({ pp: 20, cp: 130 }))).toBe(1.5));
});

describe("load", () => {
  test.each([
    [3, 10, 20, 30],
    [5, 15, 30, 45],
    [8, 33, 66, 100],
    [9, 50, 100, 150],
    [15, 60, 120, 180],
    [16, 75, 150, 225],
    [17, 100, 200, 300],
    [18, 125, 250, 375],
  ])("Table III.9, Strength %i: %i, %i and %i lb", (strength, ...limits) => {
    const degrees = limits.flatMap((limit) => [limit, limit + 1].map((pounds) => loadOf(pounds, strength).degree));
    expect(degrees).toEqual([0, 1, 1, 2, 2, 3]);
  });
});

describe("containers", () => {
  const thing = (id, container = "", rest = {}) => ({
    id,
    container,
    pounds: 1,
    location: "carried",
    weightless: false,
    ...rest,
  });

  test("contents weigh nothing in a stored chest or on a horse, and count if their container is gone", () => {
    const chest = [thing("chest", "", { location: "stored" }), thing("sack", "chest"), thing("rope", "sack")];
    const bags = [thing("bags", "", { weightless: true }), thing("tent", "bags")];
    expect(carriedPounds([...chest, ...bags, thing("stray", "gone", { pounds: 3 })])).toBe(3);
  });

  test("loops are refused, and so is a fifth container around anything", () => {
    const things = [thing("a"), thing("b", "a"), thing("c", "b"), thing("d", "c"), thing("e"), thing("rope", "e")];
    expect(packingFault("a", "a", things)).toBe("loop");
    expect(packingFault("a", "d", things)).toBe("loop");
    expect(packingFault("rope", "d", things)).toBeNull();
    expect(packingFault("e", "c", things)).toBeNull();
    expect(packingFault("e", "d", things)).toBe("tooDeep");
  });

  test("however the stored links are tangled, everything is loose or inside exactly one loose thing", () => {
    const property = fc.property(fc.array(fc.nat(9), { minLength: 1, maxLength: 8 }), (links) => {
      const things = links.map((link, id) => thing(String(id), String(link)));
      const loose = things.filter((one) => holdersOf(one, indexed(things)).length === 0);
      const shown = loose.flatMap((one) => [one, ...contentsOf(one.id, things)]);
      expect(shown.map(({ id }) => Number(id)).toSorted((a, b) => a - b)).toEqual(links.map((_, id) => id));
      expect(carriedPounds(things)).toBe(things.length);
    });
    fc.assert(property, SEEDED);
  });
});

describe("stacks", () => {
  const goods = (_id, system = {}, rest = {}) => ({
    _id,
    name: "Arrows",
    type: "gear",
    effects: [],
    system: {
      quantity: 12,
      location: "carried",
      container: "",
      plus: 0,
      uses: { max: "", spent: 0 },
      unidentified: null,
      ...system,
    },
    ...rest,
  });

  test("like things in one place join, enchanted alike or not at all", () => {
    const stacks = [goods("magic", { plus: 1 }), goods("plain")];
    expect(stackFor(goods("new", { quantity: 3 }), stacks)._id).toBe("plain");
    expect(stackFor(goods("new", { plus: 1 }), stacks)._id).toBe("magic");
  });

  test.each([{ plus: 2 }, { location: "stored" }, { container: "quiver" }, { silver: true }])(
    "%o keeps a thing apart from the plain stack",
    (system) => expect(stackFor(goods("new", system), [goods("plain")])).toBeUndefined(),
  );

  test.each([
    [{ unidentified: { name: "Slayers" } }, {}],
    [{ uses: { max: "10", spent: 0 } }, {}],
    [{ kind: "container" }, {}],
    [{}, { type: "armour" }],
  ])("%o %o does not stack even with its twin", (system, rest) => {
    expect(areAlike(goods("a", system, rest), goods("b", system, rest))).toBe(true);
    expect(stackFor(goods("a", system, rest), [goods("b", system, rest)])).toBeUndefined();
  });
});

describe("searching", () => {
  const entries = [
    ["Composite Short Bow", "weapon"],
    ["Bow Case", "gear", { kind: "container" }],
    ["Gloaming Dæmon", "monster", { hd: 9 }],
    ["Giant Rat", "monster", { hd: 0.5 }],
    ["Bull’s-Eye Lantern", "gear", { kind: "general" }],
    ["Épée", "weapon"],
    ["Light", "spell", { levels: { magician: 1, druid: 2 } }],
  ].map(([name, type, rest]) => Object.assign({ name, key: folded(name), type, kind: "", levels: {}, hd: null }, rest));
  const found = (query) => search(entries, { ...ANYTHING, ...query }).map(({ name }) => name);

  test.each([
    [{ text: "BOW short" }, ["Composite Short Bow"]],
    [{ text: "shortbow" }, ["Composite Short Bow"]],
    [{ text: "bow" }, ["Bow Case", "Composite Short Bow"]],
    [{ text: "daemon" }, ["Gloaming Dæmon"]],
    [{ text: "DÆMON" }, ["Gloaming Dæmon"]],
    [{ text: "epee" }, ["Épée"]],
    [{ text: "bull's eye (" }, ["Bull’s-Eye Lantern"]],
    [{ text: "bow", type: "equipment", kind: "container" }, ["Bow Case"]],
    [{ school: "druid", level: 2 }, ["Light"]],
    [{ school: "druid", level: 1 }, []],
    [{ level: 1 }, ["Light"]],
    [{ hdTo: 1 }, ["Giant Rat"]],
    [{ hdFrom: 9, hdTo: 9 }, ["Gloaming Dæmon"]],
  ])("%o finds %o", (query, names) => expect(found(query)).toEqual(names));
});

import path from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, test } from "vitest";
import { compilePacks } from "../../tools/packs/compile.ts";
import { describeFault } from "../../tools/packs/faults.ts";
import { idFor } from "../../tools/packs/ids.ts";
import { checkPacks } from "../../tools/packs/index.ts";
import { manifest, models } from "./fixture.ts";
import { scratch } from "./scratch.ts";

const weapon = (system = "{}") => `name: Bow\ntype: weapon\nicon: bow-arrow\nsystem: ${system}\n`;
const monster = (rest = "") => `name: Ogre\ntype: monster\nicon: ogre\n${rest}\n`;

function check(sources) {
  const files = Object.entries(sources).map(([file, text]) => [`packs/${file}`, text]);
  const { packs, faults } = checkPacks(scratch({ "system.json": manifest, ...Object.fromEntries(files) }), models);
  return { packs, equipment: packs[0], bestiary: packs[1], faults: faults.map(describeFault) };
}

const SOUND = {
  "equipment/arms/_folder.yml": "name: Arms\nsort: 2",
  "equipment/arms/missile/_folder.yml": "name: Missile",
  "equipment/arms/missile/plain/bow.yml": weapon("{ cost: 20, range: { short: 50, long: 150 } }"),
  "bestiary/ogre.yml": monster(`token: { size: 2 }
system:
  description: >
    <p>Has a @Link[equipment/bow]{bow}.</p>
items:
  - { from: equipment/bow, system: { range: { long: 200 } } }
  - { slug: fist, name: Fist, type: weapon, icon: fist }`),
};

test("an id is the first 16 bytes of the slug's SHA-256, each modulo 62", () => {
  // From FIPS 180's digest of "abc": ba 78 16 bf 8f 01 cf ea 41 41 40 de 5d ae 22 23.
  expect(idFor("abc")).toBe("A6WFTBVwDDCkfyij");
});

describe("sound sources", () => {
  test("an item gets its slug, defaults, icon, stamp and nearest folder", () => {
    const { equipment, faults } = check(SOUND);
    const [arms, missile] = equipment.folders;
    expect(faults).toEqual([]);
    expect(arms).toMatchObject({ _key: `!folders!${arms._id}`, name: "Arms", type: "Item", folder: null, sort: 2 });
    expect(missile.folder).toBe(arms._id);
    expect(equipment.documents).toMatchObject([
      {
        _key: `!items!${idFor("bow")}`,
        img: "systems/boreal/icons/bow-arrow.svg",
        folder: missile._id,
        system: { slug: "bow", cost: 20, grip: "one", description: "" },
        _stats: { coreVersion: "13.351" },
      },
    ]);
  });

  test("a monster gets a token, links and copies of items", () => {
    const [ogre] = check(SOUND).bestiary.documents;
    const bow = `Compendium.boreal.equipment.Item.${idFor("bow")}`;
    expect(ogre.system.description).toBe(`<p>Has a @UUID[${bow}]{bow}.</p>`);
    expect(ogre.prototypeToken).toEqual({
      name: "Ogre",
      texture: { src: "systems/boreal/tokens/ogre.svg" },
      width: 2,
      height: 2,
      disposition: -1,
      actorLink: false,
      bar1: { attribute: "hp" },
      displayBars: 40,
      displayName: 20,
    });
    expect(ogre.items).toMatchObject([
      {
        _key: `!actors.items!${idFor("ogre")}.${idFor("ogre", "bow")}`,
        system: { slug: "bow", cost: 20, range: { short: 50, long: 200 } },
        _stats: { coreVersion: "13.351", compendiumSource: bow },
      },
      { name: "Fist", system: { slug: "fist" }, _stats: { compendiumSource: null } },
    ]);
  });

  test("they compile to LevelDB, an entry for each document", async () => {
    const system = scratch();
    await compilePacks(check(SOUND).packs, system);
    const database = new ClassicLevel(path.join(system, "packs/bestiary"), { valueEncoding: "json" });
    const entries = Object.fromEntries(await database.iterator().all());
    await database.close();
    expect(Object.keys(entries)).toHaveLength(3);
    expect(entries[`!actors!${idFor("ogre")}`].items).toEqual([idFor("ogre", "bow"), idFor("ogre", "fist")]);
  });

  test("a document that the compiler drops fails the count", async () => {
    const { equipment } = check(SOUND);
    equipment.documents[0]._key = "";
    await expect(compilePacks([equipment], scratch())).rejects.toThrow("holds 2 documents, but its sources have 3");
  });
});

describe("faults name the file and the path", () => {
  test.each([
    [`${weapon()}img: x.png`, "img: unknown key"],
    [weapon("{ range: { shortt: 5 } }"), "system.range.shortt: unknown key (near: short)"],
    [weapon("{ cost: -5 }"), "system.cost: -5 became 0"],
    [weapon("{ cost: 1.5 }"), "system.cost: 1.5 became 2"],
    [weapon("{ grip: three }"), 'system.grip: "three" is not one of one, two'],
    [weapon("{ slug: other }"), "system.slug: is set by the build"],
    [weapon("{ ammunition: arrow }"), 'system: "equipment/arrow" does not exist'],
    [weapon('{ description: "@Link[equipment/axe]{axe}" }'), 'system.description: "equipment/axe" does not exist'],
    [weapon('{ description: "@Link[spells/light]" }'), 'system.description: "spells/light" names no pack'],
    [weapon('{ description: "@Link(equipment/bow)" }'), "system.description: a link is written"],
    [weapon().replace("weapon", "wepon"), 'type: unknown Item type "wepon" (near: weapon)'],
    [weapon().replace("bow-arrow", "bow-arow"), 'icon: unknown icon "bow-arow" (near: bow-arrow'],
    [weapon().replace("name: Bow\n", ""), "name: is missing"],
    [`${weapon()}name: Again`, "bad YAML"],
    ["name: *nowhere", "bad YAML"],
    ["", "must be a mapping"],
  ])("in an item, case %#", (source, fault) => {
    expect(check({ "equipment/bow.yml": source }).faults).toEqual([
      expect.stringContaining(`packs/equipment/bow.yml: ${fault}`),
    ]);
  });

  test.each([
    ["token: { size: 0 }", "token.size: must be a number of cells"],
    ["items: bow", "items: must be a list"],
    ["items: [{ from: equipment/axe }]", 'items.0.from: "equipment/axe" does not exist'],
    ["items: [{ from: bestiary/ogre }]", 'items.0.from: "bestiary/ogre" is not an Item'],
    ["items: [{ from: equipment/bow, system: { cost: -1 } }]", "items.0.system.cost: -1 became 0"],
    ["items: [{ from: equipment/bow }, { from: equipment/bow }]", "items.1: duplicate slug"],
    ["items: [{ name: Fist, type: weapon, icon: fist }]", "items.0.slug: is missing"],
  ])("in an actor with %s", (rest, fault) => {
    expect(check({ "equipment/bow.yml": weapon(), "bestiary/ogre.yml": monster(rest) }).faults).toEqual([
      expect.stringContaining(`packs/bestiary/ogre.yml: ${fault}`),
    ]);
  });

  test("all are listed at once, misplaced files among them", () => {
    const { faults } = check({
      "equipment/a/bow.yml": weapon("{ cost: -1, grip: three }"),
      "equipment/b/bow.yml": weapon(),
      "equipment/Long Bow.yml": weapon(),
      "equipment/sling.yaml": weapon(),
      "stray/bow.yml": weapon(),
    });
    expect(faults).toEqual(
      [
        "a/bow.yml: system.cost",
        "a/bow.yml: system.grip",
        "b/bow.yml: duplicate slug",
        "is not a slug",
        "must end in .yml",
        "not in a pack that system.json declares",
      ].map((part) => expect.stringContaining(part)),
    );
  });
});

import { expect, test } from "vitest";
import { loadPackSources } from "../../tools/packs/index.ts";

const { hirelings } = await loadPackSources();
const inRole = (role) => hirelings.documents.filter(({ system }) => system.service.role === role);
const bySlug = (role, read) => Object.fromEntries(inRole(role).map((actor) => [actor.system.slug, read(actor)]));
const gold = ({ system }) => system.service.wage / 50;

test("Table III.2: copper a day, and gold a month", () => {
  expect(bySlug("hireling", (actor) => [actor.system.service.dayWage, gold(actor)])).toEqual({
    armourbearer: [3 * 5, 8],
    guide: [3 * 5, 8],
    linkboy: [2, 1],
    longshoreman: [2 * 5, 5],
    messenger: [2, 1],
    "pack-handler": [2 * 5, 5],
    porter: [2 * 5, 5],
    teamster: [5 * 5, 12],
  });
});

test("Table III.3: gold a month, and what each is outfitted with", () => {
  const outfit = ({ items }) =>
    items.filter(({ system }) => system.kind !== "ammunition").map(({ system }) => system.slug);
  expect(bySlug("mercenary", (actor) => `${gold(actor)}: ${outfit(actor).toSorted().join(" ")}`)).toEqual({
    longbowman: "12: leather long-bow short-sword",
    shortbowman: "8: hand-axe leather short-bow",
    artillerist: "5: leather short-sword",
    "horse-archer": "30: composite-short-bow horsemans-mace light-warhorse scale",
    "heavy-cavalryman": "30: chain-mail heavy-warhorse horsemans-pick lance scimitar",
    "light-cavalryman": "20: horsemans-flail lance leather light-warhorse",
    "heavy-crossbowman": "10: heavy-crossbow short-sword studded",
    "light-crossbowman": "6: dagger leather light-crossbow",
    halberdier: "6: chain-mail halberd short-sword",
    "heavy-infantryman": "12: large-shield long-spear long-sword plate-mail",
    "light-infantryman": "4: leather short-spear short-sword small-shield",
    "medium-infantryman": "6: chain-mail large-shield long-sword short-spear",
    marine: "10: dagger short-scimitar",
    pikeman: "8: pike scale short-sword",
    slinger: "5: dagger padded sling",
  });
  for (const { system } of inRole("mercenary")) expect(system).toMatchObject({ hd: "1", fa: 0, sv: 17 });
});

test("Table III.4: gold a month", () => {
  expect(bySlug("specialist", gold)).toEqual({
    alchemist: 2000,
    "animal-trainer": 500,
    armourer: 100,
    assassin: 500,
    blacksmith: 30,
    engineer: 500,
    locksmith: 500,
    priest: 500,
    sage: 1000,
    scout: 100,
    scribe: 100,
    "ship-captain": 250,
    navigator: 100,
    rower: 5,
    sailor: 10,
    steward: 500,
    weaponsmith: 100,
  });
});

test.each(hirelings.documents)("pitfall 46: $name has the AC, DR and MV of its gear, and shot for its bow", (actor) => {
  const worn = (type) => actor.items.find((item) => item.type === type)?.system;
  const [armour = { ac: 9, dr: 0, mv: 40 }, shield = { melee: 0, missile: 0 }] = [worn("armour"), worn("shield")];
  const { ac, dr, mv } = actor.system;
  expect([ac.melee, ac.missile ?? ac.melee, dr ?? 0, mv]).toEqual([
    armour.ac - shield.melee,
    armour.ac - shield.missile,
    armour.dr,
    armour.mv,
  ]);
  const shot = actor.items.flatMap(({ system }) => system.fits ?? []);
  expect(shot).toEqual(expect.arrayContaining(actor.items.flatMap(({ system }) => system.ammunition ?? [])));
  expect(actor.prototypeToken.disposition).toBe(1);
});

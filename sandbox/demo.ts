/** The demo world: a party at the mouth of a barrow. It uses only what a macro could. */
import { userIdOf, type Seat } from "./common/protocol.ts";

type Cell = [column: number, row: number];

interface Hero {
  name: string;
  class: string;
  level: number;
  /** Str, Dex, Con, Int, Wis, Cha. */
  scores: number[];
  player: Seat;
  at: Cell;
  /** In place of the spells that the dice gave: each slug in the order learnt, with the copies memorised. */
  spells?: Record<string, number>;
}

const PARTY: Hero[] = [
  { name: "Hrolf the Red", class: "fighter", level: 5, scores: [17, 13, 15, 9, 10, 12], player: "player", at: [5, 4] },
  { name: "Skadi", class: "berserker", level: 4, scores: [16, 12, 16, 8, 9, 11], player: "player2", at: [5, 6] },
  { name: "Nyx Quickhand", class: "thief", level: 5, scores: [11, 17, 12, 13, 10, 14], player: "player2", at: [3, 7] },
  {
    name: "Mother Ysolde",
    class: "cleric",
    level: 5,
    scores: [13, 10, 13, 11, 16, 15],
    player: "player",
    at: [4, 5],
    spells: {
      "cure-light-wounds": 2,
      bless: 1,
      command: 1,
      light: 0,
      "protection-from-evil": 0,
      "detect-magic": 0,
      "hold-person": 1,
      silence: 1,
      aid: 1,
      "find-traps": 0,
      augury: 0,
      "delay-poison": 0,
      prayer: 1,
      "cure-disease": 0,
      "dispel-magic": 0,
    },
  },
  {
    name: "Xathul of Ix",
    class: "magician",
    level: 5,
    scores: [8, 14, 13, 17, 12, 10],
    player: "player",
    at: [2, 4],
    spells: { "magic-missile": 2, sleep: 1, shield: 1, "burning-hands": 0, web: 1, "mirror-image": 2, fireball: 2 },
  },
];

/** By bestiary slug. The skeletons stand close enough together for one fireball. */
const FOES: Record<string, Cell[]> = {
  "ape-man": [
    [6, 4],
    [6, 7],
  ],
  skeleton: [
    [11, 3],
    [12, 4],
    [11, 5],
    [12, 6],
  ],
  ghoul: [[13, 5]],
  "snake-man-sorcerer": [[15, 8]],
};

interface Stored {
  toObject(): { system?: object };
}

interface Parent {
  createEmbeddedDocuments(name: string, data: object[]): Promise<unknown>;
  update(changes: object): Promise<unknown>;
}

interface Actor extends Parent {
  uuid: string;
  items: { contents: { id: string; type: string; system: { gainedAt: number } }[] };
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
  getTokenDocument(data: object): Promise<Stored>;
}

interface Pack {
  getIndex(options: object): Promise<{ contents: { _id: string; system: { slug: string } }[] }>;
  getDocument(id: string): Promise<Stored>;
}

/** The global that macros see. */
declare const game: {
  boreal: { createCharacter(options: object): Promise<Actor> };
  packs: { get(id: string): Pack };
  actors: { importFromCompendium(pack: Pack, id: string, changes?: object): Promise<Actor> };
  scenes: { active: Parent & { grid: { size: number } } };
};

declare const Actor: { implementation: { create(data: object): Promise<Actor> } };

const [OBSERVER, OWNER] = [2, 3];
const FRIENDLY = 1;

async function idOf(pack: Pack, slug: string): Promise<string> {
  const found = (await pack.getIndex({ fields: ["system.slug"] })).contents.find(({ system }) => system.slug === slug);
  if (!found) throw new Error(`The demo needs "${slug}", which is not in its pack`);
  return found._id;
}

async function replaceSpells(actor: Actor, school: string, spells: Record<string, number>): Promise<void> {
  const pack = game.packs.get("boreal.spells");
  const rolled = actor.items.contents.filter(({ type }) => type === "spell");
  const gained = rolled.map(({ system }) => system.gainedAt).toSorted((a, b) => a - b);
  const copies = Object.entries(spells).map(async ([slug, normal], index) => {
    const data = (await pack.getDocument(await idOf(pack, slug))).toObject();
    return { ...data, system: { ...data.system, school, gainedAt: gained[index], prepared: { normal, reversed: 0 } } };
  });
  const ids = rolled.map(({ id }) => id);
  await actor.deleteEmbeddedDocuments("Item", ids);
  await actor.createEmbeddedDocuments("Item", await Promise.all(copies));
}

async function recruit({ name, class: slug, level, scores, player, spells }: Hero): Promise<Actor> {
  const [str, dex, con, int, wis, cha] = scores;
  const attributes = { str, dex, con, int, wis, cha };
  const actor = await game.boreal.createCharacter({ name, class: slug, level, attributes });
  await actor.update({ ownership: { default: OBSERVER, [userIdOf(player)]: OWNER }, "system.alignment": "CG" });
  if (spells) await replaceSpells(actor, slug, spells);
  return actor;
}

async function tokenAt(actor: Actor, [column, row]: Cell): Promise<object> {
  const { size } = game.scenes.active.grid;
  return (await actor.getTokenDocument({ x: column * size, y: row * size })).toObject();
}

async function goods(counts: Record<string, number>): Promise<object[]> {
  const pack = game.packs.get("boreal.equipment");
  const copies = Object.entries(counts).map(async ([slug, quantity]) => {
    const data = (await pack.getDocument(await idOf(pack, slug))).toObject();
    return { ...data, system: { ...data.system, quantity } };
  });
  return Promise.all(copies);
}

/** The heroes two abreast, with a linkboy to light them and a mule for the loot. */
async function formCompany(heroes: Actor[]): Promise<void> {
  const hirelings = game.packs.get("boreal.hirelings");
  const linkboy = await game.actors.importFromCompendium(hirelings, await idOf(hirelings, "linkboy"), {
    ownership: { default: OWNER },
    prototypeToken: { actorLink: true, disposition: FRIENDLY },
    "system.service.employer": heroes[0]?.uuid,
  });
  await Actor.implementation.create({
    name: "The Red Company",
    type: "party",
    items: await goods({ "iron-rations": 4, torch: 6 }),
    system: {
      members: [...heroes, linkboy].map(({ uuid }) => ({ uuid })),
      abreast: 2,
      coins: { gp: 412, sp: 236 },
      tally: { monsters: 340, treasure: 435 },
      train: [{ id: "mule", method: "mule", name: "Old Patience", cargo: 60 }],
      haul: "mule",
      travel: { ground: "steepHills", heading: "ne" },
    },
  });
}

/** Fills a new demo world. Runs once, with a referee's rights, in the first tab that opens it. */
export async function seedDemo(): Promise<void> {
  const bestiary = game.packs.get("boreal.bestiary");
  const tokens: object[] = [];
  const heroes: Actor[] = [];
  for (const hero of PARTY) {
    const actor = await recruit(hero);
    heroes.push(actor);
    tokens.push(await tokenAt(actor, hero.at));
  }
  await formCompany(heroes);
  for (const [slug, cells] of Object.entries(FOES)) {
    const foe = await game.actors.importFromCompendium(bestiary, await idOf(bestiary, slug));
    for (const cell of cells) tokens.push(await tokenAt(foe, cell));
  }
  await game.scenes.active.update({ name: "The Serpent’s Barrow" });
  await game.scenes.active.createEmbeddedDocuments("Token", tokens);
}

/** A tiny game system, for testing the sandbox itself. Its code is fixture/fixture.mjs. */
import { readFile, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { strToU8, zipSync } from "fflate";
import { temporaryFolder } from "./table.ts";

const stamped = (coreVersion = "13.351") => ({ _stats: { coreVersion } });

/** LevelDB records, as the Foundry CLI writes them. */
const PACKS = {
  gear: {
    "!folders!weapons000000000": { _id: "weapons000000000", name: "Weapons", type: "Item", ...stamped() },
    "!items!sword00000000000": {
      _id: "sword00000000000",
      name: "Sword",
      type: "gear",
      folder: "weapons000000000",
      system: { weight: 4 },
      ...stamped(),
    },
    "!items!future0000000000": { _id: "future0000000000", name: "Future", type: "gear", ...stamped("15.400") },
  },
  beasts: {
    "!actors!wolf000000000000": {
      _id: "wolf000000000000",
      name: "Wolf",
      type: "hero",
      system: { hp: { value: 7, max: 7 } },
      items: ["bite000000000000"],
      ...stamped(),
    },
    "!actors.items!wolf000000000000.bite000000000000": {
      _id: "bite000000000000",
      name: "Bite",
      type: "gear",
      ...stamped(),
    },
  },
};

const MANIFEST = {
  id: "fixture",
  title: "Fixture",
  version: "1.0.0",
  esmodules: ["fixture.mjs", "extra.mjs"],
  languages: [{ lang: "en", name: "English", path: "lang/en.json" }],
  primaryTokenAttribute: "hp",
  initiative: "1d6",
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} }, ChatMessage: { card: {} } },
  packs: [
    { name: "gear", label: "Gear", type: "Item", path: "packs/gear" },
    { name: "beasts", label: "Beasts", type: "Actor", path: "packs/beasts", ownership: { PLAYER: "NONE" } },
  ],
};

const TRANSLATIONS = {
  TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" }, ChatMessage: { card: "Card" } },
  FIXTURE: { Greeting: "Hail, {name}", Hero: { FIELDS: { hp: { value: { label: "Hit points" } } } } },
};

async function packFiles(folder: string, name: string, records: object): Promise<[string, Uint8Array][]> {
  const location = path.join(folder, name);
  const database = new ClassicLevel(location, { valueEncoding: "json" });
  await database.batch(Object.entries(records).map(([key, value]) => ({ type: "put", key, value })));
  await database.close();
  const files = await readdir(location);
  return Promise.all(files.map(async (file) => [`packs/${name}/${file}`, await readFile(path.join(location, file))]));
}

/**
 * Zips the fixture and resolves to the zip's path, for a table's `zip` option. `files` adds or replaces files;
 * `extra.mjs` is loaded after the fixture's own module. `manifest` replaces keys of system.json.
 */
export async function zipFixtureSystem({
  files = {},
  manifest = {},
}: { files?: Record<string, string>; manifest?: object } = {}) {
  const folder = await temporaryFolder();
  const texts = {
    "system.json": JSON.stringify({ ...MANIFEST, ...manifest }),
    "lang/en.json": JSON.stringify(TRANSLATIONS),
    "fixture.mjs": await readFile(new URL("fixture/fixture.mjs", import.meta.url), "utf8"),
    "extra.mjs": "",
    ...files,
  };
  const entries = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
  for (const [name, records] of Object.entries(PACKS)) entries.push(...(await packFiles(folder, name, records)));
  const zip = path.join(folder, "fixture.zip");
  await writeFile(zip, zipSync(Object.fromEntries(entries)));
  return zip;
}

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { Failure } from "../failure.ts";
import type { Pack } from "./index.ts";

/** LevelDB makes these afresh whenever it opens a pack. */
const RUNTIME_FILES = ["LOCK", "LOG", "LOG.old"];

/** The compiler drops some documents without a word, so count what it wrote. */
async function checkCount(pack: Pack, compiled: string): Promise<void> {
  const database = new ClassicLevel(compiled);
  const written = (await database.keys().all()).length;
  await database.close();
  const embedded = pack.documents.flatMap(({ items = [], results = [], pages = [] }) => [
    ...items,
    ...results,
    ...pages,
  ]);
  const expected = pack.sourceCount + embedded.length;
  if (written !== expected) {
    throw new Failure(`The compiled pack "${pack.name}" holds ${written} documents, but its sources have ${expected}.`);
  }
}

/** Writes each pack as a LevelDB folder at `<system>/packs/<name>`. */
export async function compilePacks(packs: Pack[], system: string): Promise<void> {
  for (const pack of packs) {
    const compiled = path.join(system, "packs", pack.name);
    const stage = fs.mkdtempSync(path.join(os.tmpdir(), "boreal-pack-"));
    try {
      for (const [index, document] of [...pack.folders, ...pack.documents].entries()) {
        fs.writeFileSync(path.join(stage, `${index}.json`), JSON.stringify(document));
      }
      await compilePack(stage, compiled);
    } finally {
      fs.rmSync(stage, { recursive: true });
    }
    await checkCount(pack, compiled);
    for (const file of RUNTIME_FILES) fs.rmSync(path.join(compiled, file), { force: true });
  }
}

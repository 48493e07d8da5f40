import fs from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { codeOf, Failure, messageOf } from "../failure.ts";
import { isFolder, readJsonKey } from "../files.ts";

const SYSTEM_ID = "boreal";

/** Only an empty folder or an installed Boreal may be replaced: anything else could be someone's only copy. */
function refuseForeignTarget(target: string): void {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  const refuse = (reason: string) => new Failure(`${target} ${reason}. Nothing was changed. Move it and try again.`);
  if (stats.isSymbolicLink()) throw refuse(`is a link to ${fs.readlinkSync(target)}`);
  if (!stats.isDirectory()) throw refuse("is not a folder");
  const contents = fs.readdirSync(target);
  if (contents.includes(".git") || contents.includes("package.json")) throw refuse("holds a source checkout");
  if (contents.length > 0 && readJsonKey(path.join(target, "system.json"), "id") !== SYSTEM_ID) {
    throw refuse("holds something other than Boreal");
  }
}

async function isLocked(pack: string): Promise<boolean> {
  if (!fs.existsSync(path.join(pack, "LOCK"))) return false;
  const database = new ClassicLevel(pack, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    // Any other fault means a damaged pack, which installing mends.
    return error instanceof Error && codeOf(error.cause) === "LEVEL_LOCKED";
  }
}

async function refuseLockedPacks(target: string): Promise<void> {
  const packs = path.join(target, "packs");
  for (const name of isFolder(packs) ? fs.readdirSync(packs) : []) {
    if (await isLocked(path.join(packs, name))) {
      throw new Failure(
        `The pack "${name}" in ${target} is locked by a running Foundry. Nothing was changed. ` +
          "Return to Setup or quit Foundry, then try again.",
      );
    }
  }
}

/** Copies beside the target, then swaps by renaming, so a failed copy leaves the old system whole. */
function replaceFolder(source: string, target: string): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const stage = fs.mkdtempSync(path.join(path.dirname(target), ".boreal-install-"));
  const fresh = path.join(stage, "new");
  const previous = path.join(stage, "old");
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, previous);
    fs.renameSync(fresh, target);
  } finally {
    // If putting the old system back throws too, the stage stays, and the old system with it.
    if (fs.existsSync(previous) && !fs.existsSync(target)) fs.renameSync(previous, target);
    fs.rmSync(stage, { recursive: true, force: true });
  }
}

/** Puts the built system `dist` into Foundry's `systems` folder, and resolves to where it went. */
export async function installSystem(dist: string, systems: string): Promise<string> {
  if (!fs.existsSync(path.join(dist, "system.json"))) {
    throw new Failure(`There is no built system in ${dist}. Run npm run build first.`);
  }
  const target = path.join(systems, SYSTEM_ID);
  try {
    refuseForeignTarget(target);
    await refuseLockedPacks(target);
    replaceFolder(dist, target);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      `Could not install into ${target}: ${messageOf(error)}\nQuit Foundry, and check that you may write there.`,
    );
  }
  return target;
}

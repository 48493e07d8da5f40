import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { listFiles } from "../files.ts";

/** An entry that no build has used for this long is deleted. Younger ones may be in use by a build alongside. */
const IDLE_MILLISECONDS = 10 * 60 * 1000;

export interface Step {
  name: string;
  /** Files and folders, relative to the root, whose contents decide the result. */
  inputs: string[];
  /** Writes the result into an empty folder. */
  produce(folder: string): Promise<void>;
}

function fingerprint(root: string, inputs: string[]): string {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => listFiles(root, input))) {
    hash.update(`\0${file}\0`).update(fs.readFileSync(path.join(root, file)));
  }
  return hash.digest("hex").slice(0, 20);
}

function prune(shelf: string): void {
  for (const name of fs.readdirSync(shelf)) {
    const entry = path.join(shelf, name);
    const used = fs.statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - used > IDLE_MILLISECONDS) fs.rmSync(entry, { recursive: true, force: true });
  }
}

/** Resolves to a folder that holds the step's result, running the step only if its inputs are new. */
export async function cached(root: string, step: Step): Promise<string> {
  const shelf = path.join(root, ".cache", "build", step.name);
  const entry = path.join(shelf, fingerprint(root, step.inputs));
  if (!fs.existsSync(entry)) {
    fs.mkdirSync(shelf, { recursive: true });
    const draft = fs.mkdtempSync(path.join(shelf, "draft-"));
    try {
      await step.produce(draft);
      fs.renameSync(draft, entry);
    } catch (error) {
      fs.rmSync(draft, { recursive: true, force: true });
      // A build alongside may have finished the same step first.
      if (!fs.existsSync(entry)) throw error;
    }
  }
  fs.utimesSync(entry, new Date(), new Date());
  prune(shelf);
  return entry;
}

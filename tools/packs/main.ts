import { existsSync } from "node:fs";
import path from "node:path";
import { Failure, runCommand } from "../failure.ts";
import { listFiles } from "../files.ts";
import { loadModels } from "../models.ts";
import { root } from "../paths.ts";
import { checkPacks, failOnFaults } from "./index.ts";

function sourcesAt(typed: string): string[] {
  // npm runs scripts at the root, and keeps the caller's folder in INIT_CWD.
  const location = path.resolve(process.env.INIT_CWD ?? ".", typed);
  const parts = path.relative(root, location).split(path.sep);
  if (parts[0] !== "packs" || !existsSync(location)) throw new Failure(`${typed} is no file or folder under packs/.`);
  return listFiles(root, parts.join("/"));
}

await runCommand(async () => {
  const chosen = process.argv.slice(2);
  const files = new Set(chosen.length > 0 ? chosen.flatMap(sourcesAt) : listFiles(root, "packs"));
  const { faults } = checkPacks(root, await loadModels());
  failOnFaults(faults.filter(({ file }) => chosen.length === 0 || files.has(file)));
  console.log(`No faults in ${files.size} ${files.size === 1 ? "file" : "files"}.`);
});

import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { failOn } from "../failure.ts";
import { listFiles, writeFile } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { outputs, root } from "../paths.ts";
import { cached } from "./cache.ts";
import { clientStep, commandStep, packsStep, systemStep } from "./steps.ts";

const COPIED_AS_THEY_ARE = ["templates", "lang", "assets", "LICENSE", "licences"];

function copy(from: string, to: string, start = "."): void {
  for (const file of listFiles(from, start)) writeFile(path.join(to, file), fs.readFileSync(path.join(from, file)));
}

function checkDeclaredFiles(): void {
  const { esmodules, styles, languages } = readManifest(root);
  const built = listFiles(outputs.dist);
  const declared = [...esmodules, ...styles.map(({ src }) => src), ...languages.map((language) => language.path)];
  failOn(
    "system.json names files that the build did not make:",
    declared.filter((file) => !built.includes(file)),
  );
}

function writeRelease(): void {
  const files = listFiles(outputs.dist).map((file) => [file, fs.readFileSync(path.join(outputs.dist, file))] as const);
  writeFile(outputs.zip, zipSync(Object.fromEntries(files)));
  copy(outputs.dist, outputs.release, "system.json");
}

/** Makes dist/, release/ and lib/. A step that fails leaves the last build as it was. `addresses` join the manifest. */
export async function build(addresses = {}): Promise<void> {
  const packs = await cached(root, packsStep);
  const system = await cached(root, systemStep);
  const client = await cached(root, clientStep);
  const command = await cached(root, commandStep);

  for (const folder of [outputs.dist, outputs.release, outputs.lib]) {
    fs.rmSync(folder, { recursive: true, force: true });
  }
  copy(packs, outputs.dist);
  copy(system, outputs.dist);
  for (const source of COPIED_AS_THEY_ARE) copy(root, outputs.dist, source);
  writeFile(path.join(outputs.dist, "system.json"), JSON.stringify({ ...readManifest(root), ...addresses }, null, 2));
  checkDeclaredFiles();
  writeRelease();
  copy(client, outputs.client);
  copy(command, outputs.lib);
  fs.chmodSync(path.join(outputs.lib, "boreal.mjs"), 0o755);

  // On stderr, because `npm pack` runs the build and its callers read stdout.
  console.error(`Built ${path.relative(root, outputs.dist)} and ${path.relative(root, outputs.zip)}`);
}

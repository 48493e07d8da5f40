import { readdirSync } from "node:fs";
import path from "node:path";
import { failOn } from "../failure.ts";
import { readJsonKey, writeFile } from "../files.ts";
import { drawIcon, iconFile, iconUrlsIn, type IconUse } from "../icons.ts";
import { readManifest } from "../manifest.ts";
import { loadModels } from "../models.ts";
import { compilePacks } from "../packs/compile.ts";
import { loadPackSources } from "../packs/index.ts";
import { root } from "../paths.ts";
import { bundleCommand, bundleSandboxClient, bundleSystem } from "./bundles.ts";
import type { Step } from "./cache.ts";
import { manifestFaults } from "./check-manifest.ts";
import { findCodeIcons, FOLDERS_NAMING_ICONS } from "./code-icons.ts";

const TOOLCHAIN = ["tools", "package.json", "package-lock.json", "tsconfig.base.json", "tsconfig.json"];

/** Lint keeps the data models from importing these, so a change to them cannot change a pack. */
const ABOVE_THE_MODELS = ["actions", "apps", "documents", "main.ts"];

const modelSources = readdirSync(path.join(root, "src"))
  .filter((name) => !ABOVE_THE_MODELS.includes(name))
  .map((name) => `src/${name}`);

function writeIcons(folder: string, uses: IconUse[]): void {
  const distinct = new Map(uses.map((use) => [iconFile(use), use]));
  for (const [file, use] of distinct) writeFile(path.join(folder, file), drawIcon(use));
}

export const systemStep: Step = {
  name: "system",
  inputs: [...TOOLCHAIN, ...FOLDERS_NAMING_ICONS, "styles"],
  async produce(folder) {
    writeIcons(folder, findCodeIcons(root));
    await bundleSystem(folder);
  },
};

export const packsStep: Step = {
  name: "packs",
  inputs: [...TOOLCHAIN, ...modelSources, "system.json", "packs", "assets", "lang", "sandbox"],
  async produce(folder) {
    const version = readJsonKey(path.join(root, "package.json"), "version");
    const { dataModels } = await loadModels();
    failOn("system.json is out of step:", manifestFaults(readManifest(root), version, dataModels));
    const packs = await loadPackSources();
    await compilePacks(Object.values(packs), folder);
    writeIcons(folder, iconUrlsIn(JSON.stringify(packs)));
    // A new character's token shows its class.
    const classIcons = iconUrlsIn(JSON.stringify(packs.classes ?? []));
    writeIcons(
      folder,
      classIcons.map(({ name }) => ({ style: "tokens", name })),
    );
  },
};

export const clientStep: Step = { name: "client", inputs: [...TOOLCHAIN, "sandbox"], produce: bundleSandboxClient };

export const commandStep: Step = { name: "command", inputs: [...TOOLCHAIN, "sandbox"], produce: bundleCommand };

#!/usr/bin/env node
import path from "node:path";
import { fileURLToPath } from "node:url";
import project from "../../package.json" with { type: "json" };
import { Failure, runCommand } from "../failure.ts";
import { outputsUnder } from "../outputs.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { DEMO_FLAGS, parseDemoFlags, serveDemo } from "./demo.ts";
import { parseFlags } from "./flags.ts";
import { installSystem } from "./install.ts";
import { applicationDataFolder } from "./user-folders.ts";

const USAGE = `Usage: boreal <command> [options]

boreal install   Copy the system into Foundry VTT, replacing an earlier Boreal
  --data DIR   Foundry's user-data folder (default: the usual place on this computer)

boreal demo      Try the system in a browser, without Foundry
${DEMO_FLAGS}

boreal --version
boreal --help`;

// This file runs bundled, as lib/boreal.mjs.
const built = outputsUnder(path.dirname(path.dirname(fileURLToPath(import.meta.url))));

async function install(args: string[]): Promise<void> {
  const { data } = parseFlags(args, { data: { type: "string" } });
  const target = await installSystem(built.dist, findSystemsFolder(data));
  console.log(`Installed Boreal ${project.version} in ${target}`);
  console.log("Restart Foundry, then create a world with the game system Boreal.");
}

await runCommand(async () => {
  const words = process.argv.slice(2);
  const [command = "help", ...args] = words;
  if (command === "help" || words.includes("--help") || words.includes("-h")) console.log(USAGE);
  else if (command === "--version" || command === "-v") console.log(project.version);
  else if (command === "install") await install(args);
  else if (command === "demo") {
    await serveDemo(parseDemoFlags(args), built, path.join(applicationDataFolder(), "boreal", "demo"));
  } else throw new Failure(`Unknown command "${command}".\n\n${USAGE}`);
});

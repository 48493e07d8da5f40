import path from "node:path";
import { build } from "./build/build.ts";
import { DEMO_FLAGS, parseDemoFlags, serveDemo } from "./cli/demo.ts";
import { runCommand } from "./failure.ts";
import { outputs, root } from "./paths.ts";

await runCommand(async () => {
  const args = process.argv.slice(2);
  if (args.includes("--help")) return console.log(`Usage: npm start -- [options]\n${DEMO_FLAGS}`);
  const flags = parseDemoFlags(args);
  await build();
  await serveDemo(flags, outputs, path.join(root, ".cache", "demo"));
});

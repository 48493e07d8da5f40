import { runCommand } from "../failure.ts";
import { readManifest } from "../manifest.ts";
import { root } from "../paths.ts";
import { addressesFor } from "./addresses.ts";
import { build } from "./build.ts";

await runCommand(async () => {
  const { version } = readManifest(root);
  const addresses = addressesFor(process.argv[2] ?? "", version);
  await build(addresses);
  console.log(
    `Attach both files in release/ to a release tagged v${version}. Foundry then installs from\n${addresses.manifest}`,
  );
});

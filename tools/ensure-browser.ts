import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser, installedBrowser } from "./browser.ts";
import { runCommand } from "./failure.ts";

const run = (command: string) => spawnSync(command, { stdio: "inherit", shell: true });

/** Debian alone: Ubuntu's package of that name is a snap, which does not start in a container. */
const isDebian = () => existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

function installFromDebian(): void {
  // `sudo -n` gives up rather than ask for a password.
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  console.error("Installing Debian's Chromium…");
  run(`${apt} update`);
  run(`${apt} -o DPkg::Lock::Timeout=120 install -y --no-install-recommends chromium-headless-shell fonts-dejavu-core`);
}

await runCommand(() => {
  if (!installedBrowser() && isDebian()) installFromDebian();
  if (!installedBrowser()) run("npx --no-install playwright-core install --no-shell chromium");
  console.error(`Browser: ${findBrowser()}`);
});

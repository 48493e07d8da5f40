// Plain JavaScript with no dependencies: on a fresh clone this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
const lock = JSON.parse(readFileSync(path.join(root, "package-lock.json"), "utf8"));

/** @param {string} folder */
function installedVersion(folder) {
  const file = path.join(root, folder, "package.json");
  /** @type {{ version?: string }} */
  const installed = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return installed.version;
}

const complete = Object.entries(lock.packages).every(
  ([folder, { version, optional }]) => !folder || optional || installedVersion(folder) === version,
);

if (!complete) {
  console.error("Installing dependencies…");
  const verb = existsSync(path.join(root, "node_modules")) ? "install" : "ci";
  // Without scripts, `prepare` does not build what the caller is about to build. Native code comes prebuilt.
  const command = `npm ${verb} --include=dev --ignore-scripts --no-audit --no-fund`;
  process.exitCode = spawnSync(command, { cwd: root, stdio: "inherit", shell: true }).status ?? 1;
}

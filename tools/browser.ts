import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { Failure } from "./failure.ts";

/** The headless shell comes first, being the quickest. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "chromium-browser",
];
const MAC_APPLICATIONS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

function candidates(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const programFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(path.delimiter).map((folder) => path.resolve(folder, command))),
    ...MAC_APPLICATIONS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...programFolders.flatMap((folder) => (folder ? WINDOWS_PROGRAMS.map((file) => path.join(folder, file)) : [])),
    chromium.executablePath(),
  ];
}

/** A Chromium-based browser on this machine, if there is one. `BOREAL_BROWSER` names one outright. */
export function installedBrowser(): string | undefined {
  const chosen = process.env.BOREAL_BROWSER;
  if (!chosen) return candidates().find((file) => existsSync(file));
  if (!existsSync(chosen)) throw new Failure(`BOREAL_BROWSER is set to ${chosen}, which does not exist.`);
  return chosen;
}

/** The executable that browser tests and benchmarks drive. */
export function findBrowser(): string {
  const browser = installedBrowser();
  if (browser) return browser;
  throw new Failure("No browser found. Install Chromium or Chrome, or set BOREAL_BROWSER to its executable.");
}

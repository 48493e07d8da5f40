import { spawn } from "node:child_process";
import { startSandbox } from "../../sandbox/server/index.ts";
import { codeOf, Failure } from "../failure.ts";
import type { Outputs } from "../outputs.ts";
import { parseFlags } from "./flags.ts";
import { resolveTypedPath } from "./user-folders.ts";

/** Foundry itself listens on 30000. */
const DEFAULT_PORT = 30001;

export const DEMO_FLAGS = `  --port N     Listen on this loopback port (default ${DEFAULT_PORT}; 0 picks a free one)
  --no-open    Do not open a browser`;

interface DemoFlags {
  port: number;
  open: boolean;
}

export function parseDemoFlags(args: string[]): DemoFlags {
  const flags = parseFlags(args, { port: { type: "string" }, "no-open": { type: "boolean" } });
  const port = flags.port ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`--port needs a whole number from 0 to 65535, not "${port}".`);
  }
  return { port: Number(port), open: !flags["no-open"] };
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened: use an address above."))
    .unref();
}

function explainListenError(error: unknown, port: number): never {
  const advice = "Choose another with --port, or let --port 0 pick one.";
  if (codeOf(error) === "EADDRINUSE") throw new Failure(`Port ${port} is already in use. ${advice}`);
  const refused = codeOf(error) === "EACCES" && error instanceof Error && error.message.startsWith("listen");
  throw refused ? new Failure(`This user may not listen on port ${port}. ${advice}`) : error;
}

/** Serves the sandbox until the process is told to stop. */
export async function serveDemo({ port, open }: DemoFlags, built: Outputs, defaultStateDir: string): Promise<void> {
  const stateDir = resolveTypedPath(process.env.BOREAL_STATE || defaultStateDir);
  const sandbox = await startSandbox({ port, zip: built.zip, client: built.client, stateDir }).catch((error: unknown) =>
    explainListenError(error, port),
  );
  const { origin } = new URL(sandbox.url);
  console.log(`Boreal's sandbox is running. Ctrl+C stops it.
  Referee  ${origin}/?user=referee
  Player   ${origin}/?user=player
The demo world is kept in ${stateDir}`);
  if (open) openInBrowser(origin);
  // The listeners stay on: npm repeats a Ctrl+C, and the repeat must not cut short the saving of the world.
  await new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  await sandbox.close();
}

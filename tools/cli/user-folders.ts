import os from "node:os";
import path from "node:path";

/** Where programs keep a user's data on this operating system. */
export function applicationDataFolder(): string {
  const home = os.homedir();
  if (process.platform === "win32") return process.env.LOCALAPPDATA || path.join(home, "AppData", "Local");
  if (process.platform === "darwin") return path.join(home, "Library", "Application Support");
  return process.env.XDG_DATA_HOME || path.join(home, ".local", "share");
}

/** Resolves a path as people paste it: with stray quotes, a leading `~` or a trailing slash. */
export function resolveTypedPath(typed: string): string {
  const bare = typed.trim().replace(/^["']+|["']+$/g, "");
  return path.resolve(bare.replace(/^~(?=$|[\\/])/, () => os.homedir()));
}

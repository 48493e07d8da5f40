import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

export const isFolder = (location: string): boolean => existsSync(location) && statSync(location).isDirectory();

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The files at or under `start`, relative to `base`, sorted, with forward slashes and without hidden ones. */
export function listFiles(base: string, start = "."): string[] {
  const location = path.join(base, start);
  if (!isFolder(location)) return existsSync(location) ? [start] : [];
  return readdirSync(location)
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => listFiles(base, path.posix.join(start, name)));
}

export function writeFile(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** One top-level value of a JSON file; undefined when the file is missing or is not a JSON object. */
export function readJsonKey(file: string, key: string): unknown {
  try {
    const data: unknown = JSON.parse(readFileSync(file, "utf8"));
    return isRecord(data) ? data[key] : undefined;
  } catch {
    return undefined;
  }
}

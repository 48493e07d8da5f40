import { readFile, readdir } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { SystemZip } from "./system-zip.ts";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Core icons that documents and statuses default to. Foundry's art is not ours, so all are one plain shape. */
const CORE_ICONS = ["aura", "blind", "dice-target", "invisible", "item-bag", "mystery-man", "skull", "unconscious"];
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="24" fill="#777" stroke="#ddd" stroke-width="4"/></svg>`;

export type Files = Map<string, Uint8Array | string>;

/** Everything served, by URL path. Requests never touch the disk, so no path can lead outside this list. */
export async function gatherFiles(client: string, system: SystemZip): Promise<Files> {
  const files: Files = new Map(CORE_ICONS.map((name) => [`/icons/svg/${name}.svg`, PLACEHOLDER]));
  for (const entry of await readdir(client, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(`/${path.relative(client, file).replaceAll(path.sep, "/")}`, await readFile(file));
  }
  for (const [name, bytes] of system.files) files.set(`/systems/${system.manifest.id}/${name}`, bytes);
  return files;
}

/** A page has no way to see that a dynamic import is under way. */
export function trackImports(files: Files): void {
  for (const [name, bytes] of files) {
    if (!/^\/systems\/.*\.mjs$/.test(name)) continue;
    const code = Buffer.from(bytes)
      .toString()
      .replace(/\bimport\(`[^`]+`\)/g, "globalThis.sandbox.track($&)");
    files.set(name, Buffer.from(code));
  }
}

function requestedPath(url = ""): string {
  try {
    return decodeURIComponent(url.replace(/\?.*/, "")).replace(/^\/$/, "/index.html");
  } catch {
    return "";
  }
}

export function serveFile(files: Files, request: IncomingMessage, response: ServerResponse): void {
  const name = requestedPath(request.url);
  const body = files.get(name);
  if (body === undefined) return void response.writeHead(404).end("Not found");
  const type = TYPES[path.extname(name)] ?? "application/octet-stream";
  // Parsing every icon afresh for each redraw would take longer than the rest of it.
  const caching = /^(image|font)\//.test(type) ? "max-age=600" : "no-store";
  response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
}

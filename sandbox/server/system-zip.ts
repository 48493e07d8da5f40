import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { strFromU8, unzipSync } from "fflate";
import type { Manifest, PackMetadata, PackSummary } from "../common/protocol.ts";
import { asText, isList, type Data } from "../common/utils.ts";

export interface Pack extends PackSummary {
  documents: Data[];
}

export interface SystemZip {
  manifest: Manifest;
  /** By exact path, as a case-sensitive server would find them. */
  files: Map<string, Uint8Array>;
  packs: Pack[];
}

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** LevelDB reads only real folders, and locks them, so each pack is unpacked into a temporary one. */
async function readRecords(files: SystemZip["files"], pack: PackMetadata): Promise<Map<string, Data>> {
  const prefix = `${pack.path}/`;
  if (!files.has(`${prefix}CURRENT`)) throw new Error(`The zip has no pack at ${pack.path}`);
  const folder = await mkdtemp(path.join(tmpdir(), "boreal-pack-"));
  try {
    for (const [name, bytes] of files) {
      if (name.startsWith(prefix)) await writeFile(path.join(folder, path.basename(name)), bytes);
    }
    const database = new ClassicLevel<string, Data>(folder, { valueEncoding: "json", createIfMissing: false });
    try {
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A record lists its embedded documents by id; each has a record of its own, as `!actors.items!A.I`. */
function assemble(records: Map<string, Data>, level: string, ids: string): Data {
  const document = { ...records.get(`!${level}!${ids}`) };
  for (const [key, value] of Object.entries(document)) {
    if (!isList(value) || !records.has(`!${level}.${key}!${ids}.${asText(value[0])}`)) continue;
    document[key] = value.map((id) => assemble(records, `${level}.${key}`, `${ids}.${asText(id)}`));
  }
  return document;
}

async function readPack(files: SystemZip["files"], metadata: PackMetadata): Promise<Pack> {
  const records = await readRecords(files, metadata);
  const pack: Pack = { metadata, documents: [], folders: [], index: [] };
  for (const key of records.keys()) {
    const [, level = "", id = ""] = key.split("!");
    if (!level.includes(".")) pack[level === "folders" ? "folders" : "documents"].push(assemble(records, level, id));
  }
  pack.index = pack.documents.map((document) => Object.fromEntries(INDEXED.map((key) => [key, document[key]])));
  return pack;
}

export async function readSystemZip(zip: string): Promise<SystemZip> {
  const files = new Map(Object.entries(unzipSync(await readFile(zip))).filter(([name]) => !name.endsWith("/")));
  const text = files.get("system.json");
  if (!text) throw new Error(`${zip} has no system.json at its root`);
  const manifest: Manifest = JSON.parse(strFromU8(text));
  const packs = await Promise.all((manifest.packs ?? []).map((metadata) => readPack(files, metadata)));
  return { manifest, files, packs };
}

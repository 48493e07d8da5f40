import { readFileSync } from "node:fs";
import path from "node:path";
import { parseDocument } from "yaml";
import { messageOf } from "../failure.ts";
import { listFiles } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { Place, type Fault } from "./faults.ts";
import { idFor } from "./ids.ts";
import * as shape from "./shape.ts";

const FOLDER_FILE = "_folder.yml";
const PACK_TYPES = ["Actor", "Item", "RollTable", "JournalEntry"] as const;

export interface Source {
  /** The file's name without its extension. */
  slug: string;
  place: Place;
  /** Undefined when the file could not be parsed. */
  data: unknown;
}

export interface PackFiles {
  name: string;
  type: (typeof PACK_TYPES)[number];
  /** By slug. */
  documents: Map<string, Source>;
  /** By directory. */
  folders: Map<string, Source>;
}

function parseYaml(root: string, place: Place): unknown {
  const document = parseDocument(readFileSync(path.join(root, place.file), "utf8"));
  const problems = [...document.errors, ...document.warnings];
  for (const { message } of problems) place.fault(`bad YAML: ${message.split(/:?\n/)[0]}`);
  try {
    return problems.length === 0 ? document.toJS() : undefined;
  } catch (error) {
    // An alias is resolved only now.
    return place.fault(`bad YAML: ${messageOf(error)}`);
  }
}

function declaredPacks(manifest: Manifest, place: Place): Map<string, PackFiles> {
  const packs = new Map<string, PackFiles>();
  for (const [index, { name, type, path: folder }] of manifest.packs.entries()) {
    const entry = place.at(index);
    if (folder !== `packs/${name}`) entry.at("path").fault(`must be packs/${name}`);
    if (packs.has(name)) entry.at("name").fault(`"${name}" is declared twice`);
    const known = PACK_TYPES.find((one) => one === type);
    if (known) packs.set(name, { name, type: known, documents: new Map(), folders: new Map() });
    else entry.at("type").fault(`the build compiles ${PACK_TYPES.join(", ")} packs, not ${type}`);
  }
  return packs;
}

function addFile(root: string, pack: PackFiles, place: Place): void {
  const { dir, base, name, ext } = path.posix.parse(place.file);
  if (ext !== ".yml") return place.fault("a pack source's name must end in .yml");
  const source = { slug: name, place, data: parseYaml(root, place) };
  const twin = pack.documents.get(name);
  if (base === FOLDER_FILE) pack.folders.set(dir, source);
  else if (twin) place.fault(`duplicate slug and id: ${twin.place.file} has them too`);
  else if (shape.slug(name, place)) pack.documents.set(name, source);
}

/** Parses everything under packs/, by pack name. */
export function readPackFiles(root: string, manifest: Manifest, faults: Fault[]): Map<string, PackFiles> {
  const packs = declaredPacks(manifest, new Place(faults, "system.json", "packs"));
  for (const file of listFiles(root, "packs")) {
    const place = new Place(faults, file);
    const pack = packs.get(file.split("/")[1] ?? "");
    if (pack) addFile(root, pack, place);
    else place.fault("is not in a pack that system.json declares");
  }
  return packs;
}

export const folderId = (directory: string): string => idFor("folder", directory);

/** The id of the nearest compendium folder that holds a file or directory. */
export function enclosingFolder(pack: PackFiles, location: string): string | null {
  const directory = path.posix.dirname(location);
  if (directory === ".") return null;
  return pack.folders.has(directory) ? folderId(directory) : enclosingFolder(pack, directory);
}

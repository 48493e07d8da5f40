import { failOn } from "../failure.ts";
import { listFiles } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { loadModels, type Models } from "../models.ts";
import { root } from "../paths.ts";
import { addEngineTables } from "../tables/index.ts";
import { DocumentBuilder, type PackDocument } from "./documents.ts";
import { describeFault, type Fault } from "./faults.ts";
import { readPackFiles, type PackFiles } from "./read.ts";

export interface Pack {
  name: string;
  documents: PackDocument[];
  folders: PackDocument[];
  /** How many sources the pack was made from. */
  sourceCount: number;
}

function buildPack(builder: DocumentBuilder, files: PackFiles): Pack {
  return {
    name: files.name,
    documents: [...files.documents.values()].flatMap((source) => builder.document(files, source) ?? []),
    folders: [...files.folders].flatMap(([directory, source]) => builder.folder(files, directory, source) ?? []),
    sourceCount: files.documents.size + files.folders.size,
  };
}

/** Checks every source of the project in `folder`. The packs are whole only if there are no faults. */
export function checkPacks(folder: string, models: Models): { packs: Pack[]; faults: Fault[] } {
  const faults: Fault[] = [];
  const manifest = readManifest(folder);
  const files = readPackFiles(folder, manifest, faults);
  addEngineTables(files, faults);
  const builder = new DocumentBuilder(manifest, models, files, listFiles(folder, "assets"));
  const packs = [...files.values()].map((pack) => buildPack(builder, pack));
  return { packs, faults: faults.toSorted((a, b) => a.file.localeCompare(b.file)) };
}

export function failOnFaults(faults: Fault[]): void {
  failOn(`The packs have ${faults.length === 1 ? "a fault" : `${faults.length} faults`}:`, faults.map(describeFault));
}

async function readPackSources(): Promise<Record<string, Pack>> {
  const { packs, faults } = checkPacks(root, await loadModels());
  failOnFaults(faults);
  return Object.fromEntries(packs.map((pack) => [pack.name, pack]));
}

let sources: Promise<Record<string, Pack>> | undefined;

/** This project's packs by name, each document as it is compiled. Throws if any source has a fault. */
export const loadPackSources = (): Promise<Record<string, Pack>> => (sources ??= readPackSources());

import { readFileSync } from "node:fs";
import path from "node:path";

export interface PackDeclaration {
  name: string;
  type: string;
  path: string;
}

/** The parts of system.json that the build reads. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  esmodules: string[];
  styles: { src: string }[];
  languages: { path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: PackDeclaration[];
}

export function readManifest(root: string): Manifest {
  const manifest: Manifest = JSON.parse(readFileSync(path.join(root, "system.json"), "utf8"));
  return manifest;
}

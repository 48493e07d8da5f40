/** What crosses the socket. */
import type { Operation } from "./operations.ts";
import type { Data } from "./utils.ts";

export const SOCKET_PATH = "/socket";

/** The users of every world, by their name in the URL. */
export const SEATS = ["referee", "player", "referee2", "player2", "player3"] as const;
export type Seat = (typeof SEATS)[number];
export const userIdOf = (seat: Seat): string => seat.padEnd(16, "0");

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: { src: string; layer?: string }[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, Data>>;
  packs?: PackMetadata[];
  packFolders?: Data[];
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface Welcome {
  manifest: Manifest;
  packs: PackSummary[];
  world: Data;
  activeUserIds: string[];
  /** The demo world is new: this client acts as the referee until it reports it seeded. */
  mustSeed: boolean;
}

export type Request =
  | { type: "write"; operation: Operation }
  | { type: "query"; userId: string; name: string; data: unknown; options: Data }
  | { type: "answer"; queryId: number; result?: unknown; error?: string }
  | { type: "pack"; name: string; ids?: string[] | undefined }
  | { type: "seeded" }
  | { type: "countWrites" };

export type ClientMessage = Request & { id: number };

export type ServerMessage =
  | ({ type: "welcome" } & Welcome)
  | { type: "reply"; id: number; result?: unknown; error?: string }
  | { type: "write"; operation: Operation; userId: string }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "query"; queryId: number; name: string; data: unknown; options: Data };

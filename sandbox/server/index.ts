import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { WebSocketServer, type WebSocket } from "ws";
import { SOCKET_PATH, type ClientMessage } from "../common/protocol.ts";
import { parseVisit, type Visit } from "../common/visit.ts";
import { gatherFiles, serveFile, trackImports } from "./files.ts";
import { Room, type Client } from "./room.ts";
import { readSystemZip } from "./system-zip.ts";
import { WorldFile } from "./world-file.ts";

export interface SandboxOptions {
  /** 0 takes any free port. */
  port: number;
  /** The release zip: the only part of the system that is served. */
  zip: string;
  /** The folder of the built sandbox client. */
  client: string;
  /** Where the demo world is kept between runs. */
  stateDir: string;
  /** For tests: makes `sandbox.idle()` wait for the system's lazy imports, by rewriting them. */
  tracksImports?: boolean;
}

export interface Sandbox {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
/** How long a throwaway world outlives its last tab, in milliseconds: enough for a reload on a busy machine. */
const LINGER = 30_000;
const POLICY_VIOLATION = 1008;

/** A page from elsewhere can reach loopback too, directly or by pointing its own host name at it. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export async function startSandbox({ port, zip, client, stateDir, tracksImports }: SandboxOptions): Promise<Sandbox> {
  const system = await readSystemZip(zip);
  const files = await gatherFiles(client, system);
  if (tracksImports) trackImports(files);
  const demoFile = new WorldFile(stateDir);
  const demo = new Room(system, demoFile);
  const throwaways = new Map<string, { room: Room; expiry?: NodeJS.Timeout }>();

  function enter({ world, generation }: Visit): { room: Room; exit(): void } {
    if (world === "demo") return { room: demo, exit: () => demoFile.flush() };
    const key = `${generation}/${world}`;
    const entry = throwaways.get(key) ?? { room: new Room(system) };
    throwaways.set(key, entry);
    clearTimeout(entry.expiry);
    const exit = (): void => {
      if (entry.room.isEmpty) entry.expiry = setTimeout(() => throwaways.delete(key), LINGER).unref();
    };
    return { room: entry.room, exit };
  }

  function admit(socket: WebSocket, request: IncomingMessage): void {
    const refuseOnError = (work: () => void): void => {
      try {
        work();
      } catch {
        socket.close(POLICY_VIOLATION, "Bad request");
      }
    };
    socket.on("error", () => socket.terminate());
    refuseOnError(() => {
      const visit = parseVisit(new URL(request.url ?? "", `http://${LOOPBACK}`).searchParams);
      const visitor: Client = { visit, send: (message) => socket.send(JSON.stringify(message)) };
      const stay = enter(visit);
      socket.on("message", (data: Buffer) =>
        refuseOnError(() => {
          const message: ClientMessage = JSON.parse(data.toString());
          if (typeof message.id !== "number") throw new Error("A request needs an id");
          void stay.room.handle(visitor, message);
        }),
      );
      socket.on("close", () => {
        stay.room.leave(visitor);
        stay.exit();
      });
      stay.room.join(visitor);
    });
  }

  const server = createServer((request, response) => {
    if (isLocal(request)) serveFile(files, request, response);
    else response.writeHead(403).end("The sandbox answers only to its own pages");
  });
  await once(server.listen(port, LOOPBACK), "listening");
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => isLocal(req);
  const sockets = new WebSocketServer({ server, path: SOCKET_PATH, verifyClient }).on("connection", admit);

  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${typeof address === "object" ? address?.port : port}/`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      demoFile.flush();
    },
  };
}

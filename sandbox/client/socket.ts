import { SOCKET_PATH, type Request, type ServerMessage, type Welcome } from "../common/protocol.ts";

export type Broadcast = Exclude<ServerMessage, { type: "welcome" | "reply" }>;

const CLOSED = "The connection to the sandbox's server is closed";
const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const backlog: Broadcast[] = [];
let receive = (message: Broadcast): void => void backlog.push(message);
let socket: WebSocket | undefined;
let lastId = 0;

export function connect(): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}${location.search}`);
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") return resolve(message);
      if (message.type !== "reply") return receive(message);
      const caller = waiting.get(message.id);
      waiting.delete(message.id);
      if (message.error === undefined) caller?.resolve(message.result);
      else caller?.reject(new Error(message.error));
    });
    socket.addEventListener("close", ({ reason }) => {
      for (const caller of [{ reject }, ...waiting.values()]) caller.reject(new Error(reason || CLOSED));
      waiting.clear();
    });
  });
}

export function disconnect(): void {
  socket?.close();
}

/** Delivers broadcasts from now on, starting with those that came while the client was loading. */
export function listen(listener: (message: Broadcast) => void): void {
  receive = listener;
  for (const message of backlog.splice(0)) listener(message);
}

export function request(message: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error(CLOSED);
    socket.send(JSON.stringify({ ...message, id: ++lastId }));
    waiting.set(lastId, { resolve, reject });
  });
}

import { findChild } from "../common/hierarchy.ts";
import { applyOperation, type Operation } from "../common/operations.ts";
import { hasPermission } from "../common/permissions.ts";
import { messageOf } from "../common/problems.ts";
import { userIdOf, type ClientMessage, type Request, type ServerMessage } from "../common/protocol.ts";
import { versionOf } from "../common/release.ts";
import { asData, asText, type Data } from "../common/utils.ts";
import type { Visit } from "../common/visit.ts";
import type { SystemZip } from "./system-zip.ts";
import type { WorldFile } from "./world-file.ts";
import { approve, consequences, newWorld } from "./world.ts";

export interface Client {
  visit: Visit;
  send(message: ServerMessage): void;
}

interface OpenQuery {
  target: Client;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** One world and the clients connected to it. */
export class Room {
  readonly #system: SystemZip;
  readonly #file: WorldFile | undefined;
  readonly #clients = new Set<Client>();
  readonly #queries = new Map<number, OpenQuery>();
  /** Clients that arrived while another was seeding the world. */
  readonly #waiting = new Set<Client>();
  #seeder: Client | undefined;
  #seeded: boolean;
  #world: Data;
  #writes = 0;
  #lastQueryId = 0;

  /** Only a world with a `file` is seeded and kept. */
  constructor(system: SystemZip, file?: WorldFile) {
    const saved = file?.read();
    this.#system = system;
    this.#file = file;
    this.#seeded = !file || saved !== undefined;
    this.#world = saved ?? newWorld({ isDemo: file !== undefined });
  }

  get isEmpty(): boolean {
    return this.#clients.size === 0;
  }

  join(client: Client): void {
    if (this.#seeder) return void this.#waiting.add(client);
    if (!this.#seeded) this.#seeder = client;
    this.#changePresence(() => this.#clients.add(client), client);
    client.send({
      type: "welcome",
      manifest: this.#system.manifest,
      packs: this.#system.packs.map(({ metadata, index, folders }) => ({ metadata, index, folders })),
      world: this.#world,
      activeUserIds: [...this.#activeUserIds()],
      mustSeed: !this.#seeded,
    });
  }

  leave(client: Client): void {
    this.#waiting.delete(client);
    this.#changePresence(() => this.#clients.delete(client));
    for (const query of this.#queries.values())
      if (query.target === client) query.reject(new Error("The user disconnected"));
    if (client !== this.#seeder) return;
    // Half a demo is no use: the next visitor seeds it afresh.
    this.#world = newWorld({ isDemo: true });
    this.#endSeeding();
  }

  async handle(client: Client, message: ClientMessage): Promise<void> {
    try {
      client.send({ type: "reply", id: message.id, result: await this.#respond(client, message) });
    } catch (error) {
      client.send({ type: "reply", id: message.id, error: messageOf(error) });
    }
  }

  #respond(client: Client, request: Request): unknown {
    if (!this.#clients.has(client)) throw new Error("The world is not open yet");
    switch (request.type) {
      case "write":
        return this.#write(client, request.operation);
      case "query":
        return this.#query(client, request);
      case "answer": {
        const query = this.#queries.get(request.queryId);
        if (query?.target !== client) return undefined;
        return request.error === undefined ? query.resolve(request.result) : query.reject(new Error(request.error));
      }
      case "pack": {
        const documents = this.#system.packs.find(({ metadata }) => metadata.name === request.name)?.documents;
        return documents?.filter(({ _id }) => request.ids?.includes(asText(_id)) ?? true);
      }
      case "seeded":
        if (client !== this.#seeder) throw new Error("This client is not seeding the world");
        this.#seeded = true;
        this.#file?.saveSoon(this.#world);
        return this.#endSeeding();
      case "countWrites":
        return this.#writes;
    }
  }

  #write(client: Client, requested: Operation): unknown[] {
    const userId = this.#userIdOf(client);
    const { id: systemId, version: systemVersion } = this.#system.manifest;
    const versions = { coreVersion: versionOf(client.visit.generation), systemId, systemVersion };
    const approved = approve(this.#world, requested, userId, versions);
    for (const operation of [approved, ...consequences(this.#world, approved)]) {
      this.#world = applyOperation(this.#world, operation);
      for (const other of this.#clients) other.send({ type: "write", operation, userId });
    }
    this.#writes++;
    if (this.#seeded) this.#file?.saveSoon(this.#world);
    return approved.entries.map(({ _id }) => _id);
  }

  async #query(client: Client, { userId, name, data, options }: Extract<Request, { type: "query" }>): Promise<unknown> {
    const asker = asData(findChild(this.#world, "User", this.#userIdOf(client)));
    if (!hasPermission(this.#world, asker, "QUERY_USER"))
      throw new Error(`${asText(asker.name)} lacks permission to query users`);
    const target = [...this.#clients].find((other) => this.#userIdOf(other) === userId);
    if (!target) throw new Error(`The user ${userId} is not connected`);
    const queryId = ++this.#lastQueryId;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        this.#queries.set(queryId, { target, resolve, reject });
        if (options.timeout)
          timer = setTimeout(() => reject(new Error(`The query ${name} timed out`)), Number(options.timeout));
        target.send({ type: "query", queryId, name, data, options });
      });
    } finally {
      clearTimeout(timer);
      this.#queries.delete(queryId);
    }
  }

  #endSeeding(): void {
    this.#changePresence(() => (this.#seeder = undefined));
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    for (const client of waiting) this.join(client);
  }

  #userIdOf(client: Client): string {
    return userIdOf(client === this.#seeder ? "referee" : client.visit.user);
  }

  #activeUserIds(): Set<string> {
    return new Set([...this.#clients].map((client) => this.#userIdOf(client)));
  }

  /** Tells clients of the users whom a change brings online or takes offline. A user may have several tabs. */
  #changePresence(change: () => unknown, newcomer?: Client): void {
    const before = this.#activeUserIds();
    change();
    const after = this.#activeUserIds();
    for (const userId of new Set([...before, ...after])) {
      if (before.has(userId) === after.has(userId)) continue;
      for (const client of this.#clients)
        if (client !== newcomer) client.send({ type: "presence", userId, active: after.has(userId) });
    }
  }
}

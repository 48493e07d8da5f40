import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { zipFixtureSystem } from "../support/fixture-system.ts";
import { Table, describeGenerations, openTable, serve, temporaryFolder } from "../support/table.ts";

const zip = await zipFixtureSystem();

async function start(stateDir?) {
  const server = await serve(zip, stateDir);
  onTestFinished(() => server.close());
  return server;
}

async function statusOf(server, path, headers = {}) {
  const [response] = await once(get(server.url, { path, headers }), "response");
  response.resume();
  return response.statusCode;
}

/** A client that speaks the protocol with no browser. */
function connect(server, query, options = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}socket?${query}`, options);
  const messages = [];
  socket.on("message", (data: Buffer) => messages.push(JSON.parse(data.toString())));
  let lastId = 0;
  const next = async (wanted) => {
    while (!messages.some(wanted)) await once(socket, "message");
    return messages.find(wanted);
  };
  const request = (message) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ ...message, id }));
    return next((reply) => reply.id === id);
  };
  const createActor = (name) => {
    const operation = {
      action: "create",
      documentName: "Actor",
      parentUuid: null,
      entries: [{ name, type: "hero" }],
      options: {},
    };
    return request({ type: "write", operation });
  };
  return { socket, request, createActor, welcome: () => next(({ type }) => type === "welcome") };
}

const actorsOf = async (client) => ((await client.welcome()).world.actors ?? []).map(({ name }) => name);

test("25: only the zip's files are served, by their exact case", async () => {
  const server = await start();
  const paths = ["fixture.mjs", "Fixture.mjs", "../../package.json", "%2e%2e/%2e%2e/package.json", "%"];
  const statuses = await Promise.all(paths.map((name) => statusOf(server, `/systems/fixture/${name}`)));
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

describeGenerations("a system's manifest", (generation) => {
  test("25: a data model whose type it does not declare is reported", async () => {
    const manifest = { documentTypes: { Actor: { hero: {} }, Item: { gear: {} } } };
    const table = await openTable({ generation, zip: zipFixtureSystem({ manifest }) });
    table.expectProblem('The ChatMessage type "card" is not in the manifest');
    await expect(table.referee.evaluate(() => ChatMessage.create({ type: "card" }))).rejects.toThrow(
      "is not one of base",
    );
  });
});

test("it listens on loopback, and refuses other hosts' pages", async () => {
  const server = await start();
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(await statusOf(server, "/")).toBe(200);
  expect(await statusOf(server, "/", { host: "example.test" })).toBe(403);
  expect(await statusOf(server, "/", { origin: "http://example.test" })).toBe(403);
  const [error] = await once(connect(server, "world=empty", { origin: "http://example.test" }).socket, "error");
  expect(error.message).toContain("401");
});

test("a bad address or message closes that socket and no other", async () => {
  const server = await start();
  const [good, garbled] = [connect(server, "world=empty"), connect(server, "world=empty")];
  expect((await once(connect(server, "user=nobody").socket, "close"))[0]).toBe(1008);
  await Promise.all([good.welcome(), garbled.welcome()]);
  garbled.socket.send("not JSON");
  expect((await once(garbled.socket, "close"))[0]).toBe(1008);
  expect((await good.createActor("Hero")).result).toHaveLength(1);
});

test("throwaway worlds are shared by name and generation", async () => {
  const server = await start();
  const first = connect(server, "world=empty");
  await first.welcome();
  await first.createActor("Hero");
  const queries = ["world=empty&user=player", "world=empty&generation=13", "world=other"];
  expect(await Promise.all(queries.map((query) => actorsOf(connect(server, query))))).toEqual([["Hero"], [], []]);
});

test("a player who opens a new demo world has a referee's rights only until it is seeded", async () => {
  const server = await start();
  const seeder = connect(server, "user=player");
  expect((await seeder.welcome()).mustSeed).toBe(true);
  const latecomer = connect(server, "user=player2");
  expect((await seeder.createActor("Seeded")).error).toBeUndefined();
  await seeder.request({ type: "seeded" });
  expect((await seeder.createActor("Late")).error).toContain("lacks permission");
  expect(await actorsOf(latecomer)).toEqual(["Seeded"]);
});

test("a demo world left half seeded starts again", async () => {
  const server = await start();
  const quitter = connect(server, "");
  await quitter.welcome();
  await quitter.createActor("Half");
  quitter.socket.close();
  const next = connect(server, "");
  expect(await actorsOf(next)).toEqual([]);
  expect((await next.welcome()).mustSeed).toBe(true);
});

test("the demo world is kept between runs, and opens as either generation", async () => {
  const stateDir = await temporaryFolder();
  // Seeded with nothing, because the demo's own content needs the real system.
  const server = await serve(zip, stateDir);
  const seeder = connect(server, "");
  await seeder.welcome();
  await seeder.request({ type: "seeded" });
  await server.close();

  const bonuses = [];
  for (const generation of [14, 13, 14] as const) {
    const table = new Table({ generation, zip, world: "demo", stateDir });
    await table.open();
    const bonus = await table.referee.evaluate(async () => {
      const hero = game.actors.getName("Hero") ?? (await Actor.create({ name: "Hero", type: "hero" }));
      const changes = [{ key: "system.bonus", mode: 2, value: "1" }];
      await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Bless", changes, duration: { seconds: 6 } }]);
      return hero.system.bonus;
    });
    bonuses.push(bonus);
    await table.close();
  }
  expect(bonuses).toEqual([1, 2, 3]);
});

test("a damaged demo world is named and left alone", async () => {
  const stateDir = await temporaryFolder();
  const file = path.join(stateDir, "demo-world.json");
  await writeFile(file, "{ broken");
  await expect(serve(zip, stateDir)).rejects.toThrow(file);
  expect(await readFile(file, "utf8")).toBe("{ broken");
});

test("a table fails its test on a console error, a page error or an error in a hook", async () => {
  const table = await openTable({ zip });
  await table.referee.evaluate(() => {
    console.error("logged");
    void game.user.update({ role: 99 });
    Hooks.once("probe", () => Reflect.get(undefined, "x"));
    Hooks.callAll("probe");
  });
  const failure = await table.check().catch((error) => error.message);
  for (const part of ["console: logged", "page error", "A probe hook"]) expect(failure).toContain(part);
});

/** Opens the built system in the sandbox, one browser page for each user. See docs/sandbox.md. */
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished } from "vitest";
import { describeProblem, type Problem } from "../../sandbox/common/problems.ts";
import { SEATS, type Seat } from "../../sandbox/common/protocol.ts";
import type { Generation } from "../../sandbox/common/release.ts";
import { startSandbox, type Sandbox } from "../../sandbox/server/index.ts";
import { findBrowser } from "../../tools/browser.ts";
import { outputsUnder } from "../../tools/outputs.ts";
import { root } from "../../tools/paths.ts";

export interface TableOptions {
  generation?: Generation;
  users?: Seat[];
  /** By default a new, empty world. `demo` is seeded afresh for each table. */
  world?: string;
  theme?: "light" | "dark";
  /** A system's zip to load in place of the built one, or a promise of it. */
  zip?: string | Promise<string>;
  /** Where to keep the demo world, for a test that opens it twice. */
  stateDir?: string;
  /** False serves a demo world's scripts exactly as they were built. */
  tracksImports?: boolean;
}

export const built = outputsUnder(path.resolve(process.env.BOREAL_OUT ?? root));

let browser: Promise<Browser> | undefined;
const sharedServers = new Map<string, Promise<Sandbox>>();
const folders: string[] = [];

/** `tidy.ts` calls this after each test file. The browser stays for the worker's next file, and ends with the worker. */
export async function tidyUp(): Promise<void> {
  for (const server of sharedServers.values()) await (await server).close();
  sharedServers.clear();
  for (const folder of folders.splice(0)) await rm(folder, { recursive: true, force: true });
}

/** A folder that is removed when the test file ends. */
export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "boreal-test-"));
  folders.push(folder);
  return folder;
}

export async function serve(zip: string, stateDir?: string, tracksImports = true): Promise<Sandbox> {
  return startSandbox({
    port: 0,
    zip,
    tracksImports,
    client: built.client,
    stateDir: stateDir ?? (await temporaryFolder()),
  });
}

export class Table {
  declare referee: Page;
  declare player: Page;
  declare referee2: Page;
  declare player2: Page;
  declare player3: Page;
  readonly #pages = new Map<Seat, Page>();
  readonly #options: TableOptions;
  #problems: string[] = [];
  #expected: (RegExp | string)[] = [];
  readonly #contexts = new Map<Seat, BrowserContext>();
  #server!: Sandbox;

  constructor(options: TableOptions) {
    this.#options = {
      generation: process.env.BOREAL_GENERATION === "13" ? 13 : 14,
      users: ["referee"],
      world: randomUUID(),
      ...options,
    };
  }

  get pages(): Page[] {
    return [...this.#pages.values()];
  }

  async open(): Promise<void> {
    const { world, users = [], stateDir, tracksImports } = this.#options;
    const zip = (await this.#options.zip) ?? built.zip;
    if (world !== "demo" && !sharedServers.has(zip)) sharedServers.set(zip, serve(zip));
    this.#server = await (world === "demo" ? serve(zip, stateDir, tracksImports) : sharedServers.get(zip)!);
    await Promise.all(users.map((user) => this.#load(user)));
    await this.idle();
  }

  async join(user: Seat): Promise<Page> {
    const page = await this.#load(user);
    await this.idle();
    return page;
  }

  /** Closes a user's page, and waits until the others know. */
  async leave(user: Seat): Promise<void> {
    const page = this[user];
    const userId = await page.evaluate<string>("game.userId");
    await this.#collect(user);
    this.#pages.delete(user);
    await page.close();
    await Promise.all(this.pages.map((other) => other.waitForFunction(`!game.users.get("${userId}").active`)));
    await this.idle();
  }

  async reload(): Promise<void> {
    await this.idle();
    for (const [user, page] of this.#pages) {
      await this.#collect(user);
      await page.reload();
      await this.#whenReady(page);
      await this.#seed(user);
    }
    await this.idle();
  }

  /** Waits until no client has a write, query or render under way. One client's work may start another's. */
  async idle(): Promise<void> {
    const activity = async () => (await Promise.all(this.pages.map((page) => page.evaluate("sandbox.idle()")))).join();
    let [before, after] = ["", await activity()];
    while (this.#pages.size > 1 && after !== before) [before, after] = [after, await activity()];
  }

  /** The writes that all clients make because of `work`. */
  async countWrites(work: () => unknown): Promise<number> {
    const total = async () => {
      await this.idle();
      return this.pages[0]!.evaluate<number>("sandbox.countWrites()");
    };
    const before = await total();
    await work();
    return (await total()) - before;
  }

  /** Lets matching problems pass, and fails the test if there is none. */
  expectProblem(pattern: RegExp | string): void {
    this.#expected.push(pattern);
  }

  /** Fails on any sandbox problem, page error or console error since the last check. */
  async check(): Promise<void> {
    if (this.#pages.size > 0) await this.idle().catch((error) => this.#problems.push(String(error)));
    for (const user of this.#pages.keys()) await this.#collect(user);
    const [problems, expected] = [this.#problems, this.#expected];
    [this.#problems, this.#expected] = [[], []];
    const matches = (problem: string, pattern: RegExp | string) =>
      typeof pattern === "string" ? problem.includes(pattern) : pattern.test(problem);
    const unexpected = problems.filter((problem) => !expected.some((pattern) => matches(problem, pattern)));
    expect(unexpected, `problems in the sandbox:\n${unexpected.join("\n")}\n`).toEqual([]);
    const missing = expected.filter((pattern) => !problems.some((problem) => matches(problem, pattern)));
    expect(missing, "expected problems that did not occur").toEqual([]);
  }

  async close(): Promise<void> {
    try {
      await this.check();
    } finally {
      this.#pages.clear();
      for (const context of this.#contexts.values()) await context.close();
      if (this.#options.world === "demo") await this.#server?.close();
    }
  }

  /** Each user has a browser window of their own: a background tab draws once a second, which slows every click. */
  async #contextOf(user: Seat): Promise<BrowserContext> {
    browser ??= chromium.launch({ executablePath: findBrowser() });
    const viewport = { width: 1600, height: 1000 };
    const context = this.#contexts.get(user) ?? (await (await browser).newContext({ viewport }));
    context.setDefaultTimeout(30_000);
    this.#contexts.set(user, context);
    return context;
  }

  async #load(user: Seat): Promise<Page> {
    const page = await (await this.#contextOf(user)).newPage();
    this.#pages.set(user, page);
    this[user] = page;
    page.on("pageerror", (error) => this.#problems.push(`${user}: page error: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.#problems.push(`${user}: console: ${message.text()} ${message.location().url}`);
    });
    const { generation, world = "", theme } = this.#options;
    const query = new URLSearchParams({ user, generation: String(generation), world, ...(theme && { theme }) });
    await page.goto(`${this.#server.url}?${query}`);
    await this.#whenReady(page);
    await this.#seed(user);
    return page;
  }

  /** Dice that a test does not rig still fall the same way in every run. */
  async #seed(user: Seat): Promise<void> {
    await this[user].evaluate((seed) => sandbox.seed(seed), 1000 * (SEATS.indexOf(user) + 1));
  }

  async reseed(): Promise<void> {
    for (const user of this.#pages.keys()) await this.#seed(user);
  }

  async #whenReady(page: Page): Promise<void> {
    await page.waitForFunction("!globalThis.sandbox || sandbox.failure || globalThis.game?.ready", null, {
      polling: 20,
    });
    const failure = await page.evaluate<string>("globalThis.sandbox?.failure ?? 'its script did not run'");
    if (failure) throw new Error(`The sandbox did not start: ${failure}`);
  }

  async #collect(user: Seat): Promise<void> {
    const problems = await this[user].evaluate<Problem[]>("globalThis.sandbox?.problems.splice(0) ?? []");
    this.#problems.push(...problems.map((problem) => `${user}: ${problem.kind}: ${describeProblem(problem)}`));
  }
}

/** A table for one test. It is checked and closed when the test ends. */
export async function openTable(options: TableOptions = {}): Promise<Table> {
  const table = new Table(options);
  onTestFinished(() => table.close());
  await table.open();
  return table;
}

/** A table for all the tests of a `describe` block. It is checked after each. */
export function shareTable(options: TableOptions = {}): Table {
  const table = new Table(options);
  beforeAll(() => table.open());
  beforeEach(() => table.reseed());
  afterEach(() => table.check());
  afterAll(() => table.close());
  return table;
}

const GENERATIONS = [13, 14] as const;

/** `BOREAL_GENERATION` is 13, 14 or `both`, and overrules each suite's own choice. */
function describeAs(usual: readonly Generation[], name: string, suite: (generation: Generation) => void): void {
  const asked = process.env.BOREAL_GENERATION;
  for (const generation of asked ? GENERATIONS.filter((one) => asked === "both" || asked === String(one)) : usual)
    describe(`${name} (generation ${generation})`, () => suite(generation));
}

/** For a feature's main flow, and for whatever touches a difference between the generations. */
export const describeGenerations = (name: string, suite: (generation: Generation) => void): void =>
  describeAs(GENERATIONS, name, suite);

/** For a long suite of details, which would double the time of `npm test`. */
export const describeGeneration = (usual: Generation, name: string, suite: (generation: Generation) => void): void =>
  describeAs([usual], name, suite);

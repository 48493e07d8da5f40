/** The browser entry: starts a client in Foundry's order. */
import { COLLECTIONS, WORLD_DOCUMENTS, childrenOf } from "../common/hierarchy.ts";
import { Hooks } from "../common/hooks.ts";
import { messageOf, reportError } from "../common/problems.ts";
import { userIdOf, type Welcome } from "../common/protocol.ts";
import { release } from "../common/release.ts";
import { asDataList } from "../common/utils.ts";
import { parseVisit } from "../common/visit.ts";
import { seedDemo } from "../demo.ts";
import { installApplications, renderInterface, sheetClassFor } from "../ui/index.ts";
import { settle } from "./activity.ts";
import { receive } from "./broadcasts.ts";
import { Collection } from "./collection.ts";
import { CompendiumCollection } from "./compendium.ts";
import { CONFIG } from "./config.ts";
import { sheets, type Document } from "./documents/document.ts";
import { game, session } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { loadCodeAndStyles, loadTranslations, registerTypes } from "./load-system.ts";
import { registerMessageModes } from "./message-modes.ts";
import { GameTime, Settings } from "./settings.ts";
import { connect, disconnect, listen, request } from "./socket.ts";
import { testHandle } from "./test-handle.ts";
import { Combats, Scenes, Users, WorldCollection } from "./world-collections.ts";

function configureGame({ manifest, world, activeUserIds }: Welcome): void {
  session.stored = world;
  session.activeUserIds = new Set(activeUserIds);
  game.system = manifest;
  game.settings = new Settings();
  game.time = new GameTime();
  game.settings.register("core", "permissions", { scope: "world", type: Object, default: {} });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  registerMessageModes();
}

function loadDocuments({ packs }: Welcome): void {
  const special = { Combat: Combats, Scene: Scenes, User: Users };
  for (const name of WORLD_DOCUMENTS) {
    const [, collectionClass = WorldCollection] = Object.entries(special).find(([own]) => own === name) ?? [];
    const collection: WorldCollection<Document> = new collectionClass(name);
    game.collections.set(name, collection);
    if (name !== "Setting") Object.assign(game, { [COLLECTIONS[name]]: collection });
    for (const source of childrenOf(session.stored, name)) collection._load(source);
  }
  game.packs = new Collection(
    [
      ...packs.map((summary) => new CompendiumCollection(summary)),
      ...asDataList(session.stored.packs).map((stored) => CompendiumCollection.ofWorld(stored)),
    ].map((pack) => [pack.collection, pack]),
  );
  session.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._prepare();
}

/** Until it hears that seeding is over, the server takes this client for the referee. */
async function seedAsReferee(): Promise<void> {
  const visitorId = game.userId;
  session.seeding = true;
  game.userId = userIdOf("referee");
  // The same dice every time, so that the pictures in the guide can be taken again.
  const { randomUniform } = CONFIG.Dice;
  testHandle.seed(7);
  await seedDemo();
  await settle();
  CONFIG.Dice.randomUniform = randomUniform;
  await request({ type: "seeded" });
  game.userId = visitorId;
  session.seeding = false;
  session.writes.length = 0;
}

async function start(): Promise<void> {
  const visit = parseVisit(new URLSearchParams(location.search));
  release.generation = visit.generation;
  game.userId = userIdOf(visit.user);
  game.world = { id: visit.world, title: visit.world };
  const welcome = await connect();
  configureGame(welcome);
  installGlobals(installApplications());
  sheets.create = (document) => {
    const sheetClass = sheetClassFor(document);
    return sheetClass ? new sheetClass({ document }) : null;
  };

  await loadCodeAndStyles();
  Hooks.callAll("init");
  await loadTranslations();
  registerTypes();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  listen(receive);
  if (welcome.mustSeed) await seedAsReferee();
  await renderInterface();
  game.ready = true;
  Hooks.callAll("ready");
}

Object.assign(globalThis, { sandbox: testHandle });
start().catch((error: unknown) => {
  reportError("Start-up", error);
  testHandle.failure = messageOf(error);
  disconnect();
  const notice = Object.assign(document.createElement("p"), { role: "alert" });
  notice.textContent = `The sandbox could not start: ${testHandle.failure}`;
  document.body.replaceChildren(notice);
});

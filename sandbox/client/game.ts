import type { DocumentName } from "../common/hierarchy.ts";
import type { Manifest } from "../common/protocol.ts";
import { release } from "../common/release.ts";
import { strict } from "../common/strict.ts";
import type { Data } from "../common/utils.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { Macro } from "./documents/macro.ts";
import type { User } from "./documents/user.ts";
import { Localization } from "./localization.ts";
import type { GameTime, Settings } from "./settings.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./world-collections.ts";

/** Members marked `declare` arrive during start-up, the collections after `init`; reading one sooner throws. */
class Game {
  ready = false;
  userId = "";
  readonly release = strict("game.release", release);
  readonly i18n = strict("game.i18n", new Localization());
  readonly clipboard = strict("game.clipboard", {
    copyPlainText: (text: string) => navigator.clipboard.writeText(text),
  });
  readonly modules = new Collection<Data>();
  readonly collections = new Collection<WorldCollection<Document>>();
  declare system: Manifest;
  declare world: { id: string; title: string };
  declare settings: Settings;
  declare time: GameTime;
  declare packs: Collection<CompendiumCollection>;
  declare actors: WorldCollection<Actor>;
  declare combats: Combats;
  declare folders: WorldCollection<Folder>;
  declare items: WorldCollection<Item>;
  declare macros: WorldCollection<Macro>;
  declare messages: WorldCollection<ChatMessage>;
  declare scenes: Scenes;
  declare users: Users;

  get version(): string {
    return release.version;
  }

  get user(): User {
    const user = this.users.get(this.userId);
    if (!user) throw new Error("This client's user no longer exists");
    return user;
  }

  get combat(): Combat | null {
    return this.combats.active ?? null;
  }
}

export const game = strict("game", new Game());

/** What this client knows that Foundry would not show a system. */
export const session: {
  /** This client's copy of the world as the server stores it. */
  stored: Data;
  /** The system's pack and world documents exist, so they may be prepared. */
  documentsReady: boolean;
  seeding: boolean;
  activeUserIds: Set<string>;
  writes: { action: string; documentName: DocumentName; parentUuid: string | null; entries: Data[] }[];
} = { stored: {}, documentsReady: false, seeding: false, activeUserIds: new Set(), writes: [] };

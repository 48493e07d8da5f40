import type { DocumentName } from "../common/hierarchy.ts";
import { asData, asText, omit, type Data } from "../common/utils.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { getDocumentClass } from "./config.ts";
import type { Combat } from "./documents/combat.ts";
import { DocumentCollection } from "./documents/document-collection.ts";
import { Document } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";

interface ImportOptions {
  keepId?: boolean;
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
}

export class WorldCollection<Member extends Document> extends DocumentCollection<Member> {
  constructor(documentName: DocumentName) {
    super(documentName, null);
  }

  /** A pack document's source, ready to be created in the world. */
  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const cleared = Object.entries({ _id: !keepId, folder: clearFolder, sort: clearSort, ownership: clearOwnership });
    const source = document instanceof Document ? document.toObject() : document;
    const data = omit(
      source,
      cleared.flatMap(([key, clear]) => (clear ? [key] : [])),
    );
    if (document instanceof Document && document.pack) {
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    }
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions & Data = {},
  ): Promise<Member | undefined> {
    const original = await pack.getDocument(id);
    if (original?.documentName !== this.documentName) {
      throw new Error(`${pack.collection} has no ${this.documentName} with the id ${id}`);
    }
    const documentClass = getDocumentClass(this.documentName);
    const draft = new documentClass(this.fromCompendium(original, { clearFolder: true, ...options }));
    draft.updateSource(changes);
    return this.get((await documentClass.create(draft, options))?.id);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The same connected referee on every client, or null. */
  get activeGM(): User | null {
    const referees = this.filter((user) => user.active && user.isGM);
    return referees.sort((a, b) => b.role - a.role || asText(a.id).localeCompare(asText(b.id)))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  /** The scene that this client chose with `Scene#view`. */
  _viewedId: string | null = null;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(this._viewedId) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** The encounters of the viewed scene, and those tied to none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.viewed);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? null;
  }
}

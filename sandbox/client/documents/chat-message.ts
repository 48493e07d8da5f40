import { ArrayField, SchemaField, type Schema } from "../../common/container-fields.ts";
import { HTMLField } from "../../common/fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { asData, asText, getProperty, isList, type Data } from "../../common/utils.ts";
import { CONFIG } from "../config.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { modeOption, resolveMode, type Visibility } from "../message-modes.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import {
  IdField,
  JsonField,
  ReferenceField,
  flag,
  identity,
  number,
  optionalText,
  stats,
  text,
  typed,
} from "./fields.ts";
import type { Scene } from "./scene.ts";
import { TokenDocument } from "./token.ts";
import type { CanvasToken, User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | CanvasToken | null;
  alias?: string;
}

class RollField extends JsonField {
  constructor() {
    const validate = (json: unknown) => asData(JSON.parse(asText(json))).evaluated === true;
    super({ validate, validationError: "must be an evaluated roll" });
  }

  override initialize(json: unknown): Roll {
    return Roll.fromJSON(asText(json));
  }
}

function audience(visibility: Visibility, whisper: unknown): Data {
  const blind = visibility === "blind";
  if (visibility === "public") return { whisper: [], blind };
  if (visibility === "self") return { whisper: [game.userId], blind };
  const referees = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  return { whisper: isList(whisper) && whisper.length > 0 ? whisper : referees, blind };
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";

  declare type: string;
  declare system: Data;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("ChatMessage"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: new ReferenceField("User", { initial: () => game.userId }),
      timestamp: Object.assign(number(0), { initial: () => Date.now() }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: new IdField(), actor: new IdField(), token: new IdField(), alias: text() }),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: flag(),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = actor ?? (token ? null : game.user.character);
    const given = token instanceof TokenDocument ? token : token?.document;
    const own =
      given ?? speaking?.token ?? speaking?.getDependentTokens({ scenes: game.scenes.viewed ?? [], linked: true })[0];
    return {
      scene: (own?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      token: own?.id ?? null,
      actor: own?.actorId ?? speaking?.id ?? null,
      alias: alias ?? own?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted));
  }

  static applyRollMode(data: Data, mode?: string): Data {
    return Object.assign(data, audience(resolveMode(13, mode), data.whisper));
  }

  static applyMode(data: Data, mode?: string): Data {
    return Object.assign(data, audience(resolveMode(14, mode), data.whisper));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return CONFIG.ChatMessage.documentClass.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll shows in everyone's log, though not its content. */
  override get visible(): boolean {
    return this.isRoll || this.isAuthor || this._reachesUser;
  }

  /** `blind` hides nothing from the author of a message without rolls. */
  get isContentVisible(): boolean {
    return this.isRoll ? this._reachesUser || (this.isAuthor && !this.blind) : this.visible;
  }

  applyRollMode(mode?: string): void {
    this.updateSource(audience(resolveMode(13, mode), this.whisper));
  }

  applyMode(mode?: string): void {
    this.updateSource(audience(resolveMode(14, mode), this.whisper));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const visibility = modeOption(options);
    if (visibility && this.isRoll) this.updateSource(audience(visibility, getProperty(data, "whisper")));
  }

  private get _reachesUser(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId);
  }
}

import type { Schema } from "../../common/container-fields.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { Hooks } from "../../common/hooks.ts";
import { asText, type Data } from "../../common/utils.ts";
import { track } from "../activity.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Combatant } from "./combatant.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document, type DocumentOptions } from "./document.ts";
import { EmbeddedCollectionField, ReferenceField, flag, identity, number, stats, typed } from "./fields.ts";
import type { Scene } from "./scene.ts";

interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";

  declare type: string;
  declare system: Data;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare readonly combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  /** Where the encounter stood before its latest change. */
  declare previous: CombatState;
  declare current: CombatState;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combat"),
      scene: new ReferenceField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0, { integer: true }),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return game.combats.active === this;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Passed unbound, as in Foundry, so an override that uses `this` fails here too.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    return this.turns;
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || asText(a.id).localeCompare(asText(b.id));
  }

  getCombatantsByToken(token: Document | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Document): Combatant[] {
    return this.combatants.filter((combatant) => combatant.actor === actor);
  }

  async activate(): Promise<unknown> {
    const rivals = game.combats.filter((other) => other.active && other !== this);
    const updates = [...rivals, this].map((combat) => ({ _id: combat.id, active: combat === this }));
    return CONFIG.Combat.documentClass.updateDocuments(updates);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#move("combatTurn", { round: this.round, turn }, 1, CONFIG.time.turnTime);
  }

  async previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }, -1, CONFIG.time.turnTime);
  }

  async nextRound(): Promise<this> {
    const turn = this.turn === null ? null : 0;
    return this.#move("combatRound", { round: this.round + 1, turn }, 1, CONFIG.time.roundTime);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.#move("combatRound", { round: this.round - 1, turn }, -1, CONFIG.time.roundTime);
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  /** Posts no chat messages. */
  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const _id of [ids].flat()) {
      const roll = await this.combatants.get(_id)?.getInitiativeRoll(formula).evaluate();
      if (roll) updates.push({ _id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollAll(): Promise<this> {
    return this.#rollFor(() => true);
  }

  async rollNPC(): Promise<this> {
    return this.#rollFor((combatant) => combatant.isNPC);
  }

  async resetAll(): Promise<this> {
    await this.update({ combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) });
    return this;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const { previous, current } = this;
    if (game.user.isActiveGM && options.turnEvents !== false) void track(this.#runTurnEvents(previous, current));
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  protected override _configure(options: DocumentOptions): void {
    super._configure(options);
    this.turns = [];
    this.current = { round: 0, turn: null, combatantId: null, tokenId: null };
  }

  protected override _initialize(): void {
    this.previous = this.current;
    super._initialize();
  }

  async #move(hook: string, changes: Data, direction: number, seconds: number): Promise<this> {
    const options = { direction, worldTime: { delta: direction * seconds } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async #rollFor(wanted: (combatant: Combatant) => boolean): Promise<this> {
    const due = this.combatants.filter((one) => one.isOwner && one.initiative === null && wanted(one));
    return this.rollInitiative(due.map(({ id }) => asText(id)));
  }

  /** Only moving forward ends and starts turns. */
  async #runTurnEvents(from: CombatState, to: CombatState): Promise<void> {
    const newRound = to.round > from.round;
    if (!newRound && (to.round < from.round || (to.turn ?? -1) <= (from.turn ?? -1))) return;
    const [ending, starting] = [this.combatants.get(from.combatantId), this.combatants.get(to.combatantId)];
    if (ending && from.round > 0) await this._onEndTurn(ending, { round: from.round, turn: from.turn, skipped: false });
    if (newRound && from.round > 0) await this._onEndRound({ round: from.round, skipped: false });
    if (newRound) await this._onStartRound({ round: to.round, skipped: false });
    if (starting) await this._onStartTurn(starting, { round: to.round, turn: to.turn, skipped: false });
  }
}

/** Asks the engine what an action comes to, and remembers its answers. No rule is known here. */
import type { Request, Rolled, Roller } from "../action/request.ts";
import { resolveAction } from "../action/resolve.ts";
import { NO_RULING, amountOfPart, landedIn, woundOf, type Landed, type Wound } from "../action/verdict.ts";
import { rollAmount, textOf, type Amount } from "../core/amount.ts";
import type { Dice } from "../core/dice.ts";

export type Question = Omit<Request, "roller">;

/** What lands on one creature. */
export interface Impact {
  /** Its place among the targets; −1 for the user. */
  on: number;
  landed: Landed[];
  totals: number[];
  /** Before any ward has its say. */
  wound: Wound;
}

interface Asked {
  key: string;
  /** With its formula, since a roll is the same one only if both are. */
  name: string;
  amount: Amount;
}

/** `totalOf` is called once for each distinct roll, in order. */
async function ask(question: Question, totalOf: (amount: Amount, place: number) => number) {
  const asked: Asked[] = [];
  const totals: number[] = [];
  const rolls = new Map<string, Rolled>();
  const roller: Roller = (key, amount) => {
    const name = `${key}:${textOf(amount)}`;
    const rolled = rolls.get(name) ?? { total: totalOf(amount, totals.length), index: totals.length };
    if (!rolls.has(name)) {
      rolls.set(name, rolled);
      totals.push(rolled.total);
      asked.push({ key, name, amount });
    }
    return Promise.resolve(rolled);
  };
  const { rows } = await resolveAction({ ...question, roller });
  const impacts = rows.flatMap((row): Impact[] => {
    const on = question.targets.findIndex(({ id }) => id === row.target);
    const { creature } = question.targets[on] ?? question.user;
    const landed = landedIn(row, NO_RULING);
    return landed.length > 0 ? [{ on, landed, totals, wound: woundOf(landed, totals, "full", creature) }] : [];
  });
  return { asked, impacts, rows };
}

export async function rollAfresh(question: Question, die: Dice): Promise<Impact[]> {
  return (await ask(question, (amount) => rollAmount(amount, die))).impacts;
}

interface Fork extends Asked {
  /** One roll serves all the targets of an area. */
  common: boolean;
  next: Map<number, Node>;
  /** What follows each kind of result, for a roll whose totals mostly come to the same thing. */
  alike: Map<string, Node> | null;
}

type Node = Fork | Impact[];

interface Walk {
  die: Dice;
  shared: Map<string, number> | undefined;
  /** The totals so far. */
  path: number[];
}

const PASS_OR_FAIL = /\.(attack|save|resist)$/;

/**
 * For one user and one target, the engine's answer depends on nothing but the dice. So its answers are kept in a
 * tree that forks at each roll, and it is asked only when the dice take a way that has not been taken before.
 */
export class Outcomes {
  readonly #question: Question;
  #root: Node | undefined;

  constructor(question: Question) {
    this.#question = question;
  }

  /** A promise only if the engine must be asked. Targets that are given the same `shared` share their common rolls. */
  roll(die: Dice, shared?: Map<string, number>): Impact[] | Promise<Impact[]> {
    const walk = { die, shared, path: [] };
    return this.#root ? this.#follow(this.#root, walk) : this.#plant(walk);
  }

  async #plant(walk: Walk): Promise<Impact[]> {
    this.#root = (await this.#explore([])).node;
    return this.#follow(this.#root, walk);
  }

  #follow(from: Node, walk: Walk): Impact[] | Promise<Impact[]> {
    let node = from;
    while (!Array.isArray(node)) {
      const shared = node.common ? walk.shared : undefined;
      const total = shared?.get(node.name) ?? rollAmount(node.amount, walk.die);
      shared?.set(node.name, total);
      walk.path.push(total);
      const next = node.next.get(total);
      if (!next) return this.#grow(node, total, walk);
      node = next;
    }
    return node;
  }

  async #grow(fork: Fork, total: number, walk: Walk): Promise<Impact[]> {
    const { node, gist } = await this.#explore(walk.path);
    const kind = fork.alike ? gist() : "";
    const next = fork.alike?.get(kind) ?? node;
    fork.alike?.set(kind, next);
    fork.next.set(total, next);
    return this.#follow(next, walk);
  }

  /** Runs the engine with these totals, and with ones on any further dice. */
  async #explore(path: readonly number[]): Promise<{ node: Node; gist: () => string }> {
    const { asked, impacts, rows } = await ask(
      this.#question,
      (amount, place) => path[place] ?? rollAmount(amount, () => 1),
    );
    const next = asked[path.length];
    // Two totals are alike if the same dice are then rolled, the same blows stopped and the same things landed.
    const gist = () =>
      JSON.stringify([
        asked.slice(path.length).map(({ amount }) => textOf(amount)),
        rows.map(({ blows }) => blows.map(({ stop }) => stop)),
        impacts.map(({ on, landed, totals }) => [
          on,
          landed.map(({ key, halved, part }) => [key, halved, amountOfPart(part, totals), part.scale, part.lasting]),
        ]),
      ]);
    // The engine rolls on after a miss, in case the referee overrules it. Nobody will here.
    const attacked = asked.findLastIndex(({ key }) => key.endsWith(".attack"));
    const missed = impacts.length === 0 && rows.every(({ blows }) => blows.every(({ stop }) => stop === "miss"));
    if (!next || (missed && attacked >= 0 && attacked < path.length)) return { node: impacts, gist };
    const { key, name, amount } = next;
    const common = key.startsWith("a") && !this.#question.targets.some(({ id }) => key.includes(id));
    const alike = PASS_OR_FAIL.test(key) ? new Map<string, Node>() : null;
    return { node: { key, name, amount, common, next: new Map(), alike }, gist };
  }
}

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
      asked.push({ key, amount });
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
  next: Map<number, Node>;
  /** What follows each kind of result, for a roll whose totals mostly come to the same thing. */
  alike: Map<string, Node> | null;
}

type Node = Fork | Impact[];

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

  /** A promise only if the engine must be asked. */
  roll(die: Dice): Impact[] | Promise<Impact[]> {
    return this.#root ? this.#follow(this.#root, [], die) : this.#plant(die);
  }

  async #plant(die: Dice): Promise<Impact[]> {
    this.#root = (await this.#explore([])).node;
    return this.roll(die);
  }

  #follow(from: Node, path: number[], die: Dice): Impact[] | Promise<Impact[]> {
    let node = from;
    while (!Array.isArray(node)) {
      const total = rollAmount(node.amount, die);
      path.push(total);
      const next = node.next.get(total);
      if (!next) return this.#grow(node, total, path, die);
      node = next;
    }
    return node;
  }

  async #grow(fork: Fork, total: number, path: number[], die: Dice): Promise<Impact[]> {
    const { node, gist } = await this.#explore(path);
    const kind = fork.alike ? gist() : "";
    const next = fork.alike?.get(kind) ?? node;
    fork.alike?.set(kind, next);
    fork.next.set(total, next);
    return this.#follow(next, path, die);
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
    const node = next ? { ...next, next: new Map(), alike: PASS_OR_FAIL.test(next.key) ? new Map() : null } : impacts;
    return { node, gist };
  }
}

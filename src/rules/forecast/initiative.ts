/** The tracker's own order of a round, worked out once for each set of dice and declarations. */
import { movement } from "../combat/defence.ts";
import type { Dice } from "../core/dice.ts";
import { total } from "../core/terms.ts";
import { declared, type Act } from "../encounter/declaration.ts";
import type { MoraleCause } from "../encounter/morale.ts";
import { stepsOf, type Entrant, type Options } from "../encounter/order.ts";
import type { Fighter } from "./fighter.ts";
import type { Use } from "./uses.ts";

export interface Side {
  key: string;
  members: Fighter[];
  tested: MoraleCause[];
  fallen: number;
}

/** A fighter's place in the round. */
export interface Seat {
  fighter: Fighter;
  own: Side;
  other: Side;
  tends: boolean;
  /** What it declared; null once that is done or spoilt. */
  use: Use | null;
  patient: Fighter | null;
  firesAt: number;
  /** Could act when the present exchange began. */
  upright: boolean;
}

interface Moment {
  at: number;
  seats: Seat[];
}

const INITIATIVE_DIE = 6;

const actOf = ({ use }: Seat): Act =>
  use?.move.kind === "spell" || use?.move.kind === "ability" ? "magic" : use?.shoots ? "missile" : "melee";

export class Initiative {
  readonly #seats: readonly Seat[];
  readonly #options: Options;
  readonly #known = new Map<string, Moment[]>();

  constructor(seats: readonly Seat[], options: Options) {
    this.#seats = seats;
    this.#options = options;
  }

  /** A weapon's length tells only in the first clash. */
  #lengthOf({ use }: Seat, round: number): number | null {
    return this.#options.firstStrike && round === 1 ? (use?.move.weapon?.wc ?? null) : null;
  }

  roll(die: Dice, round: number): Moment[] {
    const [first, second] = [die(INITIATIVE_DIE), die(INITIATIVE_DIE)];
    let key = `${first}${second}`;
    this.#seats.forEach((seat, place) => {
      const act = actOf(seat);
      const { delay } = seat.fighter.form;
      const wc = this.#lengthOf(seat, round);
      if (act !== "melee" || delay || wc) key += ` ${place}${act}${delay},${wc}`;
    });
    const order = this.#known.get(key) ?? this.#order(first, second, round);
    this.#known.set(key, order);
    return order;
  }

  #order(first: number, second: number, round: number): Moment[] {
    const entrants = this.#seats.map((seat, place): Entrant => ({
      id: String(place),
      side: seat.own.key,
      roll: seat.own === this.#seats[0]?.own ? first : second,
      delay: seat.fighter.form.delay,
      dex: seat.fighter.combatant.dex,
      mv: total(movement(seat.fighter.form.creature)),
      declaration: declared(actOf(seat)),
      ready: false,
      late: false,
      wc: this.#lengthOf(seat, round),
      fresh: round === 1,
    }));
    return stepsOf(entrants, this.#options).map(({ at, turns }) => ({
      at,
      seats: turns.flatMap(({ id }) => this.#seats[Number(id)] ?? []),
    }));
  }
}

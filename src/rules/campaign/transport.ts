/** Table III.14: what beasts and vehicles bear, and how fast. */
import { keysOf } from "../core/records.ts";
import { nonZero, term, type Term } from "../core/terms.ts";
import type { Ground } from "./travel.ts";

type Band = readonly [pounds: number, mv: number];

export interface Method {
  /** For one beast, unless `whole`. */
  bands: readonly [Band] | readonly [Band, Band];
  /** The bestiary slug of the beast that is ridden, or that draws it. */
  beast: string;
  /** The usual number of beasts, the fewest and the most. */
  team: readonly [usual: number, fewest: number, most: number];
  /** The load is the vehicle's, however many draw it. */
  whole?: boolean;
  /** The equipment slugs that stand for it. */
  gear: readonly string[];
  /** Each rider must fit on one beast. */
  ridden?: boolean;
  barded?: boolean;
  /** It takes one rider and that rider's gear, and nothing else. */
  riderOnly?: boolean;
  home?: Ground;
}

const MANY = 100;

const mount = (beast: string, ...bands: Method["bands"]): Method => ({
  bands,
  beast,
  team: [1, 1, MANY],
  gear: [beast],
  ridden: true,
});

const drawn = (beast: string, band: Band, team: Method["team"], ...gear: string[]): Method => ({
  bands: [band],
  beast,
  team,
  gear,
});

const WAGONS = ["open-wagon", "covered-wagon", "boxed-wagon", "coach"];

export const TRANSPORT = {
  bactrianCamel: mount("bactrian-camel", [450, 40]),
  dromedary: mount("dromedary", [350, 60]),
  leaperCamel: { ...mount("leaper-camel", [500, 60]), riderOnly: true },
  donkey: mount("donkey", [150, 40], [250, 20]),
  draughtHorse: mount("draught-horse", [400, 40], [600, 20]),
  ridingHorse: mount("riding-horse", [250, 60], [350, 30]),
  heavyWarhorse: { ...mount("heavy-warhorse", [300, 40], [450, 20]), barded: true },
  lightWarhorse: { ...mount("light-warhorse", [200, 60], [300, 30]), barded: true },
  mammoth: mount("trained-mammoth", [2000, 40], [4000, 20]),
  mule: { ...mount("mule", [200, 40], [300, 20]), gear: ["mule", "donkey-or-mule"] },
  pony: mount("pony", [250, 40], [350, 20]),
  thewWagon: { ...mount("thew-wagon", [2000, 20], [4000, 10]), home: "swamp" },
  muleCart: { ...drawn("mule", [1000, 30], [2, 2, 2]), whole: true },
  horseCart: drawn("draught-horse", [750, 30], [1, 1, 2], "cart", "ox"),
  chariot: drawn("riding-horse", [300, 40], [2, 1, MANY], "chariot"),
  dogSled: drawn("sled-dog", [50, 50], [7, 7, MANY], "dog-sled", "sled-dog"),
  wagon: drawn("draught-horse", [750, 30], [2, 1, MANY], ...WAGONS),
  greatWagon: { ...drawn("trained-mammoth", [6000, 20], [1, 1, MANY], "great-wagon"), whole: true },
} satisfies Record<string, Method>;

export type Transport = keyof typeof TRANSPORT;
export const TRANSPORTS = keysOf(TRANSPORT);

export const methodOf = (transport: Transport): Method => TRANSPORT[transport];

export const transportFor = (slug: string): Transport | undefined =>
  TRANSPORTS.find((transport) => methodOf(transport).gear.includes(slug));

export const BARDINGS = ["none", "mail", "plate"] as const;
export type Barding = (typeof BARDINGS)[number];

/** Miles a day. `mail` is scale or chain. */
export const BARDING_MILES: Record<Barding, number> = { none: 0, mail: 3, plate: 6 };

/** For a rider whose weight is not written down. */
export const USUAL_BODY_POUNDS = 175;

export interface Haul {
  mv: Term[];
  /** The most pounds at full speed. */
  limit: number;
  /** The load is more than the table allows for. */
  over: boolean;
}

/** Where the table gives one load only, a greater one goes as in Table III.9: −10 to twice as much, −20 to thrice. */
export function haulOf(transport: Transport, beasts: number, pounds: number): Haul {
  const { bands, whole } = methodOf(transport);
  const [[light, speed], laden] = bands;
  const steps: Band[] = laden
    ? [[light, speed], laden]
    : [0, 1, 2].map((extra) => [light * (extra + 1), speed - 10 * extra]);
  const each = pounds / (whole ? 1 : beasts);
  const mv = steps.find(([most]) => each <= most)?.[1] ?? 0;
  return {
    mv: [term("base", speed), ...nonZero([term("load", mv - speed)])],
    limit: light * (whole ? 1 : beasts),
    over: each > (laden?.[0] ?? light),
  };
}

/** Which things are alike, and which may share a stack. */
import type { Location } from "./gear.ts";

export interface Place {
  location: Location;
  /** The id of a container, or blank. */
  container: string;
}

/** A physical item's stored data, as far as stacking goes. */
export interface Goods {
  _id: string;
  name: string;
  type: string;
  effects: readonly unknown[];
  system: Place & {
    quantity: number;
    uses: { max: string };
    unidentified: object | null;
    kind?: string;
    capacity?: number;
  };
}

/** Saddle-bags are tack, and a referee may give anything a capacity. */
export const holdsThings = ({ kind, capacity = 0 }: { kind?: string; capacity?: number }): boolean =>
  kind === "container" || capacity > 0;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function same(a: unknown, b: unknown): boolean {
  if (!isRecord(a) || !isRecord(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

const INCIDENTAL = { quantity: 0, location: "", container: "", grip: "" };

/** The same in all but number, place and grip: so not if one is enchanted, part-used or fuller than the other. */
export const areAlike = (a: Goods, b: Goods): boolean =>
  a.name === b.name && a.type === b.type && same({ ...a.system, ...INCIDENTAL }, { ...b.system, ...INCIDENTAL });

/** Charges, contents and secrets belong to one piece, and armour is worn one suit at a time. */
function isStackable({ type, effects, system }: Goods): boolean {
  const isSingular = type === "armour" || type === "shield" || system.kind === "spellBook" || holdsThings(system);
  return !isSingular && !system.uses.max && !system.unidentified && effects.length === 0;
}

/** The stack that something joins where it lies, if there is one. */
export function stackFor<Stack extends Goods>(goods: Goods, stacks: readonly Stack[]): Stack | undefined {
  if (!isStackable(goods)) return undefined;
  const { location, container } = goods.system;
  const isBeside = ({ _id, system }: Goods) =>
    _id !== goods._id && system.location === location && system.container === container;
  return stacks.find((stack) => isBeside(stack) && isStackable(stack) && areAlike(stack, goods));
}

export const changed = <Stack extends Goods>(goods: Stack, system: Partial<Goods["system"]>): Stack => ({
  ...goods,
  system: { ...goods.system, ...system },
});

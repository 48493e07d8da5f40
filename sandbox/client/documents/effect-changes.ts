/** An effect's core changes: their two shapes, and what applying one does. */
import { asData, asDataList, asText, getProperty, isList, omit, setProperty, type Data } from "../../common/utils.ts";

/** Generation 14's names for generation 13's modes, in order. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const DURATION_UNITS = ["seconds", "rounds", "turns"];

export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** One shape for both generations. */
export function readChange({ key, mode, type, value, phase, priority }: Data): Change {
  const kind = asText(type) || (CHANGE_TYPES[Number(mode)] ?? "add");
  const rank = CHANGE_TYPES.indexOf(kind === "subtract" ? "add" : kind);
  return {
    key: asText(key),
    type: kind,
    value,
    phase: asText(phase) || "initial",
    priority: Number(priority ?? rank * 10),
  };
}

/** Reshapes a generation 13 effect, or a fragment of one, for generation 14. */
export function upgradeEffect(source: Data): void {
  if ("changes" in source) {
    const changes = asDataList(source.changes).map(({ mode = 2, value, ...rest }) => ({
      type: CHANGE_TYPES[Number(mode)],
      value: parsed(value),
      ...rest,
    }));
    source.system = { ...asData(source.system), changes };
    delete source.changes;
  }
  const duration = asData(source.duration);
  const old = [...DURATION_UNITS, "startTime", "startRound", "startTurn", "combat"];
  if (!old.some((key) => key in duration)) return;
  const units = DURATION_UNITS.find((unit) => typeof duration[unit] === "number");
  source.duration = { ...omit(duration, old), ...(units && { value: duration[units], units }) };
  if (typeof duration.startTime === "number") source.start = { time: duration.startTime };
}

/** Foundry never does this. The demo world needs it, because both generations open it. */
export function downgradeEffect(source: Data): Data {
  const system = asData(source.system);
  if (!isList(system.changes)) return source;
  const changes = asDataList(system.changes).map(({ key, type, value, priority }) => ({
    key,
    priority,
    mode: CHANGE_TYPES.indexOf(type === "subtract" ? "add" : asText(type)),
    value: type === "subtract" ? String(-Number(value)) : typeof value === "string" ? value : JSON.stringify(value),
  }));
  const { value, units } = asData(source.duration);
  const duration = {
    startTime: asData(source.start).time,
    ...(DURATION_UNITS.includes(asText(units)) && { [asText(units)]: value }),
  };
  return { changes, ...omit(source, ["showIcon", "start"]), system: omit(system, ["changes"]), duration };
}

function combineNumbers(type: string, current: number, amount: number): number | undefined {
  const results: Record<string, number> = {
    add: current + amount,
    subtract: current - amount,
    multiply: current * amount,
    upgrade: Math.max(current, amount),
    downgrade: Math.min(current, amount),
    override: amount,
  };
  return results[type];
}

function combine({ type, value }: Change, current: unknown): unknown {
  if (typeof current === "number") return combineNumbers(type, current, Number(value) || 0);
  if (typeof current === "boolean") {
    const result = combineNumbers(type, Number(current), Number(Boolean(parsed(value))));
    return result === undefined ? undefined : result > 0;
  }
  if (type !== "add" && type !== "override") return undefined;
  if (typeof current === "string") return `${type === "add" ? current : ""}${String(value)}`;
  if (!(current instanceof Set) && !isList(current)) return parsed(value);
  const entries = [...(type === "add" ? current : []), ...[parsed(value)].flat()];
  return current instanceof Set ? new Set(entries) : entries;
}

/** Alters prepared data. Returns whether the change was one that could be applied. */
export function applyChange(target: object, change: Change): boolean {
  const result = change.key ? combine(change, getProperty(target, change.key)) : undefined;
  if (result !== undefined) setProperty(target, change.key, result);
  return result !== undefined;
}

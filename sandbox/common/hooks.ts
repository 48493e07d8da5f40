import { report, reportError } from "./problems.ts";

interface Listener {
  id: number;
  callback: Function;
  once: boolean;
}

const DEPRECATED = new Set(["renderChatMessage"]);
const listeners = new Map<string, Listener[]>();
let lastId = 0;

function listen(hook: string, callback: Function, once: boolean): number {
  if (DEPRECATED.has(hook)) report("deprecation", `The ${hook} hook is deprecated`);
  listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
  return lastId;
}

/** A listener that throws is logged and stops nothing; one that returns a promise is not awaited. */
function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return Reflect.apply(listener.callback, undefined, args);
  } catch (error) {
    return reportError(`A ${hook} hook`, error);
  }
}

export const Hooks = {
  on: <Args extends unknown[]>(hook: string, callback: (...args: Args) => unknown, { once = false } = {}): number =>
    listen(hook, callback, once),

  once: <Args extends unknown[]>(hook: string, callback: (...args: Args) => unknown): number =>
    listen(hook, callback, true),

  off(hook: string, which: number | Function): void {
    const kept = listeners.get(hook)?.filter(({ id, callback }) => id !== which && callback !== which);
    listeners.set(hook, kept ?? []);
  },

  /** Stops, and returns false, at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (listeners.get(hook) ?? []).every((listener) => run(hook, listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
    return true;
  },
};

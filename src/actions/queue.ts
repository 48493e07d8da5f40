const queues = new Map<string, Promise<unknown>>();

/** Runs work on one document after all that is already waiting on it, so that each step reads the last one's writes. */
export function inTurn<Result>(key: string | null, work: () => Promise<Result>): Promise<Result> {
  const name = key ?? "";
  const result = (queues.get(name) ?? Promise.resolve()).then(work, work);
  const forget = () => queues.get(name) === result && queues.delete(name);
  queues.set(name, result);
  result.then(forget, forget);
  return result;
}

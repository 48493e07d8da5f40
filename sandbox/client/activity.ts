const pending = new Set<Promise<unknown>>();
let started = 0;

/** Makes `sandbox.idle()` wait for some work. */
export function track<T>(work: Promise<T>): Promise<T> {
  started++;
  // The caller gets a promise of its own, so that a rejection nobody handles still surfaces.
  const result = work.finally(() => pending.delete(settled));
  const settled: Promise<unknown> = work.catch(() => undefined);
  pending.add(settled);
  return result;
}

/** Waits out all tracked work, and whatever it starts. Returns how much work has ever been tracked. */
export async function settle(): Promise<number> {
  do {
    await Promise.all(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size > 0);
  return started;
}

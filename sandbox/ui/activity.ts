import { track } from "./host.ts";

const running = new Set<() => void>();

/** Makes `sandbox.idle()` wait for a gesture's handler until it ends or a window opens, which it may be waiting on. */
export function trackGesture(work: unknown): void {
  const gesture = new Promise<void>((release) => {
    running.add(release);
    void Promise.resolve(work).finally(() => {
      running.delete(release);
      release();
    });
  });
  void track(gesture);
}

export function releaseGestures(): void {
  for (const release of running) release();
}

/** Lets the page breathe during a long calculation. */

/** Short enough that clicks and scrolling do not wait noticeably. */
const SLICE_MS = 20;

/** A message, unlike a timer, is not slowed by nesting or by a tab being in the background. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => (port1.close(), resolve()));
    port1.start();
    port2.postMessage(null);
  });

const PROGRESS_MS = 150;

/** A forecast's `pause`. It throws once `signal` is aborted. */
export function pacer(signal: AbortSignal, onProgress: (done: number) => void) {
  let since = performance.now();
  let shown = -Infinity;
  const rest = async (done: number) => {
    // Repainting the bar after every slice would take a fifth of the time.
    if (since - shown > PROGRESS_MS) {
      onProgress(done);
      shown = since;
    }
    await nextTask();
    signal.throwIfAborted();
    since = performance.now();
  };
  return (done: number): Promise<void> | undefined => (performance.now() - since < SLICE_MS ? undefined : rest(done));
}

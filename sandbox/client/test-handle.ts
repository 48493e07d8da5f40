/** `window.sandbox`: for tests and benchmarks, never for the system. */
import { problems } from "../common/problems.ts";
import { settle, track } from "./activity.ts";
import { CONFIG } from "./config.ts";
import { riggedFaces } from "./dice/die.ts";
import { session } from "./game.ts";
import { request } from "./socket.ts";

/** The writes that this world's server has accepted, from all clients. */
const countWrites = async (): Promise<number> => Number(await request({ type: "countWrites" }));

export const testHandle = {
  problems,
  writes: session.writes,
  countWrites,
  track,
  /** Why start-up failed, if it did. */
  failure: "",

  /** Replaces the queue of results for this client's next dice. */
  rigDice(faces: number[]): void {
    riggedFaces.splice(0, riggedFaces.length, ...faces);
  },

  seed(seed: number): void {
    let state = seed;
    // A Weyl sequence through a 32-bit avalanche hash.
    CONFIG.Dice.randomUniform = () => {
      state = (state + 0x9e3779b9) | 0;
      let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
      return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
    };
  },

  /** Resolves when no write, query or render is under way here, to a number that grows with all such work. */
  async idle(): Promise<number> {
    let before = -1;
    let after = await settle();
    while (after !== before) {
      before = after;
      // The socket keeps order, so the reply follows every broadcast already sent.
      await countWrites();
      after = await settle();
    }
    return after;
  },
};

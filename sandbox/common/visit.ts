import { SEATS, type Seat } from "./protocol.ts";
import type { Generation } from "./release.ts";

/** Who opened which world, as which generation. */
export interface Visit {
  user: Seat;
  generation: Generation;
  world: string;
}

export function parseVisit(query: URLSearchParams): Visit {
  const user = SEATS.find((seat) => seat === (query.get("user") ?? "referee"));
  if (!user) throw new Error(`user must be one of ${SEATS.join(", ")}`);
  const generation = Number(query.get("generation") ?? 14);
  if (generation !== 13 && generation !== 14) throw new Error("generation must be 13 or 14");
  return { user, generation, world: query.get("world") || "demo" };
}

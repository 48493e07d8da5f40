import { SECONDS } from "../core/time.ts";

/** One hit point for each whole round, as far as death. */
export function bloodLost(hitPoints: number, deadAt: number, seconds: number): { rounds: number; points: number } {
  const rounds = Math.max(0, Math.floor(seconds / SECONDS.rounds));
  return { rounds, points: Math.max(0, Math.min(rounds, hitPoints - deadAt)) };
}

/** When an effect is in force, and which of its rounds have yet to tick. All times are world times, in seconds. */
import { SECONDS } from "../core/time.ts";
import type { Wear } from "./action.ts";

/** What one card did to an effect. Undoing the card removes the mark, and so restores the effect. */
export type Mark = { card: string; time: number; wear: number; ends: boolean };

export type Timing = {
  /** It is in force from `starts` if it is `delayed`, and until `ends`. */
  starts: number;
  delayed: boolean;
  ends: number | null;
  /** When the effect that it depends on ends. */
  cut: number | null;
  endsAfter: Wear<number> | null;
  marks: Mark[];
  /** How many of its rounds have been dealt with. */
  ticked: number;
};

export type Phase = "pending" | "active" | "ended";

/** The start of an effect that waits for something with no set end. */
export const NOT_YET = 1e12;

/** The most rounds of one effect that one step of time rolls: a day's worth. */
const MOST_TICKS = SECONDS.days / SECONDS.rounds;

export const wearLeft = ({ endsAfter, marks }: Timing): number =>
  marks.reduce((left, { wear }) => left - wear, endsAfter?.amount ?? Infinity);

/** The mark that ended it before its time. */
export function lastStraw(timing: Timing): Mark | undefined {
  const { marks } = timing;
  return marks.find(({ ends }, place) => ends || wearLeft({ ...timing, marks: marks.slice(0, place + 1) }) <= 0);
}

/** Infinite if nothing is going to end it. */
export const endOf = (timing: Timing): number =>
  Math.min(timing.ends ?? Infinity, timing.cut ?? Infinity, lastStraw(timing)?.time ?? Infinity);

/** Stepping time back revives what time ended, but not what a card ended. */
export function phaseOf(timing: Timing, now: number): Phase {
  if (now >= endOf(timing) || lastStraw(timing)) return "ended";
  return timing.delayed && now < timing.starts ? "pending" : "active";
}

export const roundsRun = (timing: Timing, now: number): number =>
  Math.max(0, Math.floor((Math.min(now, endOf(timing)) - timing.starts) / SECONDS.rounds));

/** The rounds, counted from 1, that have passed and not ticked. */
export function roundsDue(timing: Timing, now: number): number[] {
  const length = Math.min(roundsRun(timing, now) - timing.ticked, MOST_TICKS);
  return Array.from({ length }, (_, index) => timing.ticked + index + 1);
}

/** When the last of `anchors` ends; if they have been taken away, that was now at the latest. */
export const endOfAll = (anchors: readonly Timing[], known: number, now: number): number =>
  anchors.length > 0 ? Math.min(Math.max(...anchors.map(endOf)), NOT_YET) : Math.min(known, now);

/** The same span, begun at another time. */
export const movedTo = ({ starts, ends }: Timing, time: number): Pick<Timing, "starts" | "ends"> => ({
  starts: time,
  ends: ends === null ? null : time + ends - starts,
});

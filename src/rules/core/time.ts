export const SECONDS = {
  rounds: 10,
  minutes: 60,
  turns: 600,
  hours: 3600,
  days: 86_400,
  weeks: 7 * 86_400,
  months: 28 * 86_400,
  years: 364 * 86_400,
};

export type TimeUnit = keyof typeof SECONDS;

export const TIME_UNITS = ["rounds", "minutes", "turns", "hours", "days", "weeks", "months", "years"] as const;

/** The largest unit that says a span exactly; minutes give way to rounds and turns, as in the books. */
export function spanOf(seconds: number): { count: number; unit: TimeUnit } {
  const exact = (["years", "weeks", "days", "hours", "turns"] as const).find(
    (unit) => seconds >= SECONDS[unit] && seconds % SECONDS[unit] === 0,
  );
  const unit = exact ?? (seconds > SECONDS.turns ? "minutes" : "rounds");
  return { count: Math.ceil(seconds / SECONDS[unit]), unit };
}

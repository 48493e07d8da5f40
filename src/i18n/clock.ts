import { SECONDS } from "../rules/core/time.ts";
import { numeral, t } from "./text.ts";

export function clockFace(now: number) {
  const days = Math.floor(now / SECONDS.days);
  const today = now - days * SECONDS.days;
  const digits = (value: number) => String(Math.floor(value)).padStart(2, "0");
  return {
    day: t("clock.day", { day: numeral(days + 1) }),
    time: `${digits(today / SECONDS.hours)}:${digits((today % SECONDS.hours) / SECONDS.minutes)}`,
    seconds: digits(today % SECONDS.minutes),
    sun: (100 * today) / SECONDS.days,
  };
}

/** "Day 3, 14:20" */
export function clockText(now: number): string {
  const { day, time } = clockFace(now);
  return `${day}${t("punctuation.comma")}${time}`;
}

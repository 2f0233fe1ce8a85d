// What the date pickers offer. Dates are written as "2026-11-03".

import type { Span, When } from "../bindings";
import { t } from "../i18n";

function parts(day: string): [year: number, month: number, date: number] {
  const date = new Date(day);
  return [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
}

/** Months and dates out of range carry over. */
function dayOf(year: number, month: number, date: number): string {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}

/** The month that `day` is in, or one so many later. */
export function monthOf(day: string, later = 0): Span {
  const [year, month] = parts(day);
  return { first: dayOf(year, month + later, 1), last: dayOf(year, month + later + 1, 0) };
}

/** The day itself, its week from Monday to Sunday, or its month. */
export function spanAround(day: string, when: When): Span {
  if (when === "day") return { first: day, last: day };
  if (when === "month") return monthOf(day);
  const [year, month, date] = parts(day);
  const monday = date - ((new Date(day).getUTCDay() + 6) % 7);
  return { first: dayOf(year, month, monday), last: dayOf(year, month, monday + 6) };
}

/** "November 2026". */
export function monthText(day: string): string {
  const [year, month] = parts(day);
  return t("month-and-year", { month: t("month-name", { number: month + 1 }), year: String(year) });
}

/** From 1 to 12, of the span's first day. */
export function monthNumber({ first }: Span): number {
  return new Date(first).getUTCMonth() + 1;
}

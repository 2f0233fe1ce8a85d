import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";

import type { Language } from "./bindings";

const sources = import.meta.glob<string>("../../locales/*/{common,ui*}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

function load(code: Language): FluentBundle {
  const bundle = new FluentBundle(code, { useIsolating: false });
  for (const [path, source] of Object.entries(sources)) {
    if (path.includes(`/${code}/`)) bundle.addResource(new FluentResource(source));
  }
  return bundle;
}

const bundles: Record<Language, FluentBundle> = { da: load("da"), en: load("en") };

export const language = signal<Language>("en");

/** Words a message. A component that calls it is drawn again when the language changes. */
export function t(id: string, values?: Record<string, string | number>): string {
  const bundle = bundles[language.value];
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}

/** "Ida, Noah and Alma". */
export function list(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  return items.length < 2 ? last : t("list", { most: items.slice(0, -1).join(", "), last });
}

/** "Round 1" for the round at index 0. */
export function roundName(index: number): string {
  return t("round", { number: index + 1 });
}

/** "Tue 3 Nov 2026" for "2026-11-03". */
export function dateText(iso: string): string {
  const date = new Date(iso);
  return t("date", {
    weekday: t("weekday", { number: date.getUTCDay() }),
    day: date.getUTCDate(),
    month: t("month", { number: date.getUTCMonth() + 1 }),
    year: String(date.getUTCFullYear()),
  });
}

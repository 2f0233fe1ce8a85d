import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";

import type { Locale } from "./bindings";

/** Each language's name and calendar, and all of English, which stands in for what another lacks. */
const atHand = import.meta.glob<string>(
  ["../../locales/*/common.ftl", "../../locales/en/ui*.ftl"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const onDemand = import.meta.glob<string>(["../../locales/*/ui*.ftl", "!../../locales/en/*"], {
  query: "?raw",
  import: "default",
});

const folderOf = (path: string): Locale => path.split("/")[3] ?? "";

const bundles = new Map<Locale, FluentBundle>();
for (const [path, source] of Object.entries(atHand)) addMessages(folderOf(path), source);

function addMessages(code: Locale, source: string): void {
  const bundle = bundles.get(code) ?? new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  bundles.set(code, bundle);
}

function word(
  code: Locale,
  id: string,
  values?: Record<string, string | number>,
): string | undefined {
  const bundle = bundles.get(code);
  const pattern = bundle?.getMessage(id)?.value;
  return pattern ? bundle?.formatPattern(pattern, values, []) : undefined;
}

/** The languages that a hand-out can be in, each under its own name. */
export const handoutLanguages = [...bundles.keys()]
  .map((code) => ({ value: code, label: word(code, "language-name") ?? code }))
  .sort((first, second) => first.label.localeCompare(second.label, "en"));

/** The languages that the whole app speaks. */
export const appLanguages = handoutLanguages.filter(
  ({ value }) => `../../locales/${value}/ui.ftl` in { ...atHand, ...onDemand },
);

/** The app's language for a tag such as "no-NO", for use before the core has come and can say. */
export function languageFor(tag: string): Locale | undefined {
  const [spoken = ""] = tag.split("-");
  return appLanguages.find(({ value }) => word(value, "language-tags")?.split(" ").includes(spoken))
    ?.value;
}

/** The language that the page is in. Change it with {@link speak}. */
export const language = signal<Locale>("en");

/** The language as `Intl` should be given it, since the app's English is British. */
export const intlLocale = computed(() => (language.value === "en" ? "en-GB" : language.value));

const loaded = new Set<Locale>(["en"]);
let wanted: Locale = "en";

/** Turns the page to a language once its messages have come. If they cannot, it stays as it is. */
export async function speak(code: Locale): Promise<void> {
  wanted = code;
  if (!loaded.has(code)) {
    const files = Object.entries(onDemand).filter(([path]) => folderOf(path) === code);
    const sources = await Promise.all(files.map(([, load]) => load())).catch(() => null);
    if (!sources) return;
    for (const source of sources) addMessages(code, source);
    loaded.add(code);
  }
  if (wanted === code) language.value = code;
}

/** Words a message. A component that calls it is drawn again when the language changes. */
export function t(id: string, values?: Record<string, string | number>): string {
  let text = word(language.value, id, values) ?? word("en", id, values) ?? id;
  // A name such as "Ida M." brings its own full stop to the end of a sentence.
  for (const value of Object.values(values ?? {}).map(String))
    if (value.endsWith(".")) text = text.split(`${value}.`).join(value);
  return text;
}

/** "Ida, Noah and Alma", as Rust words it. Safari 14.0 has no `Intl.ListFormat`. */
export function list(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  if (items.length < 2) return last;
  return t("list", { most: items.slice(0, -1).join(t("list-separator")), last });
}

/** "Round 1" for the round at index 0. */
export function roundName(index: number): string {
  return t("round", { number: index + 1 });
}

/** "Tue 3 Nov 2026" for "2026-11-03", as Rust words it. `Intl` would differ: "Tue, 3 Nov 2026". */
export function dateText(iso: string): string {
  const date = new Date(iso);
  return t("date", {
    weekday: t("weekday", { number: date.getUTCDay() }),
    day: date.getUTCDate(),
    month: t("month", { number: date.getUTCMonth() + 1 }),
    year: String(date.getUTCFullYear()),
  });
}

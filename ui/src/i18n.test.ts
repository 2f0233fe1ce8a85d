import { describe, expect, test } from "vitest";

import { dateText, language, list, t } from "./i18n";

const locales = import.meta.glob<string>("../../locales/*/ui*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const sources = import.meta.glob<string>(["./**/*.{ts,tsx}", "!./**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const code = Object.values(sources).join("\n");

/** Each message's id, with the variables that it uses. */
function messages(folder: string): Map<string, string[]> {
  const files = Object.entries(locales).filter(([path]) => path.includes(`/${folder}/`));
  const entries = files.flatMap(([, source]) => [
    ...source.matchAll(/^(ui-\S+) =(.*(?:\n .*)*)/gm),
  ]);
  return new Map(
    entries.map(([, id = "", text = ""]) => [id, [...new Set(text.match(/\$\w+/g))].sort()]),
  );
}

describe("the messages", () => {
  const english = messages("en");
  const named = [...code.matchAll(/"(ui-[\w-]+)"/g)].map(([, id = ""]) => id);

  test("take the same variables in both languages", () => {
    expect(english.size).toBeGreaterThan(100);
    expect(messages("da")).toEqual(english);
  });

  test("include each that the code names", () => {
    expect(named.length).toBeGreaterThan(100);
    expect(named.filter((id) => !english.has(id))).toEqual([]);
  });
});

test("dates and lists read as Rust words them", () => {
  language.value = "da";
  expect(dateText("2026-11-03")).toBe("tirs. 3. nov. 2026");
  expect(dateText("2027-01-31")).toBe("søn. 31. jan. 2027");
  expect(list(["Ida", "Noah", "Alma"])).toBe("Ida, Noah og Alma");
  expect(t("ui-number", { count: 44850 })).toBe("44.850");
  language.value = "en";
  expect(dateText("2026-11-03")).toBe("Tue 3 Nov 2026");
  expect(list(["Ida"])).toBe("Ida");
});

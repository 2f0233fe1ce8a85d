// The viewer: the page for phones without a plan of its own, which shows the one in its link.

import { withTextsIsolated } from "./direction.js";
import { CutShort, readPlan } from "./link.js";
import { Markup, make } from "./markup.js";
import { follow } from "./phone.js";

/** @typedef {{ language: string, words: Record<string, Record<string, string>>, mostBytes: number }} Data */

/** Runs the viewer. */
export async function start() {
  const page = document.querySelector(".page");
  if (!(page instanceof HTMLElement)) return;
  /** @type {Data} */
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  addEventListener("hashchange", () => location.reload());
  const fields = new URLSearchParams(location.hash.slice(1));
  const [code, wanted] = [fields.get("v"), fields.get("lang") ?? ""];
  const language = Object.keys(data.words).includes(wanted) ? wanted : data.language;
  /** @param {string} id @param {Record<string, string | number>} values */
  const word = (id, values = {}) =>
    (data.words[language]?.[id] ?? id).replaceAll(/\{(\w+)\}/g, (_, name) => String(values[name]));
  document.documentElement.lang = language;
  page.dir = word("export-direction");

  let problem = code ? "export-page-old-browser" : "export-link-no-plan";
  try {
    if (code) {
      const inflater = new DecompressionStream("deflate-raw");
      problem = "export-link-damaged";
      const plan = await readPlan(code, inflater, data.mostBytes);
      const isolated = withTextsIsolated(plan, page.dir === "rtl");
      page.replaceChildren(...new Markup(isolated, language, word).body());
      page.dataset["plan"] = plan.id ?? plan.title ?? "";
      follow(page, true);
      return;
    }
  } catch (error) {
    // Otherwise `problem` says how far it got.
    if (error instanceof CutShort) problem = "export-link-cut-short";
  }
  page.replaceChildren(
    make("h1", "", word("export-play-groups")),
    make("p", "card", word(problem)),
  );
}

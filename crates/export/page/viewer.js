// The viewer: the page for phones without a plan of its own, which shows the one in its link.

import { calendarFile } from "./calendar.js";
import { CutShort, readPlan } from "./link.js";
import { make, pageBody } from "./markup.js";
import { follow, withStorage } from "./phone.js";
import { Words } from "./words.js";

/** @typedef {{ language: string, words: Record<string, Record<string, string>>, mostBytes: number }} Data */

const LANGUAGE_KEY = "legegrupper-language";

/** Runs the viewer. */
export async function start() {
  const page = document.querySelector(".page");
  if (!(page instanceof HTMLElement)) return;
  /** @type {Data} */
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  addEventListener("hashchange", () => location.reload());
  const fields = new URLSearchParams(location.hash.slice(1));
  const code = fields.get("v");
  const wanted = [withStorage((storage) => storage.getItem(LANGUAGE_KEY)), fields.get("lang")];
  const language =
    wanted.find((own) => Object.keys(data.words).includes(own ?? "")) ?? data.language;
  /** @type {import("./words.js").Say} */
  const say = (id, values = {}) =>
    (data.words[language]?.[id] ?? id).replaceAll(/\{(\w+)\}/g, (_, name) => String(values[name]));
  document.documentElement.lang = language;
  document.title = say("export-play-groups");
  page.dir = say("export-direction");

  let problem = code ? "export-page-old-browser" : "export-link-no-plan";
  try {
    if (code) {
      const inflater = new DecompressionStream("deflate-raw");
      problem = "export-link-damaged";
      const plan = await readPlan(code, inflater, data.mostBytes);
      const words = new Words(plan, say);
      page.replaceChildren(languageMenu(data, language), ...pageBody(words, familyActions));
      page.dataset["plan"] = plan.id ?? plan.title ?? "";
      document.title = words.heading();
      follow(page, true);
      return;
    }
  } catch (error) {
    // Otherwise `problem` says how far it got.
    if (error instanceof CutShort) problem = "export-link-cut-short";
  }
  page.replaceChildren(make("h1", "", say("export-play-groups")), make("p", "card", say(problem)));
}

/** The choice is kept, so the next link from the class opens in it too. @param {Data} data @param {string} language */
function languageMenu({ words }, language) {
  const menu = document.createElement("select");
  menu.className = "languages";
  menu.ariaLabel = words[language]?.["export-page-language"] ?? "";
  for (const [code, own] of Object.entries(words))
    menu.add(new Option(own["language-name"], code, false, code === language));
  menu.addEventListener("change", () => {
    withStorage((storage) => storage.setItem(LANGUAGE_KEY, menu.value));
    const fields = new URLSearchParams(location.hash.slice(1));
    fields.set("lang", menu.value);
    history.replaceState(null, "", `#${fields}`);
    location.reload();
  });
  return menu;
}

/** @param {import("./family.js").Family} family */
function familyActions(family) {
  const { words } = family;
  /** @param {string} id @param {() => void} act */
  const button = (id, act) => {
    const element = make("button", "", words.say(id));
    element.addEventListener("click", act);
    return element;
  };
  const saveCalendar = () => {
    const file = new Blob([calendarFile(family)], { type: "text/calendar" });
    const download = `${words.kind()} ${family.name}.ics`;
    Object.assign(make("a", ""), { href: URL.createObjectURL(file), download }).click();
  };
  const hasDates = family.meetings.some(({ visit }) => visit.span);
  return make(
    "div",
    "actions",
    hasDates ? button("export-page-calendar", saveCalendar) : "",
    button("export-page-print", () => print()),
  );
}

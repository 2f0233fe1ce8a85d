// The page for phones, as the command line makes it, in a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { By, until } from "selenium-webdriver";
import { BINARY, OUTPUT, ROOT } from "../window/harness/app.js";
import { PATIENCE } from "../window/harness/wait.js";
import { WIDTH, openPhone, screenshot } from "./browser.js";

const MARKUP = "</script><b>&amp;Bo";
/** No class list would pass that as a name, so it replaces this one in the saved class. */
const LISTED = "Bosse";
const NAMES = [
  "Alma",
  "Noah",
  LISTED,
  "Åse",
  "Łucja",
  "Çağrı",
  "Thảo",
  "Марія",
  "Christoffer",
  "Ida",
  "Emil",
  "Freja",
];
const CATEGORIES = ["Shyness", "Allergy"];
const folder = mkdtempSync(join(tmpdir(), "legegrupper-phone-"));
const TODAY = day(0).toLocaleDateString("sv");
let driver;

function run(...args) {
  const program = join(dirname(BINARY), "legegrupper-cli");
  return execFileSync(program, args.includes("--lang") ? args : [...args, "--lang", "da"], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Noon in the local zone, so many days from today. */
function day(offset) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset, 12);
}

/** A weekly plan whose third visit is today. Returns its rounds, with names in place of indices. */
function makePlan(...args) {
  const start = day(-14).toLocaleDateString("sv");
  rmSync(join(folder, "plan.legegrupper"), { force: true });
  const output = run(
    "plan",
    "class.csv",
    "--rounds",
    "4",
    "--start",
    start,
    "--every",
    "1w",
    ...args,
    "--save",
    "plan.legegrupper",
    "--json",
  );
  const file = join(folder, "plan.legegrupper");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(LISTED, MARKUP));
  const { children, rounds } = JSON.parse(output.replaceAll(LISTED, MARKUP));
  const named = (indices) => indices.map((child) => children[child].name);
  return rounds.map(({ groups }) =>
    groups.map(({ members, hosts }) => ({ members: named(members), hosts: named(hosts) })),
  );
}

function exported(format, ...args) {
  return run("export", "plan.legegrupper", "--format", format, ...args);
}

function save(format, file, ...args) {
  exported(format, "--output", file, ...args);
  return pathToFileURL(join(folder, file)).href;
}

async function open(address) {
  await driver.get("about:blank");
  await driver.get(address);
  await driver.wait(until.elementLocated(By.css("h1")), PATIENCE);
}

/** Closes the child who is open, and opens another if one is named. */
async function choose(name) {
  for (const open of await driver.findElements(By.css("[open] > summary"))) await open.click();
  if (!name) return;
  for (const summary of await driver.findElements(By.css("summary"))) {
    if ((await summary.getText()) !== name) continue;
    await summary.click();
    // The page hears of the choice in a later task.
    return driver.executeAsyncScript((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  assert.fail(`${name} cannot be chosen`);
}

function textOf(selector) {
  return driver.findElement(By.css(selector)).getText();
}

/** The whole class's groups, each with its hosts first and the rest sorted. */
function shownGroups() {
  return driver.executeScript(() => {
    const names = (group, selector) =>
      [...group.querySelectorAll(selector)].map((item) => item.textContent);
    return [...document.querySelectorAll(".group")].map((group) => [
      names(group, ".host span"),
      names(group, "li:not([class])").sort(),
    ]);
  });
}

function packed(json) {
  return `https://example.org/#v=${deflateRawSync(json).toString("base64url")}`;
}

function asShown(groups) {
  return groups.map(({ members, hosts }) => [
    hosts,
    members.filter((name) => !hosts.includes(name)).sort(),
  ]);
}

/** Each element that holds any words, but for the viewer's own controls: its tag and classes, its data and its own words. */
function outline() {
  return driver.executeScript(() => {
    const lines = [];
    for (const element of document.querySelectorAll(".page *")) {
      if (element.textContent.trim() === "" || element.closest(".actions, .languages")) continue;
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      const words = texts.map((text) => text.data).join("");
      const kind = [element.localName, ...element.classList].join(".");
      lines.push([kind, JSON.stringify(Object.entries(element.dataset).sort()), words.trim()]);
    }
    return lines;
  });
}

async function assertFitsAndIsText() {
  assert.equal(await driver.executeScript("return document.documentElement.scrollWidth"), WIDTH);
  assert.deepEqual(await driver.findElements(By.css("b")), []);
}

before(async () => {
  const rows = NAMES.map((name, index) => `"${name}",${CATEGORIES[index % 2]}`);
  writeFileSync(join(folder, "class.csv"), ["Name,Category", ...rows].join("\n"));
  driver = await openPhone();
});

after(async () => {
  await driver?.quit();
  rmSync(folder, { recursive: true });
});

for (const [hosting, round, visit] of [
  ["one", 2, 0],
  ["each", 0, 2],
]) {
  test(`a parent chooses their child and sees the next visit first (hosting: ${hosting})`, async () => {
    const rounds = makePlan("--hosting", hosting);
    await open(save("html", `${hosting}.html`));
    await choose();
    assert.deepEqual(await shownGroups(), asShown(rounds.flat()));
    await assertFitsAndIsText();
    await screenshot(driver, `${hosting}-class`);

    const { members, hosts } = rounds[round].find((group) => group.members.includes(MARKUP));
    await choose(hosts[visit]);
    assert.equal(await textOf("[open] .next strong"), "Hjemme hos os");
    const guest = members.find((name) => name !== hosts[visit]);
    await choose(guest);
    const next = await textOf("[open] .next");
    assert.equal(await textOf("[open] .next strong"), `Hos ${hosts[visit]}`);
    assert.ok(next.includes(day(0).toLocaleDateString("da", { dateStyle: "medium" })), next);
    for (const mate of members) assert.equal(next.includes(mate), mate !== guest, mate);
    await assertFitsAndIsText();
    await screenshot(driver, `${hosting}-child`);

    await driver.navigate().refresh();
    await driver.wait(until.elementLocated(By.css("[open] .next")), PATIENCE);
    assert.equal(await textOf("[open] .next"), next);
  });
}

test("without its script, a child can be chosen from a sorted list, and has a next visit and turns", async () => {
  const rounds = makePlan();
  const address = save("html", "still.html");
  const setScripts = (on) =>
    driver.sendDevToolsCommand("Emulation.setScriptExecutionDisabled", { value: !on });
  await setScripts(false);
  await open(address);
  await setScripts(true);
  assert.deepEqual(await shownGroups(), asShown(rounds.flat()));
  const names = (await textOf(".families"))
    .split("\n")
    .filter((name) => /^[A-ZÇÅ][a-zå]/.test(name));
  assert.deepEqual(names, names.toSorted(new Intl.Collator("da").compare));
  assert.equal(names.at(-1), "Åse");
  await screenshot(driver, "without-script-class");
  await choose(rounds[3][0].hosts[0]);
  assert.match(await textOf("[open] .next"), /besøg.*\n.*\n(Hos |Hjemme hos os).*\nSammen med/);
  assert.ok(
    (await textOf("[open] .turns")).includes(
      day(7).toLocaleDateString("da", { dateStyle: "medium" }),
    ),
  );
  await assertFitsAndIsText();
  await screenshot(driver, "without-script");
});

/**
 * A year from the month before last, with twins, two homes and the usual message, and with visits
 * that have been moved, cancelled, given words or a place, or have lost a leaver.
 */
function makeChangedYear(hosting, when) {
  const start = new Date(day(0).getFullYear(), day(0).getMonth() - 2, 2).toLocaleDateString("sv");
  const file = join(folder, "plan.legegrupper");
  rmSync(file, { force: true });
  const homes = hosting === "none" ? [] : ["--siblings", "Alma", "Noah", "--two-homes", "Ida"];
  const length = ["--rounds", hosting === "each" ? "2" : "7", "--start", start, "--when", when];
  run("plan", "class.csv", "--hosting", hosting, ...length, ...homes, "--save", "a", "--force");
  run("replan", "a", "--today", TODAY, "--remove", "Emil", "--add", "Naja", "--save", file);

  const saved = JSON.parse(readFileSync(file, "utf8").replaceAll(LISTED, MARKUP));
  const [plan] = saved.plans;
  const [moved, inWords, cancelled] = plan.rounds.at(-1).groups.map(({ visits }) => visits[0]);
  Object.assign(moved, { span: [moved.span[1], moved.span[1]], ownTime: true });
  Object.assign(inWords, { words: "Efter aftale, ring 20 12 34 56", ownTime: true });
  Object.assign(cancelled, { cancelled: true });
  Object.assign(saved, { title: "1.B; Ugler" });
  Object.assign(plan, { message: null, organiser: "Lene" });
  writeFileSync(file, JSON.stringify(saved));
}

/** What the button of the open family saves. */
function savedCalendar() {
  return driver.executeAsyncScript((done) => {
    URL.createObjectURL = (file) => void file.text().then(done);
    HTMLAnchorElement.prototype.click = () => {};
    document.querySelector("[open] .actions button, .page > .actions button").click();
  });
}

for (const [hosting, when, languages] of [
  ["one", "month", ["da", "ar"]],
  ["each", "month", ["en", "uk"]],
  ["each", "week", ["de", "sv"]],
  ["none", "day", ["nb"]],
]) {
  test(`the viewer has the saved page and the app's calendars (${hosting}, by ${when})`, async () => {
    makeChangedYear(hosting, when);
    const viewer = save("viewer", "viewer.html");
    for (const [index, language] of languages.entries()) {
      const choices = ["--today", TODAY, "--scope", ["year", "term"][index], "--lang", language];
      await open(save("html", "saved.html", ...choices));
      const saved = await outline();
      const title = await driver.getTitle();
      await open(viewer + new URL(exported("link", ...choices)).hash);
      assert.ok(saved.some(([, , words]) => words.includes(MARKUP)));
      assert.deepEqual(await outline(), saved);
      assert.equal(await driver.getTitle(), title);
      if (index > 0) continue;
      for (const name of ["Noah", "Ida", "Naja"]) {
        await choose(name);
        assert.equal(await savedCalendar(), exported("ics", "--child", name, ...choices));
      }
      await choose();
    }
  });
}

test("on the link's page a parent reads the message, prints, and changes language", async (t) => {
  makeChangedYear("one", "month");
  const address = ["--today", TODAY, "--link-address", "https://example.org/plan.html"];
  const linkIn = (text) => new URL(/^https:\S+/m.exec(text)[0]).hash;
  const viewer = save("viewer", "viewer.html");
  await open(viewer + linkIn(exported("text", ...address)));
  t.after(() => driver.executeScript(() => localStorage.clear()));
  assert.match(await textOf(".message"), /Værten vælger dagen.*Lene/s);
  await screenshot(driver, "viewer-class");
  await choose("Noah");
  await assertFitsAndIsText();
  await screenshot(driver, "viewer-child");
  const next = await textOf("[open] .next");

  const { data } = await driver.sendAndGetDevToolsCommand("Page.printToPDF");
  writeFileSync(join(OUTPUT, "phone/printed.pdf"), data, "base64");
  const printed = execFileSync("pdftotext", [join(OUTPUT, "phone/printed.pdf"), "-"]).toString();
  assert.equal(printed.match(/\f/g).length, 1);
  assert.match(printed, /Noah.*Vores tur.*Godt at vide/s);
  assert.doesNotMatch(printed, /Hele klassens plan|Læg i kalenderen/);

  // The family's own link, which its sheet has as a QR code.
  await open(viewer + linkIn(exported("text", "--child", "Noah", ...address)));
  assert.equal(await textOf(".next"), next);
  const events = (calendar) => calendar.match(/^(UID|SUMMARY|DTSTART|TRIGGER).*/gm);
  const own = exported("ics", "--child", "Noah", "--scope", "coming", ...address);
  assert.deepEqual(events(await savedCalendar()), events(own));
  await screenshot(driver, "viewer-family");

  // The page has been left open for a month.
  await driver.executeScript(() => {
    const later = new Date(new Date().getFullYear(), new Date().getMonth() + 1, 2).getTime();
    const Real = Date;
    window.Date = class extends Real {
      constructor(time = later) {
        super(time);
      }
    };
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.notEqual(await textOf(".next"), next);

  await driver.findElement(By.css(".languages option[value=uk]")).click();
  await driver.wait(async () => (await driver.getTitle()).startsWith("Ігрові групи"), PATIENCE);
  assert.match(await textOf(".message"), /обирає день/);
});

test("the viewer shows our links and the web tool's, and refuses bad ones", async () => {
  const rounds = makePlan("--hosting", "each");
  const viewer = save("viewer", "viewer.html");
  const openLink = (link) => open(viewer + new URL(link).hash);
  await openLink(exported("link"));
  await choose();
  assert.deepEqual(await shownGroups(), asShown(rounds.flat()));

  const { links } = JSON.parse(
    readFileSync(join(ROOT, "crates/export/tests/export/web-links.json"), "utf8"),
  );
  await openLink(links[0].link);
  await choose("Gry");
  assert.match(
    await textOf("[open] .next"),
    /første besøg\nRunde 1 · September\nHos Iben\nSammen med Holger og Iben/i,
  );

  const padded = JSON.stringify(links[0].holds).padEnd(5 << 20);
  const tooLarge = packed(padded);
  for (const link of [tooLarge, links[3].link, "https://example.org/#v=____"]) {
    await openLink(link);
    assert.match(await textOf("main"), /Linket er beskadiget/);
  }
  await openLink(links[4].link);
  assert.match(await textOf("main"), /Linket er klippet over/);
  await openLink(links[0].link.replace(/(?<=#v=.{50})/, "%0A> "));
  assert.match(await textOf("main"), /Gry/);
  await open(viewer);
  assert.match(await textOf("main"), /ingen plan i linket/);
});

test("the viewer refuses a link in which a name has changed, with or without its checksum's key", async () => {
  makePlan();
  const viewer = save("viewer", "viewer.html");
  const code = /#v=([\w-]+)/.exec(exported("link"))[1];
  const json = inflateRawSync(Buffer.from(code, "base64url")).toString();
  await open(viewer + new URL(packed(json)).hash);
  assert.match(await textOf("main"), /Alma/);
  const renamed = json.replace("Alma", "Elma");
  for (const damaged of [renamed, renamed.replace("checksum", "chacksum")]) {
    await open(viewer + new URL(packed(damaged)).hash);
    assert.match(await textOf("main"), /Linket er beskadiget/);
  }
});

test("the viewer keeps a phone number in order after an Arabic word", async () => {
  const viewer = save("viewer", "viewer.html");
  const plan = { n: ["Ida", "Bo"], p: [[[0, 1]]], l: ["أحمد 20 12 34 56"] };
  for (const language of ["da", "ar"]) {
    await open(`${viewer}${new URL(packed(JSON.stringify(plan))).hash}&lang=${language}`);
    const lefts = await driver.executeScript(() => {
      const text = document.querySelector(".round h3").firstChild;
      return ["20", "12", "34", "56"].map((digits) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(digits));
        range.setEnd(text, text.data.indexOf(digits) + 2);
        return range.getBoundingClientRect().left;
      });
    });
    assert.deepEqual(
      lefts,
      lefts.toSorted((first, second) => first - second),
    );
  }
});

test("the viewer tells namesakes apart, and remembers a child whose name has changed", async () => {
  const viewer = save("viewer", "viewer.html");
  const openPlan = (plan) => open(viewer + new URL(packed(JSON.stringify(plan))).hash);
  await openPlan({
    n: ["Emma Lund", "Emma Lund", "Bo", "Kaj"],
    p: [
      [
        [0, 2],
        [3, 1],
      ],
    ],
    l: ["null"],
  });
  await choose("Emma Lund 2");
  await driver.navigate().refresh();
  await driver.wait(until.elementLocated(By.css("[open]")), PATIENCE);
  assert.match(await textOf("[open] .next"), /Runde 1\nHos Kaj/);

  const rounds = [{ number: 1, label: "", visits: [null], hosts: [[0]] }];
  const ours = (shown) => ({
    n: ["Agnes Holm", "Bo"],
    p: [[[0, 1]]],
    x: { id: "a", title: "", rounds, children: [{ id: 7, shown }, { id: 8 }] },
  });
  await openPlan(ours(undefined));
  await choose("Agnes");
  // The next page may be in another process, which the stored choice has yet to reach.
  await driver.wait(async () => {
    await openPlan(ours("Agnes H."));
    return (await driver.findElements(By.css("[open]"))).length > 0;
  }, PATIENCE);
  assert.equal(await textOf("[open] summary span"), "Agnes H.");
});

test("no hand-out tells of categories or rules", () => {
  makePlan("--mixed", "--apart", "Alma", "Noah", "--no-host", "Ida");
  const secrets = new RegExp(`${CATEGORIES.join("|")}|apart|mixed|no.?host|regel|adskilt`, "i");
  assert.match(readFileSync(join(folder, "plan.legegrupper"), "utf8"), secrets);
  const texts = ["html", "text", "csv", "ics"].map((format) => exported(format));
  texts.push(
    inflateRawSync(Buffer.from(/#v=([\w-]+)/.exec(exported("link"))[1], "base64url")).toString(),
  );
  for (const format of ["pdf", "family-pdf"]) {
    save(format, "plan.pdf");
    texts.push(execFileSync("pdftotext", [join(folder, "plan.pdf"), "-"], { encoding: "utf8" }));
  }
  for (const text of texts) {
    assert.match(text, /Alma/);
    assert.doesNotMatch(text, secrets);
  }
});

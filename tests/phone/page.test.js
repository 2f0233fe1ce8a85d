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
import { BINARY, ROOT } from "../window/harness/app.js";
import { PATIENCE } from "../window/harness/wait.js";
import { WIDTH, openPhone, screenshot } from "./browser.js";

const MARKUP = "</script><b>&amp;Bo";
const NAMES = ["Alma", "Noah", MARKUP, "Åse", "Łucja", "Çağrı", "Thảo", "Марія", "Christoffer", "Ida", "Emil", "Freja"];
const CATEGORIES = ["Shyness", "Allergy"];
const folder = mkdtempSync(join(tmpdir(), "legegrupper-phone-"));
let driver;

function run(...args) {
  const program = join(dirname(BINARY), "legegrupper-cli");
  return execFileSync(program, [...args, "--lang", "da"], { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Noon in the local zone, so many days from today. */
function day(offset) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + offset, 12);
}

/** A weekly plan whose third visit is today. Returns its rounds, with names in place of indices. */
function makePlan(...args) {
  const start = day(-14).toLocaleDateString("sv");
  const output = run("plan", "class.csv", "--rounds", "4", "--start", start, "--every", "1w", ...args, "--save", "plan.legegrupper", "--json");
  const { children, rounds } = JSON.parse(output);
  const named = (indices) => indices.map((child) => children[child].name);
  return rounds.map(({ groups }) => groups.map(({ members, hosts }) => ({ members: named(members), hosts: named(hosts) })));
}

function save(format, file) {
  run("export", "plan.legegrupper", "--format", format, "--output", file);
  return pathToFileURL(join(folder, file)).href;
}

async function open(address) {
  await driver.get("about:blank");
  await driver.get(address);
  await driver.wait(until.elementLocated(By.css("h1")), PATIENCE);
}

async function choose(name) {
  for (const option of await driver.findElements(By.css("option"))) {
    if ((await option.getProperty("textContent")) === name) return option.click();
  }
  assert.fail(`${name} cannot be chosen`);
}

function textOf(selector) {
  return driver.findElement(By.css(selector)).getText();
}

/** The groups in view, each with its hosts first and the rest sorted. */
function shownGroups() {
  return driver.executeScript(() => {
    const names = (group, selector) => [...group.querySelectorAll(selector)].map((item) => item.firstChild.textContent.trim());
    const groups = [...document.querySelectorAll(".group")].filter((group) => group.checkVisibility());
    return groups.map((group) => [names(group, ".host"), names(group, "li:not([class])").sort()]);
  });
}

function asShown(groups) {
  return groups.map(({ members, hosts }) => [hosts, members.filter((name) => !hosts.includes(name)).sort()]);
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

for (const [hosting, round, visit] of [["one", 2, 0], ["each", 0, 2]]) {
  test(`a parent chooses their child and sees the next visit first (hosting: ${hosting})`, async () => {
    const rounds = makePlan("--hosting", hosting);
    await open(save("html", `${hosting}.html`));
    await choose("Hele klassen");
    assert.deepEqual(await shownGroups(), asShown(rounds.flat()));
    await assertFitsAndIsText();
    await screenshot(driver, `${hosting}-class`);

    const { members, hosts } = rounds[round].find((group) => group.members.includes(MARKUP));
    await choose(hosts[visit]);
    assert.equal(await textOf(".next strong"), "Hjemme hos os");
    const guest = members.find((name) => name !== hosts[visit]);
    await choose(guest);
    const next = await textOf(".next");
    assert.equal(await textOf(".next strong"), `Hos ${hosts[visit]}`);
    assert.ok(next.includes(day(0).toLocaleDateString("da", { dateStyle: "long" })), next);
    for (const mate of members) assert.equal(next.includes(mate), mate !== guest, mate);
    // The script counts weeks itself, so they are compared with those of the text.
    const weeks = (text) => [...new Set(text.match(/(?<=uge\s)\d+/g))].sort();
    const text = run("export", "plan.legegrupper", "--format", "text", "--child", guest);
    assert.deepEqual(weeks(await textOf("main")), weeks(text));
    await assertFitsAndIsText();
    await screenshot(driver, `${hosting}-child`);

    await driver.navigate().refresh();
    await driver.wait(until.elementLocated(By.css(".next")), PATIENCE);
    assert.equal(await textOf(".next"), next);
  });
}

test("without its script, the page shows the plan and a child can still be chosen", async () => {
  const rounds = makePlan();
  const address = save("html", "still.html");
  const setScripts = (on) => driver.sendDevToolsCommand("Emulation.setScriptExecutionDisabled", { value: !on });
  await setScripts(false);
  await open(address);
  await setScripts(true);
  assert.deepEqual(await shownGroups(), asShown(rounds.flat()));
  await choose("Åse");
  assert.deepEqual(await shownGroups(), asShown(rounds.flat().filter(({ members }) => members.includes("Åse"))));
  assert.deepEqual(await driver.findElements(By.css(".next")), []);
  await assertFitsAndIsText();
  await screenshot(driver, "without-script");
});

test("the viewer shows our links and the web tool's, and refuses bad ones", async () => {
  const rounds = makePlan("--hosting", "each");
  const viewer = save("viewer", "viewer.html");
  const openLink = (link) => open(viewer + new URL(link).hash);
  await openLink(run("export", "plan.legegrupper", "--format", "link"));
  await choose("Hele klassen");
  assert.deepEqual(await shownGroups(), asShown(rounds.flat()));

  const { links } = JSON.parse(readFileSync(join(ROOT, "crates/export/tests/export/web-links.json"), "utf8"));
  await openLink(links[0].link);
  await choose("Gry");
  assert.match(await textOf(".next"), /første besøg\nRunde 1 · September\nHos Iben\nSammen med Iben og Holger/i);

  const padded = JSON.stringify(links[0].holds).padEnd(5 << 20);
  const tooLarge = `https://example.org/#v=${deflateRawSync(padded).toString("base64url")}`;
  for (const link of [tooLarge, ...links.filter(({ error }) => error).map(({ link }) => link)]) {
    await openLink(link);
    assert.match(await textOf("main"), /Linket er beskadiget/);
  }
  await open(viewer);
  assert.match(await textOf("main"), /ingen plan i linket/);
});

test("no hand-out tells of categories or rules", () => {
  makePlan("--mixed", "--apart", "Alma", "Noah", "--no-host", "Ida");
  const secrets = new RegExp(`${CATEGORIES.join("|")}|apart|mixed|no.?host|regel|adskilt`, "i");
  assert.match(readFileSync(join(folder, "plan.legegrupper"), "utf8"), secrets);
  const exported = (format) => run("export", "plan.legegrupper", "--format", format);
  const texts = ["html", "text", "csv", "ics"].map(exported);
  texts.push(inflateRawSync(Buffer.from(/#v=([\w-]+)/.exec(exported("link"))[1], "base64url")).toString());
  for (const format of ["pdf", "family-pdf"]) {
    save(format, "plan.pdf");
    texts.push(execFileSync("pdftotext", [join(folder, "plan.pdf"), "-"], { encoding: "utf8" }));
  }
  for (const text of texts) {
    assert.match(text, /Alma/);
    assert.doesNotMatch(text, secrets);
  }
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, OUTPUT, ROOT, launch, waitFor } from "./harness/app.js";
import { Desktop } from "./harness/desktop.js";
import { confirm, fill, planExample, shownRounds, texts } from "./screens.js";
import { chooseHandout, pick, unfold } from "./share.js";

const TODAY = "2026-08-10";

/** The text of each page, without spaces, which each maker of PDFs sets in its own way. */
function pdfPages(file) {
  const text = execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8", stdio: "pipe" });
  return text.split("\f").slice(0, -1).map(squeeze);
}

function squeeze(text) {
  return text.normalize("NFKC").replaceAll(/\s/g, "");
}

async function save(app, button, name) {
  await app.click(".share button", button);
  await app.answerDialog(join(app.home, name));
  await app.shows(`Gemt som ${name}`);
  return join(app.home, name);
}

test("the Share view previews and saves each hand-out", async (t) => {
  const app = await launch(t, { language: "da", today: TODAY, size: [1280, 800] });
  await planExample(app);
  const rounds = await shownRounds(app);
  const [host, guest] = rounds[1][0];
  await app.press("ctrl+e");
  await app.shows("kan læse børnenes navne");

  await chooseHandout(app, "Klasseplan");
  const pages = (await texts(app, ".share-page")).map(squeeze);
  for (const group of rounds.flat()) assert.ok(pages.join().includes(squeeze(group[0])));
  assert.deepEqual(pdfPages(await save(app, "Gem som PDF", "plan.pdf")), pages);

  await chooseHandout(app, "Familieark");
  assert.equal((await texts(app, ".share-page")).length, rounds[0].flat().length);

  await chooseHandout(app, "Side til telefonen");
  const phone = await app.driver.executeScript(
    () => document.querySelector(".share-phone").shadowRoot.textContent,
  );
  assert.ok(phone.includes("Vælg dit barn") && phone.includes(guest));

  await chooseHandout(app, "Tekst");
  await pick(app, "Hele klassen", guest);
  await unfold(app, ".share-more");
  await pick(app, "Tag med", "Runde 2");
  const [text] = await texts(app, ".share-text");
  assert.ok(text.includes(`Hos ${host}`) && !text.includes("Runde 1"), text);

  await chooseHandout(app, "Kalender");
  await app.shows("En kalender skal bruge datoer");
  assert.equal(await (await app.find("button", "Gem kalenderen")).isEnabled(), false);
  await app.click("button", "Sæt datoer på");
  await app.click(".dialog .tick", "Uden datoer");
  await app.find(".changes");
  await app.click(".dialog-foot > .primary");
  await app.shows("Første måned");
  await confirm(app);
  await app.find(".share-table td", `${guest}: legegruppe hos ${host}`);
  assert.match(readFileSync(await save(app, "Gem kalenderen", "plan.ics"), "utf8"), /BEGIN:VEVENT/);

  await chooseHandout(app, "Regneark");
  assert.match(
    readFileSync(await save(app, "Gem som CSV", "plan.csv"), "utf8"),
    /"Runde";.*\r\n2;/,
  );

  await chooseHandout(app, "Link");
  await pick(app, "Tag med", "De kommende besøg");
  await app.click("summary", "enhver browser");
  await fill(app, ".share-address input", "", "https://example.org/plan.html");
  await app.find(".share-text", "https://example.org/plan.html#v=");
  await app.screenshot("share/link-with-address");
  await app.click("button", "Kopiér linket");
  await app.shows("Kopieret");

  // The copied link brings the same plan into a new class.
  await app.press("ctrl+n");
  await app.find(".welcome");
  await app.press("ctrl+v");
  const sorted = (plan) =>
    plan.map((groups) => groups.map(([first, ...rest]) => [first, ...rest.sort()]));
  assert.deepEqual(sorted(await shownRounds(app)), sorted(rounds));
});

// WebDriver hides the print dialog, so this test has only the keyboard and the pointer.
test("Print gives the pages of the PDF", async (t) => {
  const desktop = new Desktop();
  t.after(() => desktop.close());
  await desktop.open();
  const cli = (...args) =>
    desktop.run(`${BINARY}-cli`, [...args, "--lang", "en", "--today", TODAY]);
  await cli(
    "plan",
    join(ROOT, "tests/rosters/excel-danish-windows-1252.csv"),
    "--rounds",
    "24",
    "--start",
    "2026-11-03",
    "--save",
    "a.legegrupper",
  );
  await cli("export", "a.legegrupper", "--format", "pdf", "--output", "saved.pdf");
  const saved = pdfPages(join(desktop.home, "saved.pdf"));
  assert.ok(saved.length > 1);

  const env = {
    GTK_PRINT_BACKENDS: "file",
    LANGUAGE: "en_GB",
    LEGEGRUPPER_TODAY: TODAY,
    LEGEGRUPPER_UI: join(ROOT, "ui/dist"),
  };
  desktop.start(BINARY, [join(desktop.home, "a.legegrupper")], { env });
  const find = (name) => desktop.xdotool("search", "--onlyvisible", "--name", name);
  const window = await waitFor("the window", () => find("^a.legegrupper"));
  // The shell keeps the key's event until the page is ready for it.
  await desktop.xdotool("windowactivate", "--sync", window, "key", "ctrl+p");
  const dialog = await waitFor("the print dialog", () => find("^Print$"));
  const printed = join(desktop.home, "output.pdf");
  await waitFor("the printed file", async () => {
    if (existsSync(printed)) return pdfPages(printed).length > 0;
    // "Print to File" is the first row of the list.
    await desktop.xdotool("mousemove", "--window", dialog, 120, 85, "click", 1, "key", "alt+p");
    return false;
  });
  mkdirSync(join(OUTPUT, "share"), { recursive: true });
  copyFileSync(printed, join(OUTPUT, "share/printed.pdf"));
  assert.deepEqual(pdfPages(printed), saved);
});

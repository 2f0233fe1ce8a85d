import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch, SITE, waitFor } from "../window/harness/site.js";
import { planExample } from "../window/screens.js";
import { className, keptOffline, pasteAndPlan, typeName } from "./steps.js";

const setTitle = (title) => ({ change: { kind: "setTitle", title } });

test("a second tab takes over, and neither tab loses its changes", async (t) => {
  const app = await launch(t);
  await planExample(app);
  const first = await app.driver.getWindowHandle();
  await app.driver.switchTo().newWindow("tab");
  await app.start();
  await app.invoke("edit", setTitle("From the second"));

  await app.driver.switchTo().window(first);
  await app.find("[role=dialog]", "Open in another tab");
  await app.invoke("edit", setTitle("From the first"));
  assert.doesNotMatch(await app.kept(), /From the first/);
  await app.shows("your latest changes are kept");
  await app.click("button", "Continue here");
  await waitFor("the first tab's version", async () => /From the first/.test(await app.kept()));
  await app.find(".class-menu", "From the first");
  assert.match(await app.kept(), /From the second/);
});

test("a full storage is named, the work can be saved, and it is kept once there is room", async (t) => {
  const app = await launch(t);
  // Chromium remembers how much room an address has, so the quota is set for one not yet visited.
  app.address = app.address.replace("127.0.0.1", "localhost");
  const { origin } = new URL(app.address);
  await app.driver.sendDevToolsCommand("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await app.start();
  await pasteAndPlan(app);
  await app.shows("no more room");
  await app.find(".class-menu", "Not kept");
  const file = join(app.home, "saved.legegrupper");
  await app.click(".notice button", "Save as a file");
  await app.answerDialog(file);
  assert.match(readFileSync(file, "utf8"), /Bjørn/);

  await app.driver.sendDevToolsCommand("Storage.overrideQuotaForOrigin", { origin });
  await typeName(app, `2.b${Key.ENTER}`);
  await waitFor("the notice to go", async () => !(await app.text()).includes("no more room"));
  await app.restart();
  assert.equal(await className(app), "2.b");
});

test("a refused storage is named, and the work can be saved", async (t) => {
  const app = await launch(t);
  // A database of a later version cannot be opened, just as one that is blocked.
  await app.driver.get(`${app.address}notices.txt`);
  await app.driver.executeAsyncScript(
    (done) => (indexedDB.open("legegrupper", 99).onsuccess = () => done()),
  );
  await app.start();
  await pasteAndPlan(app);
  await app.shows("does not let this site store anything");
  await app.press("ctrl+s");
  await app.answerDialog(join(app.home, "saved"));
  assert.match(readFileSync(join(app.home, "saved.legegrupper"), "utf8"), /Bjørn/);
});

test("a storage that fails is named, and taken up again once it works", async (t) => {
  const app = await launch(t);
  await pasteAndPlan(app);
  await app.beforeLoad(() => {
    const { transaction } = IDBDatabase.prototype;
    window.failure = "UnknownError";
    IDBDatabase.prototype.transaction = function (...values) {
      window.connection = this;
      if (window.failure) throw new DOMException("", window.failure);
      return transaction.apply(this, values);
    };
  });
  await app.restart();
  await app.shows("storage cannot be read");

  // Now it can be read, but it has no room, not even for this tab's claim to it.
  await app.driver.executeScript(() => {
    window.failure = null;
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
      const { transaction } = this;
      if (transaction.error) return;
      const error = new DOMException("", "QuotaExceededError");
      Object.defineProperty(transaction, "error", { value: error });
      queueMicrotask(() => transaction.abort());
    };
  });
  await app.click("button", "Try again");
  await app.shows("no more room");
  await app.find(".round .house");

  // Now it has room, but the connection is lost.
  await app.driver.executeScript(() => {
    IDBObjectStore.prototype.put = window.put;
    window.connection.close();
  });
  await app.invoke("edit", setTitle("Kept at last"));
  assert.match(await app.kept(), /Kept at last/);
});

test("a class follows the file that it was saved to, also on the next visit", async (t) => {
  const app = await launch(t);
  await pasteAndPlan(app);
  // WebDriver cannot answer the browser's dialog, so the file lies in the site's private folder.
  await app.driver.executeScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("2b.legegrupper", { create: true });
  });
  const replaceInFile = (from, to) =>
    app.driver.executeScript(
      async (old, next) => {
        const folder = await navigator.storage.getDirectory();
        const handle = await folder.getFileHandle("2b.legegrupper");
        const text = await (await handle.getFile()).text();
        const file = await handle.createWritable();
        await file.write(text.replaceAll(old, next));
        await file.close();
        return text;
      },
      from,
      to,
    );
  await app.press("ctrl+s");
  await app.find(".class-menu", "Saved in 2b.legegrupper");

  await replaceInFile("Bjørn", "Bjarne");
  await app.restart();
  await app.shows("This is the new version");
  await app.find(".house", "Bjarne");
  await typeName(app, `2.b${Key.ENTER}`);
  await app.find(".class-menu", "Your file lacks the latest changes");
  await app.press("ctrl+s");
  await app.find(".class-menu", "Saved in 2b.legegrupper");

  assert.match(await replaceInFile("Bjarne", "Bertil"), /"2\.b"/);
  await app.invoke("edit", setTitle("3.b"));
  await app.press("ctrl+s");
  await app.shows("Someone else has changed");
  await app.invoke("delete_class");
  assert.doesNotMatch(await app.kept(), /2b\.legegrupper/);
});

test("a deleted class leaves no name in the browser", async (t) => {
  const app = await launch(t);
  await pasteAndPlan(app);
  assert.match(await app.kept(), /Bjørn/);
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "Delete this class");
  await app.shows("this is the only copy");
  await app.click("button", "Delete the class");
  await app.find(".welcome");
  assert.doesNotMatch(await app.kept(), /Bjørn/);
});

test("the site can be installed, and an update keeps what is being typed", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "legegrupper-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const app = await launch(t, { folder, offline: true });
  await planExample(app);
  await keptOffline(app);
  assert.deepEqual(await app.driver.sendAndGetDevToolsCommand("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });

  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  change("index.html", "<body>", '<body class="next">');
  change("service-worker.js", 'VERSION = "', 'VERSION = "next');
  await app.driver.executeScript(() => document.dispatchEvent(new Event("visibilitychange")));
  await app.shows("A new version");
  await typeName(app, " and more");
  await app.click("button", "Update now");
  await app.find("body.next .class-menu", " and more");
});

test("a link made on the site opens on its page for families", async (t) => {
  const app = await launch(t);
  await pasteAndPlan(app);
  await app.press("ctrl+e");
  await app.click(".share-handouts summary");
  await app.click(".share-handouts label", "Link");
  const link = await waitFor("the link", () =>
    app.driver.executeScript(
      () =>
        /http\S+#\S+/.exec(
          [...document.querySelectorAll("main *")]
            .map((it) => it.value ?? it.textContent)
            .reverse()
            .join(" "),
        )?.[0],
    ),
  );
  assert.ok(link.startsWith(`${app.address}plan.html#`), link);
  await app.driver.get(link);
  await app.shows("Bjørn");
});

// What makes the UI a site: its policy, its manifest, the page for links and the service worker.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

import type * as CoreModule from "#core";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The blob is how a search hears Stop. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self' blob:",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const PAGE_COLOUR = "#faf4e9";

const MANIFEST = {
  name: "Legegrupper",
  start_url: ".",
  display: "standalone",
  background_color: PAGE_COLOUR,
  theme_color: PAGE_COLOUR,
  icons: [
    { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "icon.png", sizes: "256x256", type: "image/png" },
  ],
  file_handlers: [{ action: ".", accept: { "application/x-legegrupper": [".legegrupper"] } }],
};

const HEAD = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
  { tag: "script", attrs: { src: "too-old.js", defer: true } },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.json" } },
  { tag: "link", attrs: { rel: "icon", href: "icon.svg" } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon.png" } },
];

/** Needs what `scripts/site` puts in `ui/core`. */
export async function site(): Promise<Plugin> {
  const core: typeof CoreModule = await import(new URL("core/core.js", import.meta.url).href);
  await core.default({
    module_or_path: new WebAssembly.Module(readFileSync(here("core/core_bg.wasm"))),
  });
  const blankViews = readdirSync(here("../locales")).map((code) => [code, blankView(core, code)]);
  const files = {
    "plan.html": core.viewer(),
    "too-old.js": tooOldScript(),
    "manifest.json": JSON.stringify(MANIFEST),
    "icon.svg": readFileSync(here("../src-tauri/icons/icon.svg")),
    "icon.png": readFileSync(here("../src-tauri/icons/256x256.png")),
    "notices.txt": readFileSync(here("core/notices.txt")),
  };
  return {
    name: "site",
    config: () => ({ define: { BLANK_VIEWS: JSON.stringify(Object.fromEntries(blankViews)) } }),
    // A policy covers only what comes after it.
    transformIndexHtml: () => HEAD.map((tag) => ({ ...tag, injectTo: "head-prepend" })),
    writeBundle({ dir = "" }) {
      for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
      writeServiceWorker(dir);
    },
  };
}

/** What the core shows on a first visit in this language. */
function blankView(core: typeof CoreModule, language: string): unknown {
  const nothing = (): undefined => undefined;
  const fresh = new core.Core({
    now: () => `${new Date().toISOString()}[+00:00]`,
    languages: () => [language],
    recordNames: () => [],
    linkAddress: nothing,
    offeredPath: nothing,
    fileState: nothing,
    readFile: nothing,
    deliver: nothing,
    readRecord: nothing,
    writeRecord: nothing,
  });
  return JSON.parse(fresh.run(JSON.stringify({ command: "view" })));
}

/** The script has its one message by each tag that a browser may give the language. */
function tooOldScript(): string {
  const messages: Record<string, string> = {};
  for (const code of readdirSync(here("../locales"))) {
    if (!existsSync(here(`../locales/${code}/ui.ftl`))) continue;
    for (const tag of message(`${code}/common.ftl`, "language-tags").split(" ")) {
      messages[tag] = message(`${code}/ui.ftl`, "ui-too-old");
    }
  }
  return `const MESSAGES = ${JSON.stringify(messages)};\n${readFileSync(here("too-old.js"), "utf8")}`;
}

function message(file: string, id: string): string {
  const { body } = new FluentResource(readFileSync(here(`../locales/${file}`), "utf8"));
  const text = body.find((entry) => entry.id === id)?.value;
  if (typeof text !== "string") throw new Error(`${file} has no plain message ${id}`);
  return text;
}

function writeServiceWorker(folder: string): void {
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const names = all.filter((name) => statSync(join(folder, name)).isFile());
  const hash = createHash("sha256");
  for (const name of names) hash.update(readFileSync(join(folder, name)));
  const addresses = ["./", ...names.map((name) => name.replaceAll(sep, "/"))];
  const constants = `const VERSION = "${hash.digest("hex")}";\nconst FILES = ${JSON.stringify(addresses)};\n`;
  const code = readFileSync(here("service-worker.js"), "utf8");
  writeFileSync(join(folder, "service-worker.js"), constants + code);
}

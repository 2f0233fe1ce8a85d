// Printing. The pages of the PDF are put in an element that only the print stylesheet shows.
// macOS does not say when it has finished with them, so they stay until the user goes on to
// something else. The browser's own Print then no longer finds them.

import "./print.css";

import { effect } from "@preact/signals";

import { editsAnswered } from "../actions";
import * as backend from "../backend";
import { t } from "../i18n";
import { announce, attempt, goTo, perform, schoolClass, screen } from "../state";
import { handout, isPrinted, request } from "./choices";
import { isMessageTooLong } from "./Message";

/** Prints the chosen rounds: the pages that the Share view shows, or else the class plan. */
export async function printPlan(): Promise<void> {
  await editsAnswered();
  const isSharing = screen.value === "share";
  if (isMessageTooLong() || (schoolClass().unready && !isSharing)) {
    goTo("share");
    return announce(t("ui-share-read-first"));
  }
  const format = isSharing && isPrinted.value ? handout.value.format : "pdf";
  const printed = {
    ...request.value,
    child: isSharing ? request.value.child : null,
    allPlans: format !== "pdf" && request.value.allPlans,
  };
  const preview = await attempt(() => backend.previewExport(format, printed));
  if (preview?.content.kind !== "pages") return;
  const { pages, total } = preview.content;
  if (pages.length < total) return announce(t("ui-share-too-many-pages", { total }));
  await perform(() => backend.markHandedOut(printed));

  await printPages(pages);
}

export function printPages(pages: string[]): Promise<void> {
  const holder = document.createElement("div");
  // The markup is made in Rust, which escapes the names.
  holder.innerHTML = pages.map((page) => `<div>${page}</div>`).join("");
  return printElement(holder);
}

/** Prints each of its children on a page. */
export async function printElement(holder: HTMLElement): Promise<void> {
  hold(holder);
  await attempt(async () => {
    // Hidden text fetches no font, and the printer does not wait for one.
    await document.fonts.load("1em 'Legegrupper Display'").catch(() => undefined);
    return window.print();
  });
}

function hold(holder: HTMLElement): void {
  holder.id = "print-pages";
  document.getElementById(holder.id)?.remove();
  document.body.append(holder);
  document.body.classList.add("has-print-pages");
  const state = (): string =>
    JSON.stringify([schoolClass(), screen.value, handout.value, request.value]);
  const printed = state();
  const stop = effect(() => {
    if (state() === printed) return;
    if (holder.isConnected) document.body.classList.remove("has-print-pages");
    holder.remove();
    stop();
  });
}

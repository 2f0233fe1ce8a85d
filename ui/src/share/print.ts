// Printing. The pages of the PDF are put in an element that only the print stylesheet shows.
// They stay there, since macOS does not say when it has finished with them.

import "./print.css";

import * as backend from "../backend";
import { t } from "../i18n";
import { announce, attempt, screen } from "../state";
import { handout, isPrinted, options, plainOptions } from "./choices";

/** Prints the pages that the Share view shows, or else the class plan. */
export async function printPlan(): Promise<void> {
  const isChosen = screen.value === "share" && isPrinted.value;
  const preview = await attempt(() =>
    isChosen
      ? backend.previewExport(handout.value.format, options.value)
      : backend.previewExport("pdf", plainOptions()),
  );
  if (preview?.content.kind !== "pages") return;
  const { pages, total } = preview.content;
  if (pages.length < total) return announce(t("ui-share-too-many-pages", { total }));

  const holder = document.createElement("div");
  holder.id = "print-pages";
  // The markup is made in Rust, which escapes the names.
  holder.innerHTML = pages.map((page) => `<div>${page}</div>`).join("");
  document.getElementById(holder.id)?.remove();
  document.body.append(holder);
  await attempt(async () => window.print());
}

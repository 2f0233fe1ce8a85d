import { expect, test } from "vitest";

import type { ListView } from "../bindings";
import type { OpenDialog, Screen } from "../state";
import { dialogEntries, nextMove, type Place } from "./trail";

const PREVIEW: OpenDialog = {
  kind: "import",
  view: { cautions: ["Ida Holm"] } as ListView,
  origin: { isPasted: true, purpose: null },
  corrections: "pasted/1",
};

/** The entries that Back leads through, once these have been shown in turn. */
function historyAfter(...shown: [Screen, OpenDialog | null][]): string[] {
  const entries: Place[] = [{ screen: "class", dialogs: [] }];
  for (const [screen, open] of shown) {
    for (;;) {
      const entry = entries[entries.length - 1] as Place;
      const move = nextMove(entry, { screen, dialogs: dialogEntries(open) });
      if (!move) break;
      if (move.kind === "back") entries.length -= move.entries;
      else if (move.kind === "push") entries.push(move.place);
      else entries[entries.length - 1] = move.place;
    }
  }
  return entries.map(({ screen, dialogs }) => dialogs[dialogs.length - 1]?.kind ?? screen);
}

test("a dialog is one entry, which the next dialog takes over and closing takes away", () => {
  const open: [Screen, OpenDialog][] = [
    ["class", { kind: "advanced" }],
    ["class", { kind: "schoolClasses" }],
  ];
  expect(historyAfter(...open)).toEqual(["class", "schoolClasses"]);
  expect(historyAfter(...open, ["class", null])).toEqual(["class"]);
});

test("Back from a screen does not open the dialog that led there", () => {
  expect(historyAfter(["class", PREVIEW], ["plan", null])).toEqual(["class", "plan"]);
});

test("Back from a pasted list's preview leads to its text", () => {
  expect(historyAfter(["class", PREVIEW])).toEqual(["class", "paste", "import"]);
});

test("an entry holds no names", () => {
  const asked = [{ kind: "addChild", name: "Ida Holm", category: "" } as const];
  const newcomer: OpenDialog = { kind: "plan", question: { about: "children", asked } };
  expect(JSON.stringify([PREVIEW, newcomer].map(dialogEntries))).not.toContain("Ida");
});

import { expect, test, vi } from "vitest";

import { changeSettings, edit, makePlanWith } from "./actions";
import * as backend from "./backend";
import type { ClassView, Failure, Settings, View } from "./bindings";
import { closeDialog, dialog, failure, openDialog, schoolClass, show } from "./state";

vi.mock("./backend");

function viewWith(settings: Partial<Settings>): View {
  const unplanned: Partial<ClassView> = { yearStart: 0, rounds: [], figures: [] };
  return { locale: "en", notice: null, class: { ...unplanned, settings } } as View;
}

test("a change made before the last is answered builds on it, and outlives a refusal", async () => {
  const refusal: Failure = { kind: "badInput", message: "No rounds.", waysOut: [] };
  vi.mocked(backend.edit).mockImplementation(async (change) => {
    await new Promise((resolve) => setTimeout(resolve));
    if (change.kind !== "setSettings" || change.settings.rounds === 0) throw refusal;
    return viewWith(change.settings);
  });
  show(viewWith({ notAlone: false, mixed: false }));

  const changes = [{ notAlone: true }, { rounds: 0 }, { mixed: true }].map(changeSettings);
  expect(await Promise.all(changes)).toEqual([true, false, true]);
  expect(schoolClass().settings).toEqual({ notAlone: true, mixed: true });
  expect(failure.value).toBeNull();
});

test("a change that is asked for again before its answer is made once", async () => {
  vi.mocked(backend.edit).mockReset().mockResolvedValue(viewWith({}));
  const swap = (): Promise<boolean> => edit({ kind: "swapVisits", visits: [1, 2] });

  expect(await Promise.all([swap(), swap()])).toEqual([true, true]);
  expect(backend.edit).toHaveBeenCalledTimes(1);
  await swap();
  expect(backend.edit).toHaveBeenCalledTimes(2);
});

const previewed = { ...viewWith({}), proposal: { kind: "preview" } } as View;

async function shownPreview() {
  await vi.waitFor(() => expect(dialog.value?.kind).toBe("changes"));
  if (dialog.value?.kind !== "changes") throw new Error("no preview");
  return dialog.value;
}

test.each([true, false])("an edit waits for the answer to its preview", async (isAccepted) => {
  vi.mocked(backend.edit).mockReset().mockResolvedValue(previewed);
  vi.mocked(backend.acceptPlan).mockReset().mockResolvedValue(viewWith({}));
  openDialog({ kind: "rules" });

  const done = edit({ kind: "removeChild", child: 1 });
  (await shownPreview()).answer(isAccepted ? backend.acceptPlan : null);
  expect(await done).toBe(isAccepted);
  expect(backend.acceptPlan).toHaveBeenCalledTimes(Number(isAccepted));
  expect(dialog.value).toEqual({ kind: "rules" });
});

test("a change for a plan's sake goes with the search, and is not made by itself", async () => {
  vi.mocked(backend.edit).mockReset();
  vi.mocked(backend.acceptPlan).mockReset();
  vi.mocked(backend.plan).mockResolvedValue(previewed);

  const done = makePlanWith({ kind: "setRounds", rounds: 8 });
  await shownPreview();
  closeDialog();
  await done;
  expect(vi.mocked(backend.beginSearch).mock.lastCall?.[1]).toEqual([
    { kind: "setRounds", rounds: 8 },
  ]);
  expect(backend.edit).not.toHaveBeenCalled();
  expect(backend.acceptPlan).not.toHaveBeenCalled();
});

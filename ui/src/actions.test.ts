import { expect, test, vi } from "vitest";

import { acceptPlan, changeSettings, edit, makePlanWith } from "./actions";
import * as backend from "./backend";
import type { ClassView, Failure, Proposal, Settings, View } from "./bindings";
import { closeDialog, failure, schoolClass, show } from "./state";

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

test.each([
  { answer: closeDialog, undone: 1 },
  { answer: acceptPlan, undone: 0 },
])("a change made for a plan's sake stays only with that plan", async ({ answer, undone }) => {
  const view = { ...viewWith({}), canUndo: true };
  vi.mocked(backend.edit).mockReset().mockResolvedValue(view);
  vi.mocked(backend.plan).mockResolvedValue({ view, changes: {} } as Proposal);
  vi.mocked(backend.acceptPlan).mockResolvedValue(view);
  vi.mocked(backend.undo).mockReset().mockResolvedValue(view);

  await makePlanWith({ kind: "setRounds", rounds: 8 });
  expect(backend.undo).not.toHaveBeenCalled();
  await answer();
  await new Promise((resolve) => setTimeout(resolve));
  expect(backend.undo).toHaveBeenCalledTimes(undone);
});

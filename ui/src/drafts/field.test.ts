import { beforeEach, expect, test, vi } from "vitest";

import { takeUpDraft } from "./field";
import { draftOf, openDrafts, setDraft } from "./store";

beforeEach(() => openDrafts("1a"));

async function textsSent(draft: object, value: string) {
  const onCommit = vi.fn();
  setDraft("title", { isRefused: false, ...draft });
  await takeUpDraft({ draft: "title", value, onCommit });
  expect(draftOf("title")).toBeUndefined();
  return onCommit.mock.calls.flat();
}

test("a draft that the page's end cut short goes to the class", async () => {
  expect(await textsSent({ text: "2b", over: "2" }, "2")).toEqual(["2b"]);
});

test("a draft does not replace a text that was finished after it", async () => {
  expect(await textsSent({ text: "2b", over: "" }, "2b2b")).toEqual([]);
});

test("a draft that does not say what it was typed over is taken", async () => {
  expect(await textsSent({ text: "2b" }, "2")).toEqual(["2b"]);
});

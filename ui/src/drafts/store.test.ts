import { beforeEach, expect, test, vi } from "vitest";

import {
  deleteDrafts,
  draftNames,
  draftOf,
  followClass,
  forgetDrafts,
  openDrafts,
  setDraft,
} from "./store";

let stored: Record<string, string>;

beforeEach(() => {
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: string) => (stored[key] = value),
    removeItem: (key: string) => delete stored[key],
  });
  vi.stubGlobal("localStorage", stored);
  openDrafts("1a");
});

test("a draft comes back with its own class, and with no other", () => {
  setDraft("message", "Dear all");
  openDrafts("1b");
  expect(draftOf("message")).toBeUndefined();
  openDrafts("1a");
  expect(draftOf("message")).toBe("Dear all");
});

test("drafts follow a blank class when it gets its key", () => {
  openDrafts(null);
  setDraft("new-child", "Noa");
  followClass("1b");
  expect(draftOf("new-child")).toBe("Noa");
  openDrafts(null);
  expect(draftNames()).toEqual([]);
  openDrafts("1b");
  expect(draftOf("new-child")).toBe("Noa");
});

test("forgetting takes what lies under a name, and not a name that begins alike", () => {
  setDraft("child/1/name", "Ida");
  setDraft("child/12/name", "Noah");
  forgetDrafts("child/1");
  openDrafts("1a");
  expect(draftNames()).toEqual(["child/12/name"]);
});

test("deleting a class leaves only the drafts of the classes that remain", () => {
  for (const classKey of ["lost", "1b", "1a"]) {
    openDrafts(classKey);
    setDraft("message", classKey);
  }
  deleteDrafts(["1b"]);
  expect(draftNames()).toEqual([]);
  expect(Object.values(stored)).toEqual(['"1b"']);
});

test("typing goes on where the storage is refused", () => {
  vi.stubGlobal("localStorage", null);
  setDraft("title", "2.b");
  expect(draftOf("title")).toBe("2.b");
});

// The earlier round that is being entered. It outlives its dialog, and has an undo of its own.

import { computed, effect } from "@preact/signals";

import type { EarlierGroup } from "../bindings";
import * as drafts from "../drafts/store";
import { opened } from "../state";

export interface Draft {
  groups: EarlierGroup[];
  /** The group that children join. */
  active: number;
  /** The saved round that it replaces, which is known by its groups since rounds can move. */
  replaces: string | null;
}

const NAME = "earlier-round";

export const draft = computed(() => drafts.draftOf<Draft>(NAME) ?? null);
const steps: Record<"undo" | "redo", Draft[]> = { undo: [], redo: [] };

export function setDraft(next: Draft | null): void {
  steps.undo = next && draft.peek() ? [...steps.undo, draft.peek() ?? next] : [];
  steps.redo = [];
  if (next) drafts.setDraft(NAME, next);
  else drafts.forgetDrafts(NAME);
}

/** Undoes or redoes within the draft, and says whether there is one. */
export function stepThroughDraft(action: "undo" | "redo"): boolean {
  if (!draft.value) return false;
  const next = steps[action].pop();
  if (next) {
    steps[action === "undo" ? "redo" : "undo"].push(draft.value);
    drafts.setDraft(NAME, next);
  }
  return true;
}

// The steps belong to the class that they were taken in.
effect(() => {
  if (opened.value === 0) return;
  steps.undo = [];
  steps.redo = [];
});

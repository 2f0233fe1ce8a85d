// Sees a command through: the search that it calls for, and the preview that the core wants shown.

import { effect } from "@preact/signals";

import * as backend from "./backend";
import type { Change, Search, Ticket, View } from "./bindings";
import { attempt, dialog, openDialog, progress, show, type OpenProposal, type Send } from "./state";

/** What the last search was for, so that one that failed can be tried again. */
export let lastSearch: { changes: Change[]; isNewPlan: boolean } = { changes: [], isNewPlan: true };

/** Tells whether the class was changed in the end. A dialog that the preview hid comes back. */
export async function seeThrough(first: Send): Promise<boolean> {
  let behind = dialog.value;
  let send: Send | null = first;
  let isDone = false;
  while (send) {
    const view: View | null = await attempt(send);
    if (!view) break;
    show(view);
    const { proposal } = view;
    if (!proposal) {
      isDone = true;
      break;
    }
    if (proposal.kind === "search") {
      lastSearch = { changes: proposal.changes, isNewPlan: false };
      send = () => withProgress(async () => proposal.ticket);
    } else {
      if (dialog.value?.kind !== "changes") behind = dialog.value;
      send = await askAbout(proposal);
    }
  }
  if (dialog.value?.kind === "changes") dialog.value = behind;
  return isDone;
}

/** Searches for new groups with these changes, which are made only if the plan is taken. */
export function searchWith(changes: Change[], search: Partial<Search> = {}): Promise<View> {
  lastSearch = { changes, isNewPlan: true };
  const how = { thorough: false, another: false, noCatalogue: false, ...search };
  return withProgress(() => backend.beginSearch(how, changes));
}

export async function withProgress(begin: () => Promise<Ticket>): Promise<View> {
  progress.value = 0;
  try {
    return await backend.plan(await begin(), (share) => {
      // A report can arrive after the answer.
      if (progress.value !== null) progress.value = share;
    });
  } finally {
    progress.value = null;
  }
}

/** Gives the command that the user answers with, or null if the preview is left. */
function askAbout(proposal: OpenProposal): Promise<Send | null> {
  return new Promise((resolve) => {
    const answer = (next: Send | null): void => {
      stop();
      resolve(next);
    };
    openDialog({ kind: "changes", proposal, answer });
    const stop = effect(() => {
      if (dialog.value?.kind !== "changes") answer(null);
    });
  });
}

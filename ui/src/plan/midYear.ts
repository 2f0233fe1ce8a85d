// Changes to a plan that the families rely on: the smallest that works, seen before it is made.

import { edit, editsAnswered, makePlan } from "../actions";
import * as backend from "../backend";
import type { Change } from "../bindings";
import { attempt, closeDialog, openDialog, perform, schoolClass, show } from "../state";
import { ask, forgetChildrenAnswer } from "./questions";

/** Shows what these changes would do to the coming visits, or why no small change will do. */
export async function changeInMidYear(asked: Change[]): Promise<void> {
  await editsAnswered();
  const proposal = await attempt(() => backend.proposeChanges([...asked, { kind: "mend" }]));
  if (!proposal) return;
  const { view, changes, problem } = proposal;
  show(view);
  if (changes) openDialog({ kind: "changes", changes, asked });
  else if (problem) ask({ about: "obstacle", obstacle: problem, asked });
}

/** Makes the change, but shows it first if families rely on the visits. */
export function editOrPreview(change: Change): Promise<unknown> {
  return schoolClass().isFollowed ? changeInMidYear([change]) : edit(change);
}

/** Makes the changes as one step, and leaves the groups for the user to see to. */
export async function changeWithoutMending(asked: Change[]): Promise<boolean> {
  if (asked.length > 0) {
    const proposal = await attempt(() => backend.proposeChanges(asked));
    if (proposal?.problem) ask({ about: "obstacle", obstacle: proposal.problem, asked });
    if (!proposal?.changes || !(await perform(backend.acceptPlan))) return false;
    forgetChildrenAnswer();
  }
  closeDialog();
  return true;
}

/** Makes the changes, and proposes new groups for the rounds that have not begun. */
export async function changeAndRegroup(asked: Change[]): Promise<void> {
  if (await changeWithoutMending(asked)) await makePlan();
}

import type { Change, ChildId, VisitId } from "../bindings";
import { formDraft } from "../drafts/form";
import { forgetDrafts } from "../drafts/store";
import { dialog, openDialog } from "../state";

/** What the dialogs of the Plan screen ask about. */
export type Question =
  | { about: "news" | "nextYear" | "reminder" }
  | { about: "cannotHost" | "time" | "absences"; visit: VisitId }
  /** With `child`, the form starts from that child's home. */
  | { about: "place"; visit: VisitId; child?: ChildId }
  | { about: "passed"; round: number; number: number }
  | { about: "newVisit"; round: number; group: number }
  | { about: "roundTime"; round: number; visit: number }
  | { about: "lockedGroup"; onYes: () => unknown }
  | { about: "children"; asked: Change[] };

/** The name that the drafts of the open question's form lie under. */
export function answerName(): string {
  if (dialog.value?.kind !== "plan") return "question/none";
  const { question } = dialog.value;
  const path: unknown[] = ["question", question.about];
  if ("round" in question) path.push(question.round);
  if ("group" in question) path.push(question.group);
  if ("visit" in question) path.push(question.visit);
  return path.join("/");
}

/** One of the things that are filled in to answer the open question. */
export function answerDraft<T>(part: string, initial: T): [T, (value: T) => void] {
  return formDraft(`${answerName()}/${part}`, initial);
}

/** The form for leavers and newcomers is answered only when its preview is accepted. */
export function forgetChildrenAnswer(): void {
  forgetDrafts("question/children");
}

export function ask(question: Question): void {
  openDialog({ kind: "plan", question });
}

// What is filled in on a form stays until the form is sent or cancelled.

import { draftOf, forgetDrafts, setDraft } from "./store";

/** Like `useState`, but the value outlives the component and the page. */
export function formDraft<T>(name: string, initial: T): [T, (value: T) => void] {
  const draft = draftOf<T>(name);
  return [draft === undefined ? initial : draft, (value) => setDraft(name, value)];
}

/** Whether a form is unfolded. Folding it forgets its drafts, which lie under the same name. */
export function formSwitch(name: string): [boolean, (isOpen: boolean) => void] {
  const set = (isOpen: boolean): void => (isOpen ? setDraft(name, true) : forgetDrafts(name));
  return [draftOf(name) === true, set];
}

/** Where a dialog's choices take effect at once, a rule that is filled in counts without Add. */
export function submitForms(): void {
  const ready = ".dialog[data-immediate] form [type=submit]:enabled";
  for (const add of document.querySelectorAll<HTMLElement>(ready)) add.click();
}

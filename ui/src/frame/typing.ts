// Undo has one line of steps: the typing that a field has not yet sent, then the class's history.
// The browser's own undo is kept out, since it remembers text that the class has long since taken.

import { finishTyping } from "../drafts/field";

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** The focused field's texts since it last sent one, and which of them it shows. */
let typing: { field: TextField; texts: string[]; at: number; last?: string } | null = null;
let isStepping = false;

export function watchTyping(): void {
  document.addEventListener("beforeinput", ({ target }) => {
    // The field may have been given a new text since the last key.
    if (isTextField(target) && !stepsOf(target)) {
      typing = { field: target, texts: [target.value], at: 0 };
    }
  });
  document.addEventListener("input", (event) => {
    if (isStepping || typing?.field !== event.target) return;
    // A word, or a run of deleting, is one step.
    const { inputType, data } = event as InputEvent;
    if (inputType !== typing.last || data === " " || inputType === "insertFromPaste")
      typing.at += 1;
    typing.last = inputType;
    typing.texts.splice(typing.at, Infinity, typing.field.value);
  });
  document.addEventListener("focusout", () => (typing = null));
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) typing = null;
  });
  // On a phone a button can be pressed without taking the focus from the field.
  addEventListener("click", ({ target }) => isTextField(target) || sendTyping(), true);
}

/** Undoes or redoes typing in the focused field, and says whether there was any. */
export function stepThroughTyping(action: "undo" | "redo"): boolean {
  const steps = stepsOf(document.activeElement);
  if (!steps) return false;
  const at = steps.at + (action === "undo" ? -1 : 1);
  const text = steps.texts[at];
  if (text === undefined) return action === "redo" && steps.at > 0;
  steps.at = at;
  steps.last = undefined;
  steps.field.value = text;
  isStepping = true;
  steps.field.dispatchEvent(new Event("input", { bubbles: true }));
  isStepping = false;
  return true;
}

/** Hands what is being typed to the class, whose history then takes over. */
export function sendTyping(): void {
  typing = null;
  finishTyping();
}

function stepsOf(field: EventTarget | null): typeof typing {
  return typing?.field === field && typing.texts[typing.at] === typing.field.value ? typing : null;
}

function isTextField(target: EventTarget | null): target is TextField {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && target.selectionStart !== null;
}

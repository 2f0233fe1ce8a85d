// A field's text is a draft from the first key until the class has taken it. The class is given it
// when it is finished, so half a name is never refused or printed, and a text is one step to undo.

import { useLayoutEffect, useRef } from "preact/hooks";

import { inOtherTab } from "../shell/status";
import { draftOf, forgetDrafts, setDraft } from "./store";

export interface KeptText {
  /** The name of its draft, which no other field has. */
  draft: string;
  value: string;
  /** An answer of false refuses the text, which then stays in the field. */
  onCommit: (text: string) => unknown;
}

interface Typed {
  text: string;
  isRefused: boolean;
  /** The class's text that it was typed over. */
  over?: string;
}

interface TypedField extends Typed {
  type: (text: string) => void;
  finish: () => void;
  onBlur: (event: FocusEvent) => void;
}

/** The fields on the screen, each by the way to finish it. */
const fields = new Set<() => void>();
const sent = new WeakSet<Typed>();

/** Gives the class what has been typed in any field on the screen. */
export function finishTyping(): void {
  for (const finish of fields) finish();
}

/** What a field shows in place of the class's text, if anything. */
export function typedText(draft: string): string | undefined {
  return draftOf<Typed>(draft)?.text;
}

/** A field also loses the focus when its window does, and that is not leaving it. */
export function isLeft({ target }: FocusEvent): boolean {
  return document.activeElement !== target;
}

export function useTypedField(kept: KeptText): TypedField {
  const latest = useRef(kept);
  latest.current = kept;
  const finish = (): void => void commit(latest.current);

  useLayoutEffect(() => {
    void takeUpDraft(latest.current);
    fields.add(finish);
    return () => void fields.delete(finish);
  }, [kept.draft]);

  return {
    ...(draftOf<Typed>(kept.draft) ?? { text: kept.value, isRefused: false }),
    type: (text) => setDraft<Typed>(kept.draft, { text, isRefused: false, over: kept.value }),
    finish,
    onBlur: (event) => isLeft(event) && finish(),
  };
}

/**
 * A draft that is there when its field appears was cut short by the end of the page. A web view
 * writes its storage late, so it may also be older than the class's text, and must not replace it.
 */
export async function takeUpDraft(kept: KeptText): Promise<void> {
  const over = draftOf<Typed>(kept.draft)?.over ?? kept.value;
  if (over === kept.value) await commit(kept);
  else forgetDrafts(kept.draft);
}

async function commit({ draft, value, onCommit }: KeptText): Promise<void> {
  const typed = draftOf<Typed>(draft);
  // The tab that has taken over has the draft too.
  if (!typed || typed.isRefused || sent.has(typed) || inOtherTab.value) return;
  sent.add(typed);
  const isRefused = typed.text !== value && (await onCommit(typed.text)) === false;
  const newest = draftOf<Typed>(draft);
  if (newest === typed && isRefused) setDraft<Typed>(draft, { ...typed, isRefused });
  else if (newest === typed) forgetDrafts(draft);
  // More was typed meanwhile, over a text that the class no longer has.
  else if (newest && !isRefused) setDraft<Typed>(draft, { ...newest, over: undefined });
}

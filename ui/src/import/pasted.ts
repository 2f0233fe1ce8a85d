// A pasted list, and the corrections to any list, stay until it is imported or discarded.

import type { ImportPurpose, ListRequest, ListView } from "../bindings";
import { htmlWithoutIdentityNumbers, withoutIdentityNumbers } from "../drafts/identity";
import { draftOf, forgetDrafts, setDraft } from "../drafts/store";

/** Where a list came from, and what it was asked for as. */
export interface Origin {
  isPasted: boolean;
  purpose: ImportPurpose | null;
}

interface Pasted {
  text: string;
  /** The clipboard's HTML, which tells of the text only while that is as it was pasted. */
  html: string | null;
}

const PASTED = "pasted/list";
/** A larger page could fill the storage, which would then refuse the text too. */
const MOST_HTML_STORED = 500_000;

/** What the last paste brought. */
let clipboard: Pasted | null = null;

export function notePaste({ clipboardData }: ClipboardEvent): void {
  const html = clipboardData?.getData("text/html");
  clipboard = html ? { text: clipboardData?.getData("text/plain") ?? "", html } : null;
}

/** The HTML that came with the text, if that is as it was pasted. */
export function clipboardHtml(text: string): string | null {
  return clipboard && words(clipboard.text) === words(text) ? clipboard.html : null;
}

export function pasted(): Pasted {
  return draftOf<Pasted>(PASTED) ?? { text: "", html: null };
}

export function setPasted(text: string): void {
  const html = clipboardHtml(text) ?? (words(pasted().text) === words(text) ? pasted().html : null);
  const isHtmlStored = html !== null && html.length <= MOST_HTML_STORED;
  setDraft<Pasted>(
    PASTED,
    { text, html },
    {
      text: withoutIdentityNumbers(text),
      html: isHtmlStored ? htmlWithoutIdentityNumbers(html) : null,
    },
  );
}

function words(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** Forgets the pasted list or the file, and its corrections. */
export function forgetList({ isPasted }: Pick<Origin, "isPasted">): void {
  forgetDrafts(isPasted ? "pasted" : "file");
  if (isPasted) clipboard = null;
}

/**
 * The name of the drafts that correct a list, from its first reading. Corrections go by row, so
 * they fit any list with the same children in the same rows, and no other.
 */
export function correctionsName({ review }: ListView, { isPasted, purpose }: Origin): string {
  const rows = review.children.map(({ id, name }) => [id, withoutIdentityNumbers(name).trim()]);
  let hash = 0;
  for (const letter of JSON.stringify([purpose, review.given.length, rows])) {
    hash = (hash * 31 + letter.charCodeAt(0)) % 2 ** 32;
  }
  return `${isPasted ? "pasted" : "file"}/${hash}`;
}

export function keptRequest(corrections: string): ListRequest | undefined {
  return draftOf(`${corrections}/request`);
}

export function keepRequest(corrections: string, request: ListRequest): void {
  setDraft(`${corrections}/request`, request);
}

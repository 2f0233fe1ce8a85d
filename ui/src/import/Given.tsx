import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { GivenPiece, GivenRow, ListView } from "../bindings";
import { t } from "../i18n";
import { MOST_SHOWN, type PartProps } from "./part";

/** The list as it was given. A name or a word in it is marked or unmarked where it stands. */
export function Given({ view, request, choose }: PartProps): JSX.Element | null {
  const { given, children, columns, classes } = view.review;
  const { marks } = request.corrections.choices;
  const sheet = useRef<HTMLDivElement>(null);
  // A question keeps its line once it is answered, so that nothing moves under the pointer.
  const reading = JSON.stringify([columns, classes]);
  const questions = useMemo(() => new Map<number, string>(), [reading]);
  const open = openQuestions(view);
  for (const [id, question] of open) if (marks[id] === undefined) questions.set(id, question);

  // In a wide table the names may lie far to the right.
  useLayoutEffect(() => {
    const cell = sheet.current?.querySelector('[aria-pressed="true"]')?.closest("td");
    if (!sheet.current || !cell) return;
    const isHidden = cell.offsetLeft + cell.offsetWidth > sheet.current.clientWidth;
    sheet.current.scrollLeft = isHidden ? cell.offsetLeft - 24 : 0;
  }, [reading]);

  // What stands above the list may grow or shrink with a mark, so the dialog scrolls as much.
  const chosen = useRef<{ piece: Element; top: number } | null>(null);
  useLayoutEffect(() => {
    if (!chosen.current) return;
    const { piece, top } = chosen.current;
    piece.closest(".dialog-body")?.scrollBy(0, piece.getBoundingClientRect().top - top);
    chosen.current = null;
  }, [view]);

  function mark(piece: Element, id: number, isChild: boolean): void {
    chosen.current = { piece, top: piece.getBoundingClientRect().top };
    void choose({ marks: { ...marks, [id]: isChild } });
  }

  const childIds = new Set(children.map(({ id }) => id));
  const width = Math.max(1, ...given.map(({ cells }) => filledWidth(cells)));

  function drawPiece({ text, id }: GivenPiece, key: number): JSX.Element | string {
    if (id === null) return text;
    const isChild = marks[id] ?? childIds.has(id);
    return (
      <button
        key={key}
        type="button"
        class={open.has(id) ? "in-doubt" : undefined}
        aria-pressed={isChild}
        // The words that are no names would make hundreds of stops. The keyboard has "Add a child".
        tabIndex={isChild || id in marks || questions.has(id) ? 0 : -1}
        onClick={({ currentTarget }) => mark(currentTarget, id, !isChild)}
      >
        {text}
      </button>
    );
  }

  function row({ cells, followsGap }: GivenRow, key: number): JSX.Element[] {
    const filled = cells.slice(0, filledWidth(cells));
    const asked = new Map<number, string>();
    for (const { id, text } of cells.flat()) {
      if (id !== null && questions.has(id) && !asked.has(id)) asked.set(id, text);
    }
    return [
      <tr key={key} class={followsGap ? "after-gap" : undefined}>
        {filled.map((pieces, column) => (
          <td key={column} colSpan={filled.length === 1 ? width : 1} dir="auto">
            {pieces.map(drawPiece)}
          </td>
        ))}
      </tr>,
      ...[...asked].map(([id, text]) => (
        <tr key={`${key}/${id}`} class={`import-question ${open.has(id) ? "" : "answered"}`}>
          <td colSpan={width}>
            <p>
              <bdi>{text}</bdi>: {questions.get(id)}
            </p>
          </td>
        </tr>
      )),
    ];
  }

  if (given.length === 0) return null;
  return (
    <section class="stack tight" aria-label={t("ui-import-given")}>
      <p class="hint">{t("ui-import-how")}</p>
      <div class={`import-given ${width > 1 ? "has-columns" : ""}`} ref={sheet}>
        <table role="presentation">
          <tbody>{given.slice(0, 2 * MOST_SHOWN).flatMap(row)}</tbody>
        </table>
      </div>
    </section>
  );
}

/** What the user is asked about each name in doubt, whether it is marked or not, by its id. */
export function openQuestions({ review, doubts }: ListView): Map<number, string> {
  const questions = new Map<number, string>();
  for (const { id, doubt } of review.children) if (doubt) questions.set(id, doubts[id] ?? "");
  for (const { id, isUnsure, cause } of review.leftOut) {
    if (isUnsure) questions.set(id, t("ui-import-maybe", { cause }));
  }
  return questions;
}

function filledWidth(cells: GivenPiece[][]): number {
  return cells.map((pieces) => pieces.length > 0).lastIndexOf(true) + 1;
}

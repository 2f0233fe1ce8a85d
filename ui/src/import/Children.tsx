import type { JSX } from "preact";

import type { ImportNote } from "../bindings";
import { Checkbox, Notice } from "../components";
import { list, t } from "../i18n";
import { MOST_SHOWN, type PartProps } from "./part";

const MOST_NOTES = 5;

/** The children found. One who is unticked stays in place, to be ticked again. */
export function Children({ preview, choices, adjust }: PartProps): JSX.Element {
  const unticked = preview.leftOut.filter((row) => row.reason === "unticked");
  const rows = [...preview.children, ...unticked.map(({ id, name }) => ({ id, name: name ?? "", category: null }))];
  rows.sort((a, b) => a.id - b.id);
  if (rows.length === 0) return <p class="muted">{t("ui-import-none")}</p>;
  return (
    <>
      <ul class="import-children" aria-label={t("ui-import-children")}>
        {rows.slice(0, MOST_SHOWN).map(({ id, name, category }) => (
          <li key={id}>
            <Checkbox
              label={name}
              checked={choices.rows[id] !== false}
              onChange={(isIn) => adjust({ rows: { ...choices.rows, [id]: isIn } })}
            />
            {category !== null && <span class="import-category">{categoryName(category)}</span>}
          </li>
        ))}
      </ul>
      {rows.length > MOST_SHOWN && <p class="muted">{t("ui-import-more", { count: rows.length - MOST_SHOWN })}</p>}
    </>
  );
}

function categoryName(category: string): string {
  return category === "girl" || category === "boy" ? t(`ui-category-${category}`) : category;
}

export function Notes({ notes }: { notes: ImportNote[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <Notice>
      {notes.slice(0, MOST_NOTES).map((note, index) => (
        <p key={index}>{noteText(note)}</p>
      ))}
    </Notice>
  );
}

function noteText(note: ImportNote): string {
  switch (note.kind) {
    case "namesakes":
      return t("ui-import-namesakes", { name: note.name });
    case "oddName":
      return t("ui-import-odd-name", { name: note.name });
    case "guessedColumns":
      return t("ui-import-guessed-columns");
    case "otherSheets":
      return t("ui-import-other-sheets", { sheets: list(note.sheets) });
  }
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import type { ListedChild } from "../bindings";
import { Button, TextInput } from "../components";
import { t } from "../i18n";
import { categoryName, MOST_SHOWN, type PartProps } from "./part";

type Row = Pick<ListedChild, "id" | "name"> & Partial<ListedChild>;

/** The children found, as fields to correct. Those in doubt come first. */
export function Children(part: PartProps): JSX.Element {
  const { view, draft, request, correct } = part;
  const { children, leftOut, firstAddedId } = view.review;
  const { added, turned } = request.corrections;
  // One who is unticked or corrected stays in place.
  const [wasInDoubt] = useState(new Set<number>());
  for (const { id, doubt } of children) if (doubt) wasInDoubt.add(id);
  const place = (id: number): number => added[id - firstAddedId]?.beside ?? id;
  const unticked = leftOut.filter(({ cause }) => cause === "unticked");
  const rows: Row[] = [...children, ...unticked.map(({ id, name }) => ({ id, name: name ?? "" }))];
  rows.sort((a, b) => place(a.id) - place(b.id) || a.id - b.id);
  const shown = rows.slice(0, MOST_SHOWN);
  const inDoubt = shown.filter(({ id }) => wasInDoubt.has(place(id)));
  const list = (some: Row[], label: string, look = ""): JSX.Element | false =>
    some.length > 0 && (
      <ul class={`import-children ${look}`} aria-label={label}>
        {some.map((row) => (
          <ChildRow key={row.id} row={row} {...part} />
        ))}
      </ul>
    );

  return (
    <div class="stack tight">
      {rows.length === 0 && <p class="muted">{t("ui-import-none")}</p>}
      {inDoubt.length > 0 && <h3>{t("ui-import-in-doubt")}</h3>}
      {list(inDoubt, t("ui-import-in-doubt"), "in-doubt")}
      {list(
        shown.filter((row) => !inDoubt.includes(row)),
        t("ui-import-children"),
      )}
      {rows.length > MOST_SHOWN && (
        <p class="muted">{t("ui-import-more", { count: rows.length - MOST_SHOWN })}</p>
      )}
      <div class="row import-tools">
        <TextInput
          draft={`${draft}/add`}
          value=""
          aria-label={t("ui-import-add")}
          placeholder={t("ui-import-add")}
          onCommit={(name) => correct({ added: [...added, { name, beside: null }] })}
        />
        {children.some(({ name }) => name.includes(" ")) && (
          <Button
            variant="quiet"
            size="small"
            icon="swap"
            onClick={() => correct({ turned: !turned })}
          >
            {t("ui-import-turn")}
          </Button>
        )}
      </div>
    </div>
  );
}

function ChildRow({
  row,
  view,
  draft,
  request,
  correct,
  choose,
}: PartProps & { row: Row }): JSX.Element {
  const { id, name, category, schoolClass, setAside, contact, doubt } = row;
  const { added, names, choices } = request.corrections;
  const item = useRef<HTMLLIElement>(null);
  const addedAt = id - view.review.firstAddedId;
  const isIn = choices.rows[id] !== false;
  const renamed = (to: string): { added: typeof added; names: typeof names } =>
    addedAt < 0
      ? { added, names: { ...names, [id]: to } }
      : {
          names,
          added: added.map((child, at) => (at === addedAt ? { ...child, name: to } : child)),
        };

  function split(): void {
    const field = item.current?.querySelector<HTMLInputElement>(".import-name");
    if (!field) return;
    const [first, second] =
      doubt === "moreNames" && setAside ? [field.value, setAside] : halves(field);
    const change = renamed(first);
    const beside = addedAt < 0 ? id : (added[addedAt]?.beside ?? null);
    void correct({ ...change, added: [...change.added, { name: second, beside }] });
  }

  return (
    <li ref={item} class={isIn ? "" : "unticked"}>
      <label class="import-tick">
        <input
          type="checkbox"
          aria-label={t("ui-import-restore-name", { name })}
          checked={isIn}
          onChange={({ currentTarget }) =>
            addedAt < 0
              ? choose({ rows: { ...choices.rows, [id]: currentTarget.checked } })
              : correct(renamed(""))
          }
        />
      </label>
      <TextInput
        class="import-name"
        aria-label={t("ui-import-name-of", { name })}
        draft={`${draft}/name/${id}`}
        value={name}
        disabled={!isIn}
        onCommit={(to) => correct(renamed(to))}
      />
      <span class="import-category">
        {[schoolClass, category && categoryName(category)].filter(Boolean).join(" · ")}
      </span>
      <div class="import-about hint">
        {doubt && <p>{view.doubts[id]}</p>}
        {setAside && <p>{t("ui-import-set-aside", { text: setAside })}</p>}
        {contact && <p>{contact}</p>}
        {isIn && (/[\s&/]/.test(name) || doubt === "moreNames") && (
          // Safari would take the focus from the row, and so hide the button before the click.
          <Button
            variant="quiet"
            size="small"
            onMouseDown={(event) => event.preventDefault()}
            onClick={split}
          >
            {t("ui-import-split")}
          </Button>
        )}
      </div>
    </li>
  );
}

/** Parts the text at a sign, or else at the space nearest to the caret or to the middle. */
function halves({ value, selectionStart }: HTMLInputElement): [string, string] {
  const words = value.split(/\s*[&/+]\s*/.test(value) ? /\s*[&/+]\s*/ : /\s+/);
  const caret = selectionStart && selectionStart < value.length ? selectionStart : value.length / 2;
  const distance = (count: number): number =>
    Math.abs(words.slice(0, count).join(" ").length - caret);
  let count = 1;
  while (count + 1 < words.length && distance(count + 1) < distance(count)) count += 1;
  return [words.slice(0, count).join(" "), words.slice(count).join(" ")];
}

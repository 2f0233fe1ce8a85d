import type { JSX } from "preact";

import type { ListedChild } from "../bindings";
import { Button, IconButton, TextInput } from "../components";
import { t } from "../i18n";
import { categoryName, MOST_SHOWN, type PartProps } from "./part";

const GENDERS = ["girl", "boy"];

/** The children that the list gives, each with the name that families will see. */
export function Children(part: PartProps): JSX.Element {
  const { view, draft, request, correct } = part;
  const { children } = view.review;
  const { typed, turned } = request.corrections;
  return (
    <section class="stack tight">
      <h3>{t("ui-import-children")}</h3>
      {children.length === 0 && <p class="muted">{t("ui-import-none")}</p>}
      <ul class="import-children">
        {children.slice(0, MOST_SHOWN).map((child) => (
          <ChildRow key={child.id} child={child} {...part} />
        ))}
      </ul>
      {children.length > MOST_SHOWN && (
        <p class="muted">{t("ui-import-more", { count: children.length - MOST_SHOWN })}</p>
      )}
      <div class="row import-tools">
        <TextInput
          draft={`${draft}/add`}
          value=""
          aria-label={t("ui-import-add")}
          placeholder={t("ui-import-add")}
          onCommit={(text) => correct({ typed: [...typed, { text, inPlaceOf: null }] })}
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
    </section>
  );
}

function ChildRow({
  child: { id, name, category, schoolClass, contact, doubt },
  view,
  draft,
  request,
  correct,
  choose,
}: PartProps & { child: ListedChild }): JSX.Element {
  const { typed, categories, choices } = request.corrections;
  const shown = view.shown[id];
  const own = category !== null && !GENDERS.includes(category) ? [category] : [];
  const about = [shown && shown !== name && t("ui-import-shown", { name: shown }), schoolClass];
  return (
    <li class={doubt ? "in-doubt" : undefined}>
      <TextInput
        class="import-name"
        aria-label={t("ui-import-name-of", { name })}
        draft={`${draft}/name/${id}`}
        value={name}
        onCommit={(text) => correct({ typed: [...typed, { text, inPlaceOf: id }] })}
      />
      <div class="import-category" role="group" aria-label={t("ui-import-category-of", { name })}>
        {[...GENDERS, ...own].map((value) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === category}
            onClick={() =>
              correct({ categories: { ...categories, [id]: value === category ? "" : value } })
            }
          >
            {categoryName(value)}
          </button>
        ))}
      </div>
      <IconButton
        icon="close"
        label={t("ui-import-remove", { name })}
        onClick={() => choose({ marks: { ...choices.marks, [id]: false } })}
      />
      <p class="import-about hint">{[...about, contact].filter(Boolean).join(" · ")}</p>
    </li>
  );
}

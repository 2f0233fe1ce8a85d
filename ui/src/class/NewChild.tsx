import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { addTyped } from "../actions";
import { Button, Icon } from "../components";
import { withoutIdentityNumbers } from "../drafts/identity";
import { draftOf, forgetDrafts, setDraft } from "../drafts/store";
import { t } from "../i18n";
import { announce, failure, present, schoolClass } from "../state";
import { categoryOfKey, USUAL } from "./GirlOrBoy";
import { importIfList, moveBetweenNames } from "./nameField";
import { namesakes } from "./namesakes";

const DRAFT = "new-child";

function setText(text: string): void {
  if (text === "") forgetDrafts(DRAFT);
  else setDraft(DRAFT, text, withoutIdentityNumbers(text));
}

export function NewChild(): JSX.Element {
  const text = draftOf<string>(DRAFT) ?? "";
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (present.value.length === 0) input.current?.focus();
  }, []);

  async function add(category: string): Promise<void> {
    const typed = input.current?.value ?? "";
    if (!input.current || typed.trim() === "") return;
    // Cleared at once, since the next name may be on its way.
    input.current.value = "";
    setText("");
    const known = namesakes().length;
    if (!(await addTyped(typed, category))) {
      // A name whose preview was declined is not wanted.
      if (failure.value) setText(draftOf<string>(DRAFT) ?? typed);
      return;
    }
    const repeat = namesakes().slice(known).pop();
    if (repeat) announce(t("ui-roster-namesake-added", { name: repeat.name }));
    requestAnimationFrame(showLastRow);
  }

  async function submit(event: Event, category = ""): Promise<void> {
    event.preventDefault();
    input.current?.focus();
    await add(category);
  }

  return (
    <form
      class="roster-row roster-new"
      onSubmit={submit}
      // A name left in the field is meant to count. Switching to another window is not leaving it.
      onFocusOut={({ currentTarget: form, relatedTarget: next }) =>
        form.contains(next instanceof Node ? next : document.activeElement) || add("")
      }
      // Safari gives a button no focus, so pressing one would count as leaving.
      onMouseDown={(event) => event.target !== input.current && event.preventDefault()}
    >
      <Icon name="plus" />
      <input
        class="roster-name"
        ref={input}
        aria-label={t("ui-roster-new")}
        placeholder={t("ui-roster-new-hint")}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "ArrowUp" && moveBetweenNames(event)}
        onPaste={importIfList}
      />
      <div class="categories">
        {text.trim() &&
          !schoolClass().isWorkingCopy &&
          USUAL.map((usual) => (
            <button
              key={usual}
              type="button"
              class="chip"
              tabIndex={0}
              aria-label={t(`ui-roster-add-${usual}`)}
              onClick={(event) => submit(event, usual)}
              onKeyDown={(event) => categoryOfKey(event) && submit(event, categoryOfKey(event))}
            >
              {t(`ui-category-${usual}`)}
            </button>
          ))}
      </div>
      <Button type="submit">{t("ui-add")}</Button>
    </form>
  );
}

function showLastRow(): void {
  document.querySelector(".roster-rows > :last-child")?.scrollIntoView({ block: "nearest" });
}

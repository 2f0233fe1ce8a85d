import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { edit } from "../actions";
import type { ChildId } from "../bindings";
import { Icon, TextInput } from "../components";
import { isLeft, typedText } from "../drafts/field";
import { t } from "../i18n";
import { focusRow } from "./focus";

export const USUAL = ["girl", "boy"];
const TAB_STOP = '.categories [tabindex="0"]';

/** Girl or boy, if the key is its first letter. */
export function categoryOfKey({
  key,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return USUAL.find((usual) => t(`ui-category-${usual}`).charAt(0) === key.toUpperCase());
}

interface PickerProps {
  child: ChildId;
  name: string;
  category: string | null;
}

/** Girl, boy or anything else. Typing the first letter picks one and goes on to the next child. */
export function CategoryPicker({ child, name, category }: PickerProps): JSX.Element {
  const draft = `child/${child}/category`;
  const [typing, setTyping] = useState(() => typedText(draft) !== undefined);
  const group = useRef<HTMLDivElement>(null);
  const custom = category !== null && !USUAL.includes(category) ? category : "";
  const set = (to: string): unknown => edit({ kind: "setCategory", child, category: to });

  useLayoutEffect(() => group.current?.querySelector("input")?.focus(), [typing]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!(target instanceof HTMLButtonElement) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const picked = categoryOfKey(event);
    const beside = {
      ArrowLeft: target.previousElementSibling,
      ArrowRight: target.nextElementSibling,
    }[key];
    if (picked) set(picked);
    if (picked || key === "ArrowDown") focusRow(target, 1, TAB_STOP);
    else if (key === "ArrowUp") focusRow(target, -1, TAB_STOP);
    else if (key === "Backspace" || key === "Delete") set("");
    else if (beside instanceof HTMLElement) beside.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="categories"
      role="group"
      aria-label={t("ui-category-of", { name })}
      ref={group}
      onKeyDown={onKeyDown}
    >
      {typing ? (
        <TextInput
          aria-label={t("ui-category-other")}
          placeholder={t("ui-category-other")}
          list="categories"
          draft={draft}
          value={custom}
          onCommit={set}
          onFocusOut={(event) => isLeft(event) && setTyping(false)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== "Escape") return;
            event.preventDefault();
            focusRow(event.currentTarget, event.key === "Enter" ? 1 : 0, TAB_STOP);
          }}
        />
      ) : (
        <>
          {USUAL.map((usual, index) => (
            <button
              key={usual}
              type="button"
              class={usual}
              tabIndex={index === 0 ? 0 : -1}
              aria-pressed={category === usual}
              onClick={() => set(category === usual ? "" : usual)}
            >
              {t(`ui-category-${usual}`)}
            </button>
          ))}
          <button
            type="button"
            class={custom ? "custom" : "other"}
            tabIndex={-1}
            title={custom || t("ui-category-other")}
            onClick={() => setTyping(true)}
          >
            {custom || <Icon name="more" />}
          </button>
        </>
      )}
    </div>
  );
}

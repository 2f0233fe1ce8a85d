import type { JSX, TargetedKeyboardEvent } from "preact";

import { edit } from "../actions";
import type { ChildId } from "../bindings";
import { t } from "../i18n";
import { openDialog } from "../state";
import { focusRow } from "./focus";

export const USUAL = ["girl", "boy"];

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

interface GirlOrBoyProps {
  child: ChildId;
  name: string;
  category: string | null;
}

/**
 * Switches between girl and boy. Typing the first letter picks one and goes on to the next child.
 * A word of the user's own is changed on the child's card.
 */
export function GirlOrBoy({ child, name, category }: GirlOrBoyProps): JSX.Element {
  const isOwnWord = category !== null && !USUAL.includes(category);
  const word = isOwnWord ? category : t(`ui-category-${category ?? "unknown"}`);
  const set = (to: string): unknown => edit({ kind: "setCategory", child, category: to });

  function onClick(): void {
    if (isOwnWord) openDialog({ kind: "home", child });
    else set(category === "girl" ? "boy" : "girl");
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const { key, currentTarget: button } = event;
    const picked = categoryOfKey(event);
    if (picked) set(picked);
    if (picked || key === "ArrowDown") focusRow(button, 1, ".girl-or-boy");
    else if (key === "ArrowUp") focusRow(button, -1, ".girl-or-boy");
    else if (key === "Backspace" || key === "Delete") set("");
    else return;
    event.preventDefault();
  }

  return (
    <button
      type="button"
      class={`girl-or-boy ${isOwnWord ? "own" : (category ?? "")}`}
      aria-label={`${name}: ${word}`}
      title={isOwnWord ? undefined : t("ui-category-switch")}
      data-repeats
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <span>{word}</span>
    </button>
  );
}

import type { JSX } from "preact";

import { t } from "../i18n";
import { IconButton } from "./Button";

/** Rows of words, each with a button that removes it. */
export function Removable({
  items,
}: {
  items: { text: string; remove: () => unknown }[];
}): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <ul class="stack tight">
      {items.map(({ text, remove }) => (
        <li key={text} class="removable">
          {text}
          <IconButton icon="close" label={t("ui-remove", { name: text })} onClick={remove} />
        </li>
      ))}
    </ul>
  );
}

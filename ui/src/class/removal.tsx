import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { edit } from "../actions";
import type { ChildId } from "../bindings";
import { Notice } from "../components";
import { t } from "../i18n";
import { announce, opened, present, schoolClass } from "../state";

/** The last child whom the user asked to remove, with the rules that named it. */
const removal = signal<{ opened: number; child: ChildId; name: string; rules: string[] } | null>(
  null,
);

export async function removeChild(child: ChildId, name: string): Promise<void> {
  const rules = schoolClass().rules.filter(({ children }) => children.includes(child));
  removal.value = { opened: opened.value, child, name, rules: rules.map(({ text }) => text) };
  if (await edit({ kind: "removeChild", child })) announce(t("ui-roster-removed", { name }));
}

/** Names the rules that a removal has touched, for as long as the child is gone. */
export function LostRules(): JSX.Element | null {
  if (removal.value?.opened !== opened.value) return null;
  const { child, name, rules } = removal.value;
  if (rules.length === 0 || present.value.some(({ id }) => id === child)) return null;
  return (
    <Notice onDismiss={() => (removal.value = null)}>
      {t("ui-roster-lost-rules", { name, count: rules.length })}
      <ul class="lost-rules">
        {rules.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Notice>
  );
}

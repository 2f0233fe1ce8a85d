import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../../actions";
import type { ChildView } from "../../bindings";
import { Field, Select, TextInput } from "../../components";
import { typedText } from "../../drafts/field";
import { t } from "../../i18n";
import { schoolClass } from "../../state";
import { USUAL } from "../GirlOrBoy";

/** Girl, boy, nothing, or a word of the user's own. */
export function Category({ id: child, category }: ChildView): JSX.Element {
  const draft = `child/${child}/category`;
  const [isTyping, setTyping] = useState(() => typedText(draft) !== undefined);
  const known = schoolClass().categories.map((it) => it.category);
  const ownWords = [...new Set([...known, category ?? ""])].filter(
    (word) => word && !USUAL.includes(word),
  );
  const set = (to: string): unknown => edit({ kind: "setCategory", child, category: to });
  return (
    <>
      <Field label={t("ui-category")}>
        <Select<string | null>
          label={t("ui-category")}
          value={isTyping ? null : (category ?? "")}
          options={[
            { value: "", label: t("ui-category-none") },
            ...USUAL.map((value) => ({ value, label: t(`ui-category-${value}`) })),
            ...ownWords.map((value) => ({ value, label: value })),
            { value: null, label: t("ui-category-other") },
          ]}
          onChange={(word) => {
            setTyping(word === null);
            return word !== null && set(word);
          }}
        />
      </Field>
      {isTyping && (
        <Field label={t("ui-category-own")} hint={t("ui-category-own-hint")}>
          <TextInput
            draft={draft}
            value={category && !USUAL.includes(category) ? category : ""}
            onCommit={set}
          />
        </Field>
      )}
    </>
  );
}

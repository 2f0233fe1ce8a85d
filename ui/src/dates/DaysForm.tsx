import type { JSX } from "preact";

import type { Span } from "../bindings";
import { Button, DateInput, Field } from "../components";
import { formDraft } from "../drafts/form";
import { t } from "../i18n";

interface DaysProps {
  /** The name that its drafts lie under. */
  draft: string;
  days?: Span;
  action: string;
  onSubmit: (days: Span) => unknown;
  /** A further button. */
  children: JSX.Element;
}

/** A first and a last day. */
export function DaysForm({ draft, days, action, onSubmit, children }: DaysProps): JSX.Element {
  const [first, setFirst] = formDraft(`${draft}/first`, days?.first ?? "");
  const [last, setLast] = formDraft(`${draft}/last`, days?.last ?? "");
  return (
    <form
      class="row bottom inset"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ first, last });
      }}
    >
      <Field label={t("ui-holiday-first")}>
        <DateInput
          value={first}
          onChange={(day) => {
            setFirst(day);
            if (last < day) setLast(day);
          }}
        />
      </Field>
      <Field label={t("ui-holiday-last")}>
        <DateInput value={last} onChange={setLast} />
      </Field>
      <Button type="submit" disabled={!first || !last}>
        {action}
      </Button>
      {children}
    </form>
  );
}

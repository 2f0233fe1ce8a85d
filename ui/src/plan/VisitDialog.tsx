import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { VisitTime } from "../bindings";
import { Button, Choice, DateInput, Dialog, Field } from "../components";
import { dateText, roundName, t } from "../i18n";
import { closeDialog, schoolClass } from "../state";

const KINDS: VisitTime["kind"][] = ["date", "label", "automatic"];

export function VisitDialog({ round, visit }: { round: number; visit: number }): JSX.Element {
  const { plan, schedule } = schoolClass();
  const visits = plan?.rounds[round]?.visits ?? [];
  const now = visits[visit];
  const [kind, setKind] = useState<VisitTime["kind"]>(
    now?.time.kind === "label" ? "label" : "date",
  );
  const [date, setDate] = useState(now?.date ?? "");
  const [label, setLabel] = useState(now?.time.kind === "label" ? now.time.label : "");
  const time: VisitTime =
    kind === "date" ? { kind, date } : kind === "label" ? { kind, label } : { kind };
  const complete = { date, label: label.trim(), automatic: true }[kind];

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (complete && (await edit({ kind: "setVisitTime", round, visit, time }))) closeDialog();
  }

  return (
    <Dialog
      title={
        visits.length > 1
          ? t("ui-visit-title", { round: roundName(round), number: visit + 1 })
          : roundName(round)
      }
      size="small"
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t("ui-cancel")}</Button>
          <Button variant="primary" disabled={!complete} onClick={save}>
            {t("ui-save")}
          </Button>
        </>
      }
    >
      <form class="stack" onSubmit={save}>
        <Choice
          label={t("ui-visit-question")}
          value={kind}
          options={KINDS.map((value) => ({
            value,
            label: t(value === "automatic" && !schedule ? "ui-visit-none" : `ui-visit-${value}`),
          }))}
          onChange={setKind}
        />
        {kind === "date" && (
          <Field label={t("ui-visit-date")} hint={date && dateText(date)}>
            <DateInput value={date} onChange={setDate} />
          </Field>
        )}
        {kind === "label" && (
          <Field label={t("ui-visit-label")} hint={t("ui-visit-label-hint")}>
            <input value={label} onInput={(event) => setLabel(event.currentTarget.value)} />
          </Field>
        )}
        {!schedule && <p class="hint">{t("ui-visit-all-hint")}</p>}
      </form>
    </Dialog>
  );
}

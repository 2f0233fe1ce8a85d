import type { JSX } from "preact";

import type { RoundView, VisitTime } from "../bindings";
import { Choice, DateInput, Field } from "../components";
import { dateText, t } from "../i18n";
import { schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { answerDraft } from "./questions";

const KINDS: VisitTime["kind"][] = ["date", "label", "automatic"];

/** Sets the time of all the groups' visits with one number. */
export function RoundTimeDialog({
  round,
  visit,
}: {
  round: RoundView;
  visit: number;
}): JSX.Element {
  const { dates } = schoolClass();
  const { name, isPeriod } = round;
  const now = round.times[visit];
  const [kind, setKind] = answerDraft<VisitTime["kind"]>(
    "kind",
    now?.time.kind === "label" ? "label" : "date",
  );
  const [date, setDate] = answerDraft("date", now?.date ?? "");
  const [label, setLabel] = answerDraft("label", now?.time.kind === "label" ? now.time.label : "");
  const time: VisitTime =
    kind === "date" ? { kind, date } : kind === "label" ? { kind, label } : { kind };

  return (
    <FormDialog
      title={isPeriod ? t("ui-visit-title", { round: name, number: visit + 1 }) : name}
      action={t("ui-save")}
      incomplete={!{ date, label: label.trim(), automatic: true }[kind]}
      onSubmit={() => editAndClose({ kind: "setVisitTime", round: round.id, visit, time })}
    >
      <p>{t("ui-round-time-lead")}</p>
      <Choice
        label={t("ui-visit-question")}
        value={kind}
        options={KINDS.map((value) => ({
          value,
          label: t(value === "automatic" && !dates?.on ? "ui-visit-none" : `ui-visit-${value}`),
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
    </FormDialog>
  );
}

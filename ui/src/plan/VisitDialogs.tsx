// The time of one visit, who missed it, and one visit more.

import type { JSX } from "preact";

import { edit } from "../actions";
import type { Place, RoundView, Span } from "../bindings";
import { Button, Checkbox, Dialog, Field, Select } from "../components";
import { DoneButton } from "../components/DoneButton";
import { monthOf } from "../dates/calendar";
import { SpanPicker } from "../dates/SpanPicker";
import { t } from "../i18n";
import { app, childOf, closeDialog, nameOf, schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { answerDraft } from "./questions";
import { type FoundVisit, visitName, visitTime } from "./visits";

/** How far back a visit that is over can be put by its month. */
const MONTHS_BACK = 12;

export function TimeDialog(found: FoundVisit): JSX.Element {
  const { visit } = found;
  const { today } = app();
  const [span, setSpan] = answerDraft("span", visit.span);
  const [words, setWords] = answerDraft("words", visit.words);
  return (
    <FormDialog
      title={visitName(found)}
      action={t("ui-save")}
      onSubmit={() => editAndClose({ kind: "moveVisit", visit: visit.id, span, words })}
    >
      <p>{t("ui-visit-time-lead", { time: visitTime(found) })}</p>
      <SpanPicker
        span={span}
        from={visit.over ? monthOf(today, -MONTHS_BACK).first : today}
        onChange={setSpan}
      />
      <details open={visit.words !== "" || undefined}>
        <summary>{t("ui-visit-words")}</summary>
        <Field label={t("ui-visit-label")} hint={t("ui-visit-words-hint")}>
          <input value={words} onInput={(event) => setWords(event.currentTarget.value)} />
        </Field>
      </details>
      {visit.ownTime && (
        <div>
          <Button
            size="small"
            icon="undo"
            onClick={() => editAndClose({ kind: "resetVisitTime", visit: visit.id })}
          >
            {t("ui-visit-reset")}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}

export function AbsencesDialog(found: FoundVisit): JSX.Element {
  const { id, children, absent } = found.visit;
  return (
    <Dialog title={visitName(found)} size="small" onClose={closeDialog} footer={<DoneButton />}>
      <div class="stack">
        <p>{t("ui-absences-lead")}</p>
        {children.map((child) => (
          <Checkbox
            key={child}
            label={nameOf(child)}
            checked={!absent.includes(child)}
            onChange={(came) => edit({ kind: "setMissed", visit: id, child, missed: !came })}
          />
        ))}
      </div>
    </Dialog>
  );
}

export function NewVisitDialog({ round, group }: { round: RoundView; group: number }): JSX.Element {
  const { settings, dates } = schoolClass();
  const members = settings.hosting === "none" ? [] : (round.groups[group]?.members ?? []);
  const homes = members.flatMap((child) => {
    const own = childOf(child)?.homes ?? [];
    return own.map((home, index) => ({
      place: { kind: "home", child, second: index > 0 } satisfies Place,
      label:
        own.length > 1
          ? t("ui-visit-home", { name: nameOf(child), home: home.name || index + 1 })
          : nameOf(child),
    }));
  });
  const [chosen, setChosen] = answerDraft("chosen", homes.length);
  const [name, setName] = answerDraft("name", "");
  const [span, setSpan] = answerDraft<Span | null>("span", null);
  const place = homes[chosen]?.place ?? { kind: "elsewhere", name };
  const labels = [...homes.map(({ label }) => label), t("ui-visit-other-place")];

  return (
    <FormDialog
      title={t("ui-new-visit-title", { number: group + 1 })}
      action={t("ui-add")}
      incomplete={dates?.on && !span}
      onSubmit={() => editAndClose({ kind: "addVisit", round: round.id, group, place, span })}
    >
      {homes.length > 0 && (
        <Field label={t("ui-visit-where")}>
          <Select
            label={t("ui-visit-where")}
            value={chosen}
            options={labels.map((label, value) => ({ value, label }))}
            onChange={setChosen}
          />
        </Field>
      )}
      {place.kind === "elsewhere" && (
        <Field label={t("ui-visit-place")}>
          <input
            value={name}
            placeholder={t("ui-visit-place-example")}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
      )}
      <SpanPicker span={span} from={app().today} onChange={setSpan} />
    </FormDialog>
  );
}

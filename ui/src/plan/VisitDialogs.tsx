// The time or place of one visit, and one visit more.

import type { JSX } from "preact";

import type { ChildId, Place, RoundView, Span } from "../bindings";
import { Button, Field } from "../components";
import { monthOf } from "../dates/calendar";
import { SpanPicker } from "../dates/SpanPicker";
import { t } from "../i18n";
import { app, schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { ELSEWHERE, PlaceField } from "./PlaceField";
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

export function PlaceDialog({ child, ...found }: FoundVisit & { child?: ChildId }): JSX.Element {
  const { visit } = found;
  const [place, setPlace] = answerDraft<Place>(
    "place",
    child === undefined ? visit.place : { kind: "home", child, second: false },
  );
  const hosts = visit.children.filter((own) => own === visit.host || !visit.absent.includes(own));
  return (
    <FormDialog
      title={visitName(found)}
      action={t("ui-save")}
      onSubmit={() => editAndClose({ kind: "setPlace", visit: visit.id, place })}
    >
      <p class="muted">{visitTime(found)}</p>
      <PlaceField hosts={hosts} place={place} onChange={setPlace} />
    </FormDialog>
  );
}

export function NewVisitDialog({ round, group }: { round: RoundView; group: number }): JSX.Element {
  const [place, setPlace] = answerDraft("place", ELSEWHERE);
  const [span, setSpan] = answerDraft<Span | null>("span", null);
  return (
    <FormDialog
      title={t("ui-new-visit-title", { number: group + 1 })}
      action={t("ui-add")}
      incomplete={schoolClass().dates?.on && !span}
      onSubmit={() => editAndClose({ kind: "addVisit", round: round.id, group, place, span })}
    >
      <PlaceField hosts={round.groups[group]?.members ?? []} place={place} onChange={setPlace} />
      <SpanPicker span={span} from={app().today} onChange={setSpan} />
    </FormDialog>
  );
}

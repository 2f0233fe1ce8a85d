import type { JSX } from "preact";

import { changePreferences } from "../actions";
import type { Paper } from "../bindings";
import { Checkbox, Field, Select } from "../components";
import { language, roundName, t } from "../i18n";
import { app, schoolClass } from "../state";
import * as choices from "./choices";

const PAPERS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

/** The choices that matter for the chosen hand-out. */
export function Options(): JSX.Element {
  const { everyone, shortens } = choices.handout.value;
  return (
    <div class="share-options">
      {everyone && <ChildField everyone={t(everyone)} />}
      <RoundFields />
      {choices.isPrinted.value && (
        <Field label={t("ui-share-paper")}>
          <Select value={app().preferences.paper} options={PAPERS} onChange={(paper) => changePreferences({ paper })} />
        </Field>
      )}
      {shortens && (
        <Checkbox
          label={t("ui-share-full-names")}
          checked={choices.fullNames.value}
          onChange={(checked) => (choices.fullNames.value = checked)}
        />
      )}
    </div>
  );
}

function ChildField({ everyone }: { everyone: string }): JSX.Element {
  const children = schoolClass()
    .children.map(({ id, shortName }) => ({ value: id, label: shortName }))
    .sort((first, second) => first.label.localeCompare(second.label, language.value));
  return (
    <Field label={t("ui-share-for")}>
      <Select
        value={choices.child.value}
        options={[{ value: null, label: everyone }, ...children]}
        onChange={(child) => (choices.wantedChild.value = child)}
      />
    </Field>
  );
}

function RoundFields(): JSX.Element {
  const each = Array.from({ length: choices.roundCount.value }, (_, index) => ({
    value: index + 1,
    label: roundName(index),
  }));
  const kinds = choices.firstComing.value ? (["all", "coming", "range"] as const) : (["all", "range"] as const);
  const several = kinds.map((value) => ({ value, label: t(`ui-share-rounds-${value}`) }));
  const { first, last } = choices.range.value;
  return (
    <>
      <Field label={t("ui-share-rounds")}>
        <Select<choices.Rounds>
          value={choices.rounds.value}
          options={[...several, ...each]}
          onChange={(rounds) => (choices.wantedRounds.value = rounds)}
        />
      </Field>
      {choices.rounds.value === "range" && (
        <>
          <Field label={t("ui-share-from")}>
            <Select
              value={first}
              options={each}
              onChange={(round) => (choices.wantedRange.value = { first: round, last: Math.max(round, last) })}
            />
          </Field>
          <Field label={t("ui-share-to")}>
            <Select
              value={last}
              options={each.slice(first - 1)}
              onChange={(round) => (choices.wantedRange.value = { first, last: round })}
            />
          </Field>
        </>
      )}
    </>
  );
}

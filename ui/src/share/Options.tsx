import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { changePreferences } from "../actions";
import type { Paper } from "../bindings";
import { Checkbox, Field, Select } from "../components";
import { handoutLanguages, list, t } from "../i18n";
import { app, present, schoolClass } from "../state";
import * as choices from "./choices";

const PAPERS: { value: Paper; label: string }[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

/** The choices that matter for the chosen hand-out. Those that few need are folded away, unless one is in force. */
export function Options(): JSX.Element {
  const { everyone } = choices.handout.value;
  const [startsOpen] = useState(
    choices.wantedRounds.value !== null ||
      choices.fullNames.value ||
      choices.wantedLocale.value !== null,
  );
  return (
    <>
      {everyone && (
        <div class="share-options">
          <ChildField everyone={t(everyone)} />
          {choices.givesContacts.value && <p class="hint">{t("ui-share-contacts")}</p>}
        </div>
      )}
      {choices.canShowAllPlans.value && <AllPlans />}
      <details class="share-more" open={startsOpen || undefined}>
        <summary>{t("ui-share-more-choices")}</summary>
        <div class="share-options">
          <RoundFields />
          <Field label={t("ui-share-language")}>
            <Select
              value={choices.request.value.locale}
              options={handoutLanguages}
              onChange={(locale) => (choices.wantedLocale.value = locale)}
            />
          </Field>
          {choices.isPrinted.value && (
            <Field label={t("ui-share-paper")}>
              <Select
                value={app().preferences.paper}
                options={PAPERS}
                onChange={(paper) => changePreferences({ paper })}
              />
            </Field>
          )}
          <Checkbox
            label={t("ui-share-full-names")}
            checked={choices.fullNames.value}
            onChange={(checked) => (choices.fullNames.value = checked)}
          />
        </div>
      </details>
    </>
  );
}

function AllPlans(): JSX.Element {
  const titles = list(
    schoolClass()
      .plans.filter(({ isReady }) => !isReady)
      .map(({ title }) => title),
  );
  const checked = choices.allPlans.value;
  return (
    <Checkbox
      label={t("ui-share-all-plans")}
      hint={checked && titles ? t("ui-share-left-out", { titles }) : undefined}
      checked={checked}
      onChange={(all) => (choices.wantsAllPlans.value = all)}
    />
  );
}

function ChildField({ everyone }: { everyone: string }): JSX.Element {
  const children = present.value
    .map(({ id, shortName }) => ({ value: id, label: shortName }))
    .sort((first, second) => first.label.localeCompare(second.label, app().locale));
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
  const each = choices.yearRounds.value.map(({ name }, index) => ({ value: index, label: name }));
  // Each plan numbers its own rounds.
  const isOfOnePlan = !choices.allPlans.value;
  const several = [...choices.scopes.value, ...(isOfOnePlan ? ["range" as const] : [])].map(
    (value) => ({
      value,
      label: t(`ui-share-rounds-${value}`),
    }),
  );
  const range = choices.rounds.value === "range" && choices.range.value;
  return (
    <>
      <Field label={t("ui-share-rounds")}>
        <Select<choices.Rounds>
          value={choices.rounds.value}
          options={isOfOnePlan ? [...several, ...each] : several}
          onChange={(rounds) => (choices.wantedRounds.value = rounds)}
        />
      </Field>
      {range && (
        <>
          <Field label={t("ui-share-from")}>
            <Select
              value={range.first}
              options={each}
              onChange={(first) =>
                (choices.wantedRange.value = { first, last: Math.max(first, range.last) })
              }
            />
          </Field>
          <Field label={t("ui-share-to")}>
            <Select
              value={range.last}
              options={each.slice(range.first)}
              onChange={(last) => (choices.wantedRange.value = { ...range, last })}
            />
          </Field>
        </>
      )}
    </>
  );
}

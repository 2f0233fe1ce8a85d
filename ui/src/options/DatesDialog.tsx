import type { JSX } from "preact";

import { changeDates, edit } from "../actions";
import type { Choice as Offered, Dates, Unit } from "../bindings";
import { Button, Checkbox, Choice, Select, Stepper } from "../components";
import { Ends } from "../dates/Ends";
import { Holidays } from "../dates/Holidays";
import { t } from "../i18n";
import { hasPlan, openDialog, schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

const UNITS: Unit[] = ["weeks", "monthsOnWeekday", "months"];
const LONGEST_INTERVAL = 52;

/** How long the plan is, and when its visits are. */
export function DatesDialog(): JSX.Element {
  const { dates, forecast, isWorkingCopy } = schoolClass();
  return (
    <OptionDialog kind="dates" outcome={forecast}>
      {!isWorkingCopy && <Length />}
      {dates?.on && (
        <>
          <Ends dates={dates} />
          <Holidays dates={dates} />
          <section class="stack option-section">
            <When dates={dates} />
            <Rhythm dates={dates} />
          </section>
        </>
      )}
      <div class="option-section">
        <Checkbox
          label={t("ui-dates-none")}
          hint={t("ui-dates-none-hint")}
          checked={!dates?.on}
          onChange={(off) => changeDates(() => ({ on: !off }))}
        />
      </div>
    </OptionDialog>
  );
}

function Length(): JSX.Element {
  const { lengthChoices, fixedRounds, settings, canRegroup } = schoolClass();
  const label = t(settings.hosting === "one" ? "ui-length-visits" : "ui-length-groups");
  return (
    <>
      <Choice<Offered | undefined>
        label={t("ui-length-question")}
        look="cards"
        value={lengthChoices.find(({ chosen }) => chosen)}
        options={lengthChoices.map((value) => ({ value, label: value.label }))}
        onChange={(choice) => choice && edit(choice.change)}
      />
      {fixedRounds !== null && (
        <div class="row spread">
          <strong>{label}</strong>
          <Stepper
            draft="length"
            label={label}
            value={fixedRounds}
            min={1}
            onChange={(count) => edit({ kind: "setRounds", rounds: count })}
          />{" "}
        </div>
      )}
      {hasPlan.value && canRegroup && (
        <div>
          <Button size="small" icon="bars" onClick={() => openDialog({ kind: "chart" })}>
            {t("ui-chart-open")}
          </Button>
        </div>
      )}
    </>
  );
}

function When({ dates }: { dates: Dates }): JSX.Element {
  const { rhythms, settings } = schoolClass();
  return (
    <div class="stack tight">
      <Choice
        label={t("ui-when-question")}
        value={dates.when}
        options={rhythms.map(({ when }) => ({ value: when, label: t(`ui-when-${when}`) }))}
        onChange={(when) =>
          changeDates(() => schoolClass().rhythms.find((it) => it.when === when) ?? {})
        }
      />
      {settings.hosting !== "none" && <p class="hint">{t(`ui-when-${dates.when}-hint`)}</p>}
    </div>
  );
}

function Rhythm({ dates: { when, every } }: { dates: Dates }): JSX.Element {
  const { count } = every;
  return (
    <div class="field">
      <span class="field-label">{t("ui-dates-interval")}</span>
      <div class="row">
        <Stepper
          label={t("ui-dates-interval")}
          draft="interval"
          value={count}
          min={1}
          max={LONGEST_INTERVAL}
          onChange={(to) => changeDates((now) => ({ every: { ...now.every, count: to } }))}
        />
        {when === "month" ? (
          t("ui-unit-whole-months", { count })
        ) : (
          <Select
            label={t("ui-dates-unit")}
            value={every.unit}
            options={UNITS.map((unit) => ({ value: unit, label: t(`ui-unit-${unit}`, { count }) }))}
            onChange={(unit) => changeDates((now) => ({ every: { ...now.every, unit } }))}
          />
        )}
      </div>
    </div>
  );
}

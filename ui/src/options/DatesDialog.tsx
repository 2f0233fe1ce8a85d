import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { Holiday, Schedule, Unit } from "../bindings";
import { Button, Checkbox, DateInput, Field, IconButton, Select, Stepper } from "../components";
import { dateText, t } from "../i18n";
import { schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

const UNITS: Unit[] = ["weeks", "monthsOnWeekday", "months"];
const LONGEST_INTERVAL = 52;

export function DatesDialog(): JSX.Element {
  const { schedule } = schoolClass();
  const fresh: Schedule = {
    start: today(),
    every: { count: 1, unit: "monthsOnWeekday" },
    holidays: [],
  };
  return (
    <OptionDialog kind="dates">
      <Checkbox
        label={t("ui-dates-on")}
        hint={t("ui-dates-on-hint")}
        checked={schedule !== null}
        onChange={(on) => edit({ kind: "setSchedule", schedule: on ? fresh : null })}
      />
      {schedule && <Rhythm schedule={schedule} />}
      {schedule && <Holidays holidays={schedule.holidays} />}
    </OptionDialog>
  );
}

function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

function changeSchedule(change: (schedule: Schedule) => Partial<Schedule>): Promise<boolean> {
  return edit(() => {
    const { schedule } = schoolClass();
    return { kind: "setSchedule", schedule: schedule && { ...schedule, ...change(schedule) } };
  });
}

function Rhythm({ schedule: { start, every } }: { schedule: Schedule }): JSX.Element {
  return (
    <div class="rhythm">
      <Field label={t("ui-dates-start")} hint={dateText(start)}>
        <DateInput value={start} onChange={(date) => changeSchedule(() => ({ start: date }))} />
      </Field>
      <div class="field">
        <span class="field-label">{t("ui-dates-interval")}</span>
        <div class="row">
          <Stepper
            label={t("ui-dates-interval")}
            value={every.count}
            min={1}
            max={LONGEST_INTERVAL}
            onChange={(count) => changeSchedule((now) => ({ every: { ...now.every, count } }))}
          />
          <Select
            label={t("ui-dates-unit")}
            value={every.unit}
            options={UNITS.map((unit) => ({
              value: unit,
              label: t(`ui-unit-${unit}`, { count: every.count }),
            }))}
            onChange={(unit) => changeSchedule((now) => ({ every: { ...now.every, unit } }))}
          />
        </div>
      </div>
    </div>
  );
}

function isIn(holidays: Holiday[], { first, last }: Holiday): boolean {
  return holidays.some((holiday) => holiday.first === first && holiday.last === last);
}

function setHolidays(some: Holiday[], on: boolean): Promise<boolean> {
  return changeSchedule(({ holidays }) => ({
    holidays: [...holidays.filter((holiday) => !isIn(some, holiday)), ...(on ? some : [])],
  }));
}

function Holidays({ holidays }: { holidays: Holiday[] }): JSX.Element {
  const { holidaySuggestions } = schoolClass();
  const ticked = holidaySuggestions.filter((usual) =>
    usual.holidays.every((holiday) => isIn(holidays, holiday)),
  );
  const own = holidays.filter((holiday) => !ticked.some((usual) => isIn(usual.holidays, holiday)));
  const [first, setFirst] = useState("");
  const [last, setLast] = useState("");

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await setHolidays([{ first, last }], true))) return;
    setFirst("");
    setLast("");
  }

  return (
    <section class="stack tight option-section">
      <div>
        <h3>{t("ui-holidays")}</h3>
        <p class="hint">{t("ui-holidays-hint")}</p>
      </div>
      <div class="usual-holidays">
        {holidaySuggestions.map((usual) => (
          <Checkbox
            key={usual.label}
            label={usual.label}
            checked={ticked.includes(usual)}
            onChange={(on) => setHolidays(usual.holidays, on)}
          />
        ))}
      </div>
      {own.map((holiday) => {
        const name = [...new Set([holiday.first, holiday.last])].map(dateText).join(" – ");
        return (
          <div key={name} class="removable">
            {name}
            <IconButton
              icon="close"
              label={t("ui-remove", { name })}
              onClick={() => setHolidays([holiday], false)}
            />
          </div>
        );
      })}
      <form class="row bottom" onSubmit={add}>
        <Field label={t("ui-holiday-first")}>
          <DateInput
            value={first}
            onChange={(date) => {
              setFirst(date);
              if (last < date) setLast(date);
            }}
          />
        </Field>
        <Field label={t("ui-holiday-last")}>
          <DateInput value={last} onChange={setLast} />
        </Field>
        <Button type="submit" icon="plus" disabled={!first || !last}>
          {t("ui-holiday-add")}
        </Button>
      </form>
    </section>
  );
}

import type { JSX } from "preact";

import { edit } from "../actions";
import type { AskedFamily, Home } from "../bindings";
import { guestOptions, homeChanger, isAway, withAway } from "../class/home/home";
import { Icon, Select } from "../components";
import { monthNumber } from "../dates/calendar";
import { useTypedField } from "../drafts/field";
import { t } from "../i18n";
import { childOf, schoolClass } from "../state";

/** A row for each home, and a column for each month. */
export function AnswerGrid(): JSX.Element {
  const { months, families } = schoolClass().asking;
  return (
    <div class="answers" tabIndex={0} role="group" aria-label={t("ui-ask-grid")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("ui-ask-family")}</th>
            <th scope="col">{t("ui-ask-answered")}</th>
            {months.map((month) => (
              <th key={month.first} scope="col">
                {t("month", { number: monthNumber(month) })}
              </th>
            ))}
            <th scope="col">{t("ui-home-guests")}</th>
            <th scope="col">{t("ui-home-contact")}</th>
          </tr>
        </thead>
        <tbody>
          {families.flatMap((family) =>
            childOf(family.child)?.homes.map((home, index) => (
              <HomeRow key={`${family.child} ${index}`} family={family} home={home} index={index} />
            )),
          )}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  family: AskedFamily;
  home: Home;
  index: number;
}

function HomeRow({ family: { child, names, hasAnswered }, home, index }: RowProps): JSX.Element {
  const change = homeChanger(child, index > 0);
  const homeName = home.name || (index > 0 && t("home-number", { number: index + 1 }));
  const name = homeName ? t("ui-visit-home", { name: names, home: homeName }) : names;
  const contact = useTypedField({
    draft: `child/${child}/home/${index}/contact`,
    value: home.contact,
    onCommit: (text) => change(() => ({ contact: text })),
  });
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        {index === 0 && (
          <Mark
            icon="check"
            label={`${name}: ${t("ui-ask-answered")}`}
            isSet={hasAnswered}
            onChange={(answered) => edit({ kind: "setAnswered", child, answered })}
          />
        )}
      </td>
      {schoolClass().asking.months.map((month) => (
        <td key={month.first}>
          {home.hosts && (
            <Mark
              icon="close"
              label={t("ui-ask-away", {
                name,
                month: t("month-name", { number: monthNumber(month) }),
              })}
              isSet={isAway(home, month)}
              onChange={(on) => change(withAway(month, on))}
            />
          )}
        </td>
      ))}
      <td>
        <Select<number | null>
          label={`${name}: ${t("ui-home-guests")}`}
          value={home.hosts ? home.mostGuests : 0}
          options={[...guestOptions(home), { value: 0, label: t("ui-ask-never") }]}
          onChange={(most) =>
            change(() => (most === 0 ? { hosts: false } : { hosts: true, mostGuests: most }))
          }
        />
      </td>
      <td>
        <textarea
          rows={contact.text.split("\n").length}
          aria-label={`${name}: ${t("ui-home-contact")}`}
          aria-invalid={contact.isRefused}
          value={contact.text}
          onInput={(event) => contact.type(event.currentTarget.value)}
          onBlur={contact.onBlur}
        />
      </td>
    </tr>
  );
}

interface MarkProps {
  icon: "check" | "close";
  label: string;
  isSet: boolean;
  onChange: (isSet: boolean) => unknown;
}

function Mark({ icon, label, isSet, onChange }: MarkProps): JSX.Element {
  return (
    <button
      type="button"
      class={`answer-mark ${icon}`}
      aria-label={label}
      aria-pressed={isSet}
      onClick={() => onChange(!isSet)}
    >
      {isSet && <Icon name={icon} />}
    </button>
  );
}

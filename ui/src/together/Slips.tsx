import { render, type JSX } from "preact";

import type { AskedFamily } from "../bindings";
import { monthNumber } from "../dates/calendar";
import { list, t } from "../i18n";
import { printElement } from "../share/print";
import { schoolClass } from "../state";

const SLIPS_ON_PAGE = 4;

/** One for each family that has not answered, or for all once they have. */
export function printSlips(): Promise<void> {
  const { families } = schoolClass().asking;
  const silent = families.filter(({ hasAnswered }) => !hasAnswered);
  const asked = silent.length > 0 ? silent : families;
  const pages = Array.from({ length: Math.ceil(asked.length / SLIPS_ON_PAGE) }, (_, page) => (
    <div key={page} class="slips">
      {asked.slice(page * SLIPS_ON_PAGE, (page + 1) * SLIPS_ON_PAGE).map((family) => (
        <Slip key={family.child} {...family} />
      ))}
    </div>
  ));
  const holder = document.createElement("div");
  render(pages, holder);
  return printElement(holder);
}

function Slip({ names }: AskedFamily): JSX.Element {
  const { plans } = schoolClass();
  return (
    <section>
      <h2>
        {names} · {list(plans.filter(({ hasHosts }) => hasHosts).map(({ title }) => title))}
      </h2>
      <p>{t("ui-slip-lead")}</p>
      <p class="slip-line">{t("ui-slip-contact")}</p>
      <p>
        {t("ui-slip-months")}
        {schoolClass().asking.months.map((month) => (
          <span key={month.first} class="slip-month">
            {t("month", { number: monthNumber(month) })}
          </span>
        ))}
        <span class="slip-month">{t("ui-slip-never")}</span>
      </p>{" "}
      <p class="slip-line">{t("ui-slip-guests")}</p>
      <p class="slip-line">{t("ui-slip-back")}</p>
    </section>
  );
}

import "./rounds.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { EarlierView } from "../bindings";
import { Button } from "../components";
import { t } from "../i18n";
import { followed, nameOf, schoolClass } from "../state";
import { CategoryKey } from "./CategoryMark";
import { Journey } from "./Journey";
import { LookingBack } from "./LookingBack";
import { picked, putDown } from "./moving";
import { RoundCard } from "./RoundCard";

/** This month first, then what is to come, and last what is over, folded away. */
export function Rounds(): JSX.Element {
  const { rounds, earlier, yearStart, figures, agenda, inUse } = schoolClass();
  // Whatever changed the plan may have moved the child that was picked up.
  useEffect(() => () => void (picked.value = null), [rounds]);
  const child = figures.find(({ id }) => id === followed.value);
  if (child) return <Journey child={child} />;

  const thisYear = indices({ start: yearStart, end: rounds.length });
  const unfinished = thisYear.filter((index) => !rounds[index]?.over);
  const shown = unfinished.length > 0 ? unfinished : thisYear;
  const past = thisYear.filter((index) => !shown.includes(index));
  const top = agenda.due?.round ?? shown[0];
  return (
    <>
      {top !== undefined && <RoundCard key={top} index={top} />}
      <p class="hint rounds-hint row spread">
        <span>{t(inUse ? "ui-rounds-hint" : "ui-rounds-hint-draft")}</span>
        <CategoryKey />
      </p>
      <LookingBack />
      <Cards rounds={shown.filter((index) => index !== top)} />
      {past.length > 0 && <Folded title={t("ui-rounds-past")} rounds={past} />}
      {[...earlier].reverse().map((year) => (
        <Folded key={year.rounds.start} title={year.title} rounds={indices(year.rounds)} />
      ))}
      <PickedBar />
    </>
  );
}

function indices({ start, end }: EarlierView["rounds"]): number[] {
  return Array.from({ length: end - start }, (_, at) => start + at);
}

function Cards({ rounds }: { rounds: number[] }): JSX.Element {
  return (
    <>
      {rounds.map((index) => (
        <RoundCard key={index} index={index} />
      ))}
    </>
  );
}

function Folded({ title, rounds }: { title: string; rounds: number[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="earlier-year" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{open && <Cards rounds={rounds} />}</div>
    </details>
  );
}

function PickedBar(): JSX.Element {
  const held = picked.value;
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => void (event.key === "Escape" && putDown());
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <div class="picked-bar" role="status">
      {held && !held.dragged && (
        <div>
          {t(held.group === null ? "ui-picked-unplaced" : "ui-picked", {
            name: nameOf(held.child),
          })}
          <Button size="small" onClick={putDown}>
            {t("ui-cancel")}
          </Button>
        </div>
      )}
    </div>
  );
}

import "./rounds.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { EarlierView } from "../bindings";
import { Button } from "../components";
import { t } from "../i18n";
import { followed, nameOf, schoolClass } from "../state";
import { CategoryKey } from "./CategoryMark";
import { Journey } from "./Journey";
import { picked, putDown } from "./moving";
import { RoundCard } from "./RoundCard";

export function Rounds(): JSX.Element {
  const { rounds, earlier, yearStart, figures } = schoolClass();
  // Whatever changed the plan may have moved the child that was picked up.
  useEffect(() => () => void (picked.value = null), [rounds]);
  useEffect(scrollToNow, []);
  const child = figures.find(({ id }) => id === followed.value);
  if (child) return <Journey child={child} />;
  return (
    <>
      <p class="hint rounds-hint row spread">
        <span>
          {t("ui-rounds-hint")} <span class="for-mouse">{t("ui-rounds-drag-hint")}</span>
        </span>
        <CategoryKey />
      </p>
      {earlier.map((year) => (
        <Folded key={year.rounds.start} {...year} />
      ))}
      <Cards start={yearStart} end={rounds.length} />
      <PickedBar />
    </>
  );
}

function scrollToNow(): void {
  const { now, yearStart, inUse } = schoolClass();
  // On a phone the verdict stands above even the first round.
  const block = now > yearStart ? "start" : "nearest";
  if (inUse) document.querySelector(`[data-round="${now}"]`)?.scrollIntoView({ block });
}

function Cards({ start, end }: EarlierView["rounds"]): JSX.Element {
  return (
    <>
      {Array.from({ length: end - start }, (_, at) => (
        <RoundCard key={start + at} index={start + at} />
      ))}
    </>
  );
}

function Folded({ title, rounds }: EarlierView): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="earlier-year" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{open && <Cards {...rounds} />}</div>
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

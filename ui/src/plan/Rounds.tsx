import "./rounds.css";

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { PlanView } from "../bindings";
import { Button } from "../components";
import { t } from "../i18n";
import { followed, nameOf } from "../state";
import { Journey } from "./Journey";
import { picked, putDown } from "./moving";
import { RoundCard } from "./RoundCard";

export function Rounds({ plan }: { plan: PlanView }): JSX.Element {
  // Whatever changed the plan may have moved the child that was picked up.
  useEffect(() => () => void (picked.value = null), [plan]);
  const child = plan.children.find(({ id }) => id === followed.value);
  if (child) return <Journey plan={plan} child={child} />;
  return (
    <>
      <p class="hint rounds-hint">{t("ui-rounds-hint")}</p>
      {plan.rounds.map((round, index) => (
        <RoundCard key={index} round={round} index={index} />
      ))}
      <PickedBar />
    </>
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

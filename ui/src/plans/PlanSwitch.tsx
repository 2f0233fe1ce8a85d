import "./plans.css";

import type { JSX } from "preact";

import { openPlan } from "../actions";
import { Chip } from "../components/Chip";
import { t } from "../i18n";
import { schoolClass } from "../state";

/** Which of several plans the screens are about. */
export function PlanSwitch(): JSX.Element | null {
  const { plan, plans } = schoolClass();
  if (plans.length < 2) return null;
  return (
    <nav class="plan-switch" aria-label={t("ui-plans")}>
      {plans.map(({ id, title }) => (
        <Chip key={id} pressed={id === plan} onChange={() => openPlan(id)}>
          {title}
        </Chip>
      ))}
    </nav>
  );
}

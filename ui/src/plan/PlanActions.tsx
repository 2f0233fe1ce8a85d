import type { JSX } from "preact";

import { makePlan } from "../actions";
import { Button, toggleMenu, type MenuItem } from "../components";
import { t } from "../i18n";
import { optionItems } from "../options/optionItems";
import { planItems } from "../plans/items";
import { goTo, schoolClass } from "../state";
import { askItems } from "../together/items";
import { ask } from "./questions";

/** Once families rely on the plan, small changes come first and new groups go into the menu. */
export function PlanActions(): JSX.Element {
  const { inUse, canRegroup, nextYear } = schoolClass();
  const items: MenuItem[] = [
    { icon: "children", label: t("ui-adjust-class"), run: () => goTo("class") },
  ];
  if (inUse && canRegroup)
    items.push({
      icon: "again",
      label: t("ui-regroup"),
      hint: t("ui-regroup-hint"),
      run: () => makePlan({ another: true }),
    });
  if (nextYear)
    items.push({ icon: "arrow", label: t("ui-next-year"), run: () => ask({ about: "nextYear" }) });
  const isDraft = !inUse && canRegroup;
  return (
    <div class="plan-actions">
      <Button variant="primary" icon="share" onClick={() => goTo("share")}>
        {t("ui-print-or-share")}
      </Button>
      {isDraft && (
        <Button icon="again" onClick={() => makePlan({ another: true })}>
          {t("ui-another")}
        </Button>
      )}
      {inUse && !nextYear?.due && (
        <Button icon="children" onClick={() => ask({ about: "children", asked: [] })}>
          {t("ui-children-title")}
        </Button>
      )}
      <Button
        icon="sliders"
        aria-haspopup="menu"
        onClick={(event) =>
          toggleMenu(event.currentTarget, items, [...askItems(), ...optionItems()], planItems())
        }
      >
        {t("ui-adjust")}
      </Button>
    </div>
  );
}

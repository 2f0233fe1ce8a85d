import { edit } from "../actions";
import type { MenuItem } from "../components";
import { t } from "../i18n";
import { announce, openDialog, schoolClass } from "../state";

/** For adding a plan, and for deleting the open one of several. */
export function planItems(): MenuItem[] {
  const { plan, plans, children, isWorkingCopy } = schoolClass();
  if (isWorkingCopy || children.length === 0) return [];
  const items: MenuItem[] = [
    {
      icon: "plus",
      label: t("ui-newPlan"),
      hint: t("ui-newPlan-hint"),
      run: () => openDialog({ kind: "newPlan" }),
    },
  ];
  const title = plans.find(({ id }) => id === plan)?.title ?? "";
  async function remove(): Promise<void> {
    if (await edit({ kind: "removePlan", plan })) announce(t("ui-plan-removed", { title }));
  }
  if (plans.length > 1)
    items.push({ icon: "trash", label: t("ui-plan-remove", { title }), run: remove });
  return items;
}

// The ways to share the work, as menus and lists offer them.

import { signal } from "@preact/signals";

import type { MenuItem } from "../components";
import { t } from "../i18n";
import { hasHosting, hasPlan, openDialog, opened, present, schoolClass } from "../state";

export const isHandoverDismissed = signal(false);
opened.subscribe(() => (isHandoverDismissed.value = false));

export function askItems(): MenuItem[] {
  if (!hasHosting.value || present.value.length === 0) return [];
  return [
    {
      icon: "message",
      label: t("ui-ask"),
      hint: t("ui-ask-hint"),
      run: () => openDialog({ kind: "ask" }),
    },
  ];
}

export function workingCopyItem(): MenuItem {
  const way = copyWay();
  return {
    icon: "swap",
    label: t(`ui-${way}`),
    hint: t(`ui-${way}-hint`),
    run: () => openDialog({ kind: "workingCopy" }),
  };
}

/** The teacher issues a working copy, and the parent returns it. */
export function copyWay(): "issue" | "return" {
  return schoolClass().isWorkingCopy ? "return" : "issue";
}

export function togetherItems(): MenuItem[] {
  const items = askItems();
  if (hasPlan.value) items.push(workingCopyItem());
  if (present.value.length > 0)
    items.push({
      icon: "arrow",
      label: t("ui-handover"),
      run: () => openDialog({ kind: "handover" }),
    });
  return items;
}

import type { ImportChoices, ImportColumn, Corrections, ListRequest, ListView } from "../bindings";
import { t } from "../i18n";

/** What each part of the dialog is given. */
export interface PartProps {
  view: ListView;
  /** The name that the list's drafts lie under. */
  draft: string;
  /** Ahead of the view, so that quick clicks build on each other. */
  request: ListRequest;
  /** Reads the list again with this changed. */
  adjust: (change: Partial<ListRequest>) => Promise<void>;
  correct: (change: Partial<Corrections>) => Promise<void>;
  choose: (change: Partial<ImportChoices>) => Promise<void>;
}

/** More rows than any class has; a whole school is not drawn. */
export const MOST_SHOWN = 320;

export function columnName(column: ImportColumn): string {
  const name = column.heading ?? t("ui-import-column", { number: column.number });
  return column.sheet === null ? name : `${column.sheet}: ${name}`;
}

export function categoryName(category: string): string {
  return category === "girl" || category === "boy" ? t(`ui-category-${category}`) : category;
}

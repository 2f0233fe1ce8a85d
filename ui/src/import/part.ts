import type { ImportChoices, ImportColumn, ImportPreview } from "../bindings";
import { t } from "../i18n";

/** What each part of the dialog is given. */
export interface PartProps {
  preview: ImportPreview;
  choices: ImportChoices;
  /** Reads the list again with these choices changed. */
  adjust: (change: Partial<ImportChoices>) => void;
}

/** More rows than any class has; a whole school is not drawn. */
export const MOST_SHOWN = 320;

export function columnName(column: ImportColumn): string {
  const name = column.heading ?? t("ui-import-column", { number: column.number });
  return column.sheet === null ? name : `${column.sheet}: ${name}`;
}

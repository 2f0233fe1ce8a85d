import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ImportColumn, ImportRole } from "../bindings";
import { Select } from "../components";
import { t } from "../i18n";
import { columnName, type PartProps } from "./part";

const ROLES: ImportRole[] = [
  "name",
  "firstName",
  "prefix",
  "surname",
  "category",
  "class",
  "status",
  "ignored",
];

/** Which column gave what. The unused ones are folded away unless the names must be among them. */
export function Columns({ view: { review }, request, choose }: PartProps): JSX.Element | null {
  const { choices } = request.corrections;
  const [lacksNames] = useState(
    review.questions.some((question) => question.kind === "nameColumn"),
  );
  // A column stays where it first stood, so that it does not jump away while being corrected.
  const [folded] = useState(new Map<number, boolean>());
  for (const { id, role } of review.columns) {
    if (!folded.has(id)) folded.set(id, role === "ignored" && !lacksNames);
  }

  function setRole(column: ImportColumn, role: ImportRole): void {
    const changesClasses = role === "class" || column.role === "class";
    const classes = changesClasses && column.sheet === null ? [] : choices.classes;
    void choose({ roles: { ...choices.roles, [column.id]: role }, classes });
  }

  const table = (columns: ImportColumn[]): JSX.Element => (
    <ul class="import-rows">
      {columns.map((column) => (
        <li key={column.id}>
          <span>
            {columnName(column)}
            <span class="hint import-samples">{column.samples.join(" · ")}</span>
          </span>
          <Select
            label={t("ui-import-role-of", { column: columnName(column) })}
            value={choices.roles[column.id] ?? column.role}
            options={ROLES.map((role) => ({
              value: role,
              label: t("ui-import-role", {
                role: role === "ignored" ? (column.otherUse ?? role) : role,
              }),
            }))}
            onChange={(role) => setRole(column, role)}
          />
        </li>
      ))}
    </ul>
  );

  // A plain list of names has nothing to choose.
  if (review.columns.length < (lacksNames ? 1 : 2)) return null;
  const others = review.columns.filter(({ id }) => folded.get(id));
  return (
    <div class="import-box import-columns stack tight">
      <h3>{t("ui-import-columns")}</h3>
      {table(review.columns.filter(({ id }) => !folded.get(id)))}
      {others.length > 0 && (
        <details>
          <summary>{t("ui-import-other-columns", { count: others.length })}</summary>
          {table(others)}
        </details>
      )}
    </div>
  );
}

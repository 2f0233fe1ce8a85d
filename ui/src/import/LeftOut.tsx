import type { JSX } from "preact";

import { Button } from "../components";
import { t } from "../i18n";
import { MOST_SHOWN, type PartProps } from "./part";

/** So few rows are shown without being asked for. */
const FEW = 6;

/** The rows that gave no child, and why. */
export function LeftOut({ preview, choices, adjust }: PartProps): JSX.Element | null {
  const rows = preview.leftOut.filter((row) => row.reason !== "unticked");
  if (rows.length === 0) return null;
  return (
    <details class="import-box import-left-out" open={rows.length <= FEW || preview.children.length === 0}>
      <summary>{t("ui-import-left-out", { count: rows.length })}</summary>
      <ul class="import-rows">
        {rows.slice(0, MOST_SHOWN).map(({ id, row, name, reason }) => (
          <li key={id}>
            <span>
              {name}
              <span class="hint">{t("ui-import-reason", { row: String(row), reason })}</span>
            </span>
            {name !== null && (
              <Button
                variant="quiet"
                size="small"
                aria-label={t("ui-import-restore-name", { name })}
                onClick={() => adjust({ rows: { ...choices.rows, [id]: true } })}
              >
                {t("ui-import-restore")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {rows.length > MOST_SHOWN && <p class="muted">{t("ui-import-more", { count: rows.length - MOST_SHOWN })}</p>}
    </details>
  );
}

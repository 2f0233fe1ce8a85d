import type { JSX } from "preact";

import { edit } from "../actions";
import type { ChildView } from "../bindings";
import { Button } from "../components";
import { t } from "../i18n";
import { announce, schoolClass } from "../state";

/** The children who have left, and whose names the class still has. */
export function Leavers(): JSX.Element | null {
  const leavers = schoolClass().children.filter(({ left, isForgotten }) => left && !isForgotten);
  if (leavers.length === 0) return null;
  return (
    <div class="leavers">
      <h2>{t("ui-roster-left")}</h2>
      {leavers.map((child) => (
        <div key={child.id} class="row spread">
          <span class="muted">{child.name}</span>
          <div>
            <Button
              variant="quiet"
              size="small"
              icon="undo"
              onClick={() => edit({ kind: "restoreChild", child: child.id })}
            >
              {t("ui-roster-restore")}
            </Button>
            <Button variant="quiet" size="small" icon="trash" onClick={() => forget(child)}>
              {t("ui-roster-forget")}
            </Button>
          </div>
        </div>
      ))}
      <p class="hint">{t("ui-roster-forget-hint")}</p>
    </div>
  );
}

async function forget({ id }: ChildView): Promise<void> {
  if (await edit({ kind: "forgetChild", child: id })) announce(t("ui-roster-forgotten"));
}

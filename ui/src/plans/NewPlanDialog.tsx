import type { JSX } from "preact";

import { edit } from "../actions";
import type { Change } from "../bindings";
import { showGroupsPanel } from "../class/focus";
import { Dialog } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { closeDialog, schoolClass } from "../state";

export function NewPlanDialog(): JSX.Element {
  return (
    <Dialog title={t("ui-newPlan")} size="small" onClose={closeDialog}>
      <div class="stack tight">
        <div class="list-buttons">
          {schoolClass().newPlans.map(({ label, result, change }) => (
            <ListButton
              key={label}
              icon="plus"
              label={label}
              hint={result}
              run={() => add(change)}
            />
          ))}
        </div>
        <p class="hint">{t("ui-newPlan-lead")}</p>
      </div>
    </Dialog>
  );
}

async function add(change: Change): Promise<void> {
  if (!(await edit(change))) return;
  closeDialog();
  // The children are known, so the choices for the groups are what is left.
  requestAnimationFrame(showGroupsPanel);
}

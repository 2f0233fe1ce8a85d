import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { openRecent } from "../actions";
import * as backend from "../backend";
import type { SchoolRow } from "../bindings";
import { Button, Dialog } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { request, WHOLE_CLASS } from "../share/choices";
import { printPages } from "../share/print";
import { saveForOthers } from "../share/saving";
import { app, attempt, closeDialog, perform } from "../state";

/** Every class on this device, with where its plans stand. */
export function SchoolDialog(): JSX.Element {
  const view = app();
  const [rows, setRows] = useState<SchoolRow[]>([]);
  useEffect(() => void attempt(backend.school).then((found) => setRows(found ?? [])), [view]);
  return (
    <Dialog
      title={t("ui-school")}
      onClose={closeDialog}
      footer={
        <>
          <Button icon="save" onClick={() => saveForOthers(backend.saveSchool)}>
            {t("ui-school-save")}
          </Button>
          <Button
            variant="primary"
            icon="print"
            disabled={!rows.some(({ isReady }) => isReady)}
            onClick={printAll}
          >
            {t("ui-school-print")}
          </Button>
        </>
      }
    >
      <div class="stack tight">
        <div class="list-buttons">
          {rows.map(({ key, title, children, states }) => (
            <ListButton
              key={key}
              icon="children"
              label={title}
              hint={[t("ui-roster-count", { count: children }), ...states].join(" · ")}
              run={() => (key === view.classKey ? closeDialog() : openRecent(key))}
            />
          ))}
        </div>
        <p class="hint">{t("ui-school-hint")}</p>
      </div>
    </Dialog>
  );
}

async function printAll(): Promise<void> {
  const pages = await attempt(() => backend.printSchool({ ...request.value, ...WHOLE_CLASS }));
  if (pages && (await perform(backend.view))) await printPages(pages);
}

import type { JSX } from "preact";

import { openClass } from "../actions";
import * as backend from "../backend";
import { Button, Dialog, Notice } from "../components";
import { t } from "../i18n";
import { saveForOthers } from "../share/saving";
import { closeDialog, schoolClass } from "../state";
import { copyWay } from "./items";

/** Saves the file for the other side, or opens the one that has come from there. */
export function WorkingCopyDialog(): JSX.Element {
  const way = copyWay();
  const { unready } = schoolClass();
  return (
    <Dialog
      title={t(`ui-${way}`)}
      onClose={closeDialog}
      footer={
        <>
          <Button icon="folder" onClick={openClass}>
            {t(`ui-${way}-open`)}
          </Button>
          <Button
            variant="primary"
            icon="save"
            onClick={async () => (await saveForOthers(backend.saveWorkingCopy)) && closeDialog()}
          >
            {t(`ui-${way}-save`)}
          </Button>
        </>
      }
    >
      <div class="stack">
        {unready && <Notice tone="warning">{unready}</Notice>}
        <p>{t(`ui-${way}-lead`)}</p>
        <p>{t(`ui-${way}-then`)}</p>
      </div>
    </Dialog>
  );
}

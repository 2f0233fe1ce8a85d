import type { JSX } from "preact";

import { deleteClass } from "../actions";
import { Button, Dialog } from "../components";
import { t } from "../i18n";
import { app, closeDialog, schoolClass } from "../state";

export function DeleteDialog(): JSX.Element {
  const { title } = schoolClass();
  const { name } = app().file;
  return (
    <Dialog
      title={title ? t("ui-delete-named", { title }) : t("ui-delete-unnamed")}
      size="small"
      onClose={closeDialog}
      footer={
        <>
          <Button data-autofocus onClick={closeDialog}>
            {t("ui-delete-keep")}
          </Button>
          <Button variant="danger" icon="trash" onClick={deleteClass}>
            {t("ui-delete-confirm")}
          </Button>
        </>
      }
    >
      <div class="stack tight">
        <p>{t("ui-delete-text")}</p>
        {name && <p>{t("ui-delete-file", { name })}</p>}
      </div>
    </Dialog>
  );
}

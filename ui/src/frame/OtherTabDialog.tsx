import type { JSX } from "preact";

import { save } from "../actions";
import { takeBack } from "../backend";
import { Button, Dialog } from "../components";
import { t } from "../i18n";
import { app, attempt, failure } from "../state";

export function OtherTabDialog(): JSX.Element {
  const goOn = (): unknown => attempt(takeBack);
  return (
    <Dialog
      title={t("ui-other-tab-title")}
      size="small"
      onClose={goOn}
      footer={
        <>
          {failure.value && <Button onClick={save}>{t("ui-save-first")}</Button>}
          <Button data-autofocus variant="primary" onClick={goOn}>
            {t("ui-other-tab-continue")}
          </Button>
        </>
      }
    >
      <div class="stack tight">
        <p>{t("ui-other-tab-text")}</p>
        {!app().kept && <p>{t("ui-other-tab-both")}</p>}
      </div>
    </Dialog>
  );
}

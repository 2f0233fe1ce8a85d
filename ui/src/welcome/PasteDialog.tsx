import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { importText } from "../actions";
import { Button, Dialog, Field } from "../components";
import { t } from "../i18n";
import { closeDialog } from "../state";

export function PasteDialog(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <Dialog
      title={t("ui-start-paste")}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t("ui-cancel")}</Button>
          <Button variant="primary" disabled={text.trim() === ""} onClick={() => importText(text)}>
            {t("ui-continue")}
          </Button>
        </>
      }
    >
      <Field label={t("ui-paste-label")} hint={t("ui-paste-hint")}>
        <textarea
          data-autofocus
          rows={10}
          spellcheck={false}
          placeholder={t("ui-paste-example")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
    </Dialog>
  );
}

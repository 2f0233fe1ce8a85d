import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import { Button, Dialog, Field, Select } from "../components";
import { handoutLanguages, t } from "../i18n";
import { editAndClose } from "../plan/FormDialog";
import { app, attempt, closeDialog, schoolClass } from "../state";
import { Waiting } from "../together/Notices";
import { CopyOrSend } from "./CopyOrSend";

/** What the families must be told of the changes, in any of the hand-outs' languages. */
export function NewsDialog(): JSX.Element {
  const { summary = "", message: inOwnLanguage = "" } = schoolClass().news ?? {};
  const [locale, setLocale] = useState(app().locale);
  const [message, setMessage] = useState(inOwnLanguage);
  useEffect(() => {
    let isWanted = true;
    void attempt(() => backend.newsMessage(locale)).then((worded) => {
      if (isWanted && worded) setMessage(worded);
    });
    return () => {
      isWanted = false;
    };
  }, [locale, inOwnLanguage]);
  return (
    <Dialog
      title={t("ui-news-title")}
      onClose={closeDialog}
      footer={
        <>
          <Button icon="check" onClick={() => editAndClose({ kind: "markTold" })}>
            {t("ui-news-told")}
          </Button>
          <CopyOrSend label={t("ui-news-copy")} text={() => message} takesFocus />
        </>
      }
    >
      <div class="stack">
        <Waiting />
        <p>{summary}</p>
        <p class="news-message" dir="auto">
          {message}
        </p>
        <Field label={t("ui-share-language")}>
          <Select value={locale} options={handoutLanguages} onChange={setLocale} />
        </Field>
        <p class="hint">{t("ui-news-hint")}</p>
      </div>
    </Dialog>
  );
}

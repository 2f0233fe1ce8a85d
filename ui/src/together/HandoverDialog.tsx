import type { JSX } from "preact";
import { useState } from "preact/hooks";

import * as backend from "../backend";
import type { Belongings } from "../bindings";
import { Button, Checkbox, Dialog } from "../components";
import { t } from "../i18n";
import { CopyOrSend } from "../share";
import { saveForOthers } from "../share/saving";
import { closeDialog, schoolClass } from "../state";

/** What was told in confidence stays behind unless the user says otherwise. */
const USUAL: Belongings = { contacts: true, notes: false, rules: false };
const KINDS = ["contacts", "notes", "rules"] as const;

export function HandoverDialog(): JSX.Element {
  const [goes, setGoes] = useState(USUAL);
  const kinds = KINDS.filter((kind) => schoolClass().belongings[kind]);
  return (
    <Dialog
      title={t("ui-handover")}
      onClose={closeDialog}
      footer={
        <>
          <CopyOrSend label={t("ui-news-copy")} variant="plain" text={message} />
          <Button
            variant="primary"
            icon="save"
            onClick={() => saveForOthers(() => backend.saveHandover(goes))}
          >
            {t("ui-handover-save")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>{t("ui-handover-lead")}</p>
        {kinds.length > 0 && (
          <fieldset>
            <legend class="field-label">{t("ui-handover-along")}</legend>
            {kinds.map((kind) => (
              <Checkbox
                key={kind}
                label={t(`ui-handover-${kind}`)}
                hint={kind === "rules" ? t("ui-handover-rules-hint") : undefined}
                checked={goes[kind]}
                onChange={(checked) => setGoes({ ...goes, [kind]: checked })}
              />
            ))}
          </fieldset>
        )}
        <p class="news-message">{message()}</p>
      </div>
    </Dialog>
  );
}

function message(): string {
  const address = location.origin + location.pathname;
  return t("ui-handover-message", {
    start: backend.isSite ? t("ui-handover-start-site", { address }) : t("ui-handover-start-app"),
    open: t("ui-open").replace(/\s*…$/, ""),
    last: schoolClass().isWorkingCopy
      ? t("ui-handover-then-copy")
      : t("ui-handover-then", { next: t("ui-next-year") }),
  });
}

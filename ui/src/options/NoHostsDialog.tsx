import type { JSX } from "preact";

import { edit } from "../actions";
import { Button, Dialog, Field, Notice, TextInput } from "../components";
import { t } from "../i18n";
import { closeDialog, hasPlan, openDialog, schoolClass } from "../state";
import { sendForm } from "./OptionDialog";

async function dropHosts(): Promise<void> {
  if (!(await sendForm())) return;
  closeDialog();
  await edit({ kind: "setHosting", hosting: "none" });
}

/** For table groups and the like. The question on the class screen leads back to hosts. */
export function NoHostsDialog(): JSX.Element {
  const { settings, heading } = schoolClass();
  const hasHosts = settings.hosting !== "none";
  return (
    <Dialog
      title={t("ui-noHosts")}
      onClose={closeDialog}
      footer={
        <Button variant="primary" onClick={dropHosts}>
          {t(hasHosts ? "ui-noHosts-use" : "ui-done")}
        </Button>
      }
    >
      <div class="stack">
        <p>{t("ui-noHosts-lead")}</p>
        {hasHosts && hasPlan.value && (
          <Notice
            actions={
              <Button size="small" icon="copy" onClick={() => openDialog({ kind: "copyClass" })}>
                {t("ui-copyClass")}
              </Button>
            }
          >
            {t("ui-hosting-copy-first")}
          </Notice>
        )}
        <Field label={t("ui-heading")} hint={t("ui-heading-hint")}>
          <TextInput
            placeholder={t("ui-heading-example")}
            draft="heading"
            value={heading}
            onCommit={(text) => edit({ kind: "setHeading", heading: text })}
          />
        </Field>
      </div>
    </Dialog>
  );
}

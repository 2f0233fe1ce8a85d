import type { JSX } from "preact";

import { edit } from "../actions";
import { Button, Field, Notice, TextInput } from "../components";
import { t } from "../i18n";
import { hasPlan, openDialog, schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

/** For table groups and the like. The question on the class screen leads back to hosts. */
export function NoHostsDialog(): JSX.Element {
  const { settings, heading } = schoolClass();
  const hasHosts = settings.hosting !== "none";
  return (
    <OptionDialog kind="noHosts">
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
      {hasHosts ? (
        <Button icon="grid" onClick={() => edit({ kind: "setHosting", hosting: "none" })}>
          {t("ui-noHosts-use")}
        </Button>
      ) : (
        <Notice tone="good">{t("ui-noHosts-chosen")}</Notice>
      )}
      {(!hasHosts || heading) && (
        <Field label={t("ui-heading")} hint={t("ui-heading-hint")}>
          <TextInput
            placeholder={t("ui-heading-example")}
            draft="heading"
            value={heading}
            onCommit={(text) => edit({ kind: "setHeading", heading: text })}
          />
        </Field>
      )}
    </OptionDialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { changePreferences, editsAnswered } from "../actions";
import * as backend from "../backend";
import type { Format, PreviewContent } from "../bindings";
import { Button, Field, TextInput } from "../components";
import { t } from "../i18n";
import { app, notice, perform } from "../state";
import { handout, isEverySheet, isPrinted, request } from "./choices";
import { CopyOrSend } from "./CopyOrSend";
import { printPlan } from "./print";
import { saveForOthers } from "./saving";

interface ActionsProps {
  disabled: boolean;
  /** What the hand-out holds, unless that is being worked out again. */
  content?: PreviewContent;
}

/** The buttons for the chosen hand-out. */
export function Actions({ disabled, content }: ActionsProps): JSX.Element {
  const { format } = handout.value;
  const saveButton = (saved: Format, variant: "primary" | "plain"): JSX.Element => (
    <Button variant={variant} icon="save" disabled={disabled} onClick={() => save(saved)}>
      {t(`ui-share-save-${saved}`)}
    </Button>
  );
  const printButton = (variant: "primary" | "plain"): JSX.Element => (
    <Button variant={variant} icon="print" disabled={disabled} onClick={printPlan}>
      {t("ui-share-print")}
    </Button>
  );

  if (format === "text" || format === "link") {
    return (
      <div class="row share-actions">
        <CopyOrSend
          label={t(`ui-share-copy-${format}`)}
          disabled={disabled}
          text={() => latestText(content)}
          onPassed={() => perform(() => backend.markHandedOut(request.value))}
        />
      </div>
    );
  }
  if (isEverySheet.value) {
    // Together the sheets hold every contact line, so one file of them all is only for printing.
    return (
      <div class="row share-actions">
        {printButton("primary")}
        <span class="share-archive">{saveButton("family-archive", "plain")}</span>
        <Button variant="quiet" disabled={disabled} onClick={() => save("family-pdf")}>
          {t("ui-share-save-for-printing")}
        </Button>
      </div>
    );
  }
  return (
    <div class="row share-actions">
      {saveButton(format, "primary")}
      {format === "xlsx" && saveButton("csv", "plain")}
      {isPrinted.value && printButton("plain")}
    </div>
  );
}

/** How to get links that open in any browser. */
export function LinkAddress(): JSX.Element {
  const address = app().preferences.linkAddress;
  const [startsOpen] = useState(address !== null && handout.value.format === "link");
  return (
    <details class="share-address" open={startsOpen || undefined}>
      <summary>{t("ui-share-address-summary")}</summary>
      <div class="stack tight">
        <p>{t("ui-share-address-how")}</p>
        <div class="row bottom">
          <Button icon="globe" onClick={() => save("viewer")}>
            {t("ui-share-save-viewer")}
          </Button>
          <Field label={t("ui-share-address")}>
            <TextInput
              draft="link-address"
              value={address ?? ""}
              placeholder="https://example.org/legegrupper.html"
              onCommit={(typed) => changePreferences({ linkAddress: typed.trim() || null })}
            />
          </Field>
        </div>
      </div>
    </details>
  );
}

async function save(format: Format): Promise<void> {
  const saved = await saveForOthers(() => backend.saveExport(format, request.value));
  if (!saved) return;
  if (format !== "viewer") await perform(() => backend.markHandedOut(request.value));

  // The other formats have shown their warnings beside their preview.
  if (format === "csv" && saved.warnings.length > 0) notice.value = saved.warnings.join(" ");
}

/** A click can come straight from the message box, whose last words are then still on their way. */
async function latestText(shown: PreviewContent | undefined): Promise<string> {
  const before = request.value;
  await editsAnswered();
  const content =
    (before === request.value && shown) ||
    (await backend.previewExport(handout.value.format, request.value)).content;
  return content.kind === "text" ? content.text : "";
}

import type { JSX } from "preact";

import { changePreferences } from "../actions";
import * as backend from "../backend";
import type { Format, PreviewContent } from "../bindings";
import { Button, Field, TextInput } from "../components";
import { t } from "../i18n";
import { announce, app, attempt, notice } from "../state";
import { handout, options } from "./choices";
import { printPlan } from "./print";

/** The buttons for the chosen hand-out. They are off while there is no `content` to act on. */
export function Actions({ content }: { content?: PreviewContent }): JSX.Element {
  const { format } = handout.value;
  const disabled = !content;
  const copies = format === "text" || format === "link";
  return (
    <div class="row share-actions">
      {copies && (
        <Button variant="primary" icon="copy" disabled={disabled} onClick={() => content?.kind === "text" && copy(content.text)}>
          {t(`ui-share-copy-${format}`)}
        </Button>
      )}
      <Button variant={copies ? "plain" : "primary"} icon="save" disabled={disabled} onClick={() => save(format)}>
        {t(`ui-share-save-${format}`)}
      </Button>
      {format === "xlsx" && (
        <Button icon="save" disabled={disabled} onClick={() => save("csv")}>
          {t("ui-share-save-csv")}
        </Button>
      )}
      {(format === "pdf" || format === "family-pdf") && (
        <Button icon="print" disabled={disabled} onClick={printPlan}>
          {t("ui-share-print")}
        </Button>
      )}
    </div>
  );
}

/** How to get links that open in any browser. */
export function LinkAddress(): JSX.Element {
  const address = app().preferences.linkAddress;
  const isSet = address !== null;
  return (
    <details class="share-address" open={isSet || undefined}>
      <summary>{t("ui-share-address-summary")}</summary>
      <div class="stack tight">
        <p>{t("ui-share-address-how")}</p>
        <div class="row bottom">
          <Button icon="globe" onClick={() => save("viewer")}>
            {t("ui-share-save-viewer")}
          </Button>
          <Field label={t("ui-share-address")}>
            <TextInput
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
  const saved = await attempt(() => backend.saveExport(format, options.value));
  if (!saved) return;
  announce(t("ui-share-saved", { name: saved.name }));
  // The other formats have shown their warnings beside their preview.
  if (format === "csv" && saved.warnings.length > 0) notice.value = saved.warnings.join(" ");
}

function copy(text: string): Promise<unknown> {
  return attempt(async () => {
    await navigator.clipboard.writeText(text);
    announce(t("ui-share-copied"));
  });
}

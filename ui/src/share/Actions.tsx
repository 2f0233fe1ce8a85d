import type { JSX } from "preact";

import { changePreferences, editsAnswered } from "../actions";
import * as backend from "../backend";
import type { Format, PreviewContent } from "../bindings";
import { Button, Field, TextInput } from "../components";
import { t } from "../i18n";
import { handoutDelivery } from "../shell/status";
import { announce, app, attempt, notice, perform } from "../state";
import { child, handout, request } from "./choices";
import { printPlan } from "./print";

interface ActionsProps {
  disabled: boolean;
  /** What the hand-out holds, unless that is being worked out again. */
  content?: PreviewContent;
}

/** The buttons for the chosen hand-out. */
export function Actions({ disabled, content }: ActionsProps): JSX.Element {
  const { format } = handout.value;
  // Together the sheets hold every contact line, so each family gets a file of its own.
  const isEverySheet = format === "family-pdf" && child.value === null;
  const saved = isEverySheet ? "family-archive" : format;
  const copies = format === "text" || format === "link";
  return (
    <div class="row share-actions">
      {copies && (
        <Button
          variant="primary"
          icon="copy"
          disabled={disabled}
          onClick={() => pass(content, copy)}
        >
          {t(`ui-share-copy-${format}`)}
        </Button>
      )}
      {copies && backend.isSite && "share" in navigator && (
        <Button icon="share" disabled={disabled} onClick={() => pass(content, send)}>
          {t("ui-share-send")}
        </Button>
      )}
      <Button
        variant={copies ? "plain" : "primary"}
        icon="save"
        disabled={disabled}
        onClick={() => save(saved)}
      >
        {t(`ui-share-save-${saved}`)}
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
      {isEverySheet && (
        <Button variant="quiet" disabled={disabled} onClick={() => save("family-pdf")}>
          {t("ui-share-save-for-printing")}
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
  await editsAnswered();
  const saved = await attempt(() => backend.saveExport(format, request.value));
  if (!saved) return;
  if (format !== "viewer") await perform(backend.markHandedOut);
  announce(t(`ui-share-${handoutDelivery.value}`, { name: saved.name }));
  // The other formats have shown their warnings beside their preview.
  if (format === "csv" && saved.warnings.length > 0) notice.value = saved.warnings.join(" ");
}

/** Gives the text to `take`, which tells whether it went anywhere. */
async function pass(
  shown: PreviewContent | undefined,
  take: (text: Promise<string>) => Promise<boolean>,
): Promise<void> {
  if (await attempt(() => take(latestText(shown)))) await perform(backend.markHandedOut);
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

async function copy(text: Promise<string>): Promise<boolean> {
  // WebKit opens the clipboard only during the click, but takes the promise of a text.
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  try {
    if ("ClipboardItem" in window)
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
  } catch {
    // If it is the text that has failed, that is the cause to tell.
    await text;
    throw t("ui-share-not-copied");
  }
  announce(t("ui-share-copied"));
  return true;
}

/** Through the system's share sheet, which the user may dismiss. If it refuses, the text is copied. */
async function send(text: Promise<string>): Promise<boolean> {
  try {
    await navigator.share({ text: await text });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    return copy(text);
  }
}

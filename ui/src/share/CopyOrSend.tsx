import type { JSX } from "preact";

import * as backend from "../backend";
import { Button } from "../components";
import { t } from "../i18n";
import { announce, attempt } from "../state";

interface CopyOrSendProps {
  /** Of the button that copies. */
  label: string;
  /** Called at the tap, so that the text is the latest. */
  text: () => string | Promise<string>;
  /** Called once the text has been copied or sent. */
  onPassed?: () => unknown;
  variant?: "primary" | "plain";
  disabled?: boolean;
  /** When its dialog opens. */
  takesFocus?: boolean;
}

/** A button that copies a text, and one for the system's share sheet where there is one. */
export function CopyOrSend({
  label,
  text,
  onPassed,
  variant = "primary",
  disabled,
  takesFocus,
}: CopyOrSendProps): JSX.Element {
  async function pass(take: (text: Promise<string>) => Promise<boolean>): Promise<void> {
    if (await attempt(() => take(Promise.resolve(text())))) onPassed?.();
  }

  return (
    <>
      <Button
        variant={variant}
        icon="copy"
        data-autofocus={takesFocus}
        disabled={disabled}
        onClick={() => pass(copy)}
      >
        {label}
      </Button>
      {backend.isSite && "share" in navigator && (
        <Button icon="share" disabled={disabled} onClick={() => pass(send)}>
          {t("ui-share-send")}
        </Button>
      )}
    </>
  );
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

// The notices about where the class is kept, and about its other versions.

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { openRecent, save } from "../actions";
import * as backend from "../backend";
import { Button, Notice } from "../components";
import { t } from "../i18n";
import { downloadedCopy, isStorageLasting, timesHandedOut } from "../shell/status";
import {
  announce,
  app,
  hasPlan,
  opened,
  perform,
  schoolClass,
  screen,
  show,
  showOpened,
} from "../state";

/** How many times something had been handed out when the copy was last put off. */
const putOffAt = signal<number | null>(null);
const isNewerDismissed = signal(false);

opened.subscribe(() => {
  putOffAt.value = null;
  isNewerDismissed.value = false;
  timesHandedOut.value = 0;
  downloadedCopy.value = null;
});

/** Where the storage may be cleared, handing out ends with keeping a copy. */
export function CopyStep(): JSX.Element | null {
  const { file, kept } = app();
  if (downloadedCopy.value) return <DownloadQuestion name={downloadedCopy.value} />;
  // A phone may load the page anew after the user has been in another app to send the plan.
  const isHandingOut =
    timesHandedOut.value > 0 || (screen.value === "share" && schoolClass().inUse);
  const isPutOff = putOffAt.value === timesHandedOut.value;
  if (
    isStorageLasting.value ||
    !file.unsaved ||
    !kept ||
    !isHandingOut ||
    !hasPlan.value ||
    isPutOff
  )
    return null;
  return (
    <Notice
      tone="warning"
      onDismiss={() => (putOffAt.value = timesHandedOut.value)}
      actions={
        <Button variant="primary" icon="save" onClick={save}>
          {t("ui-copy-keep")}
        </Button>
      }
    >
      {t("ui-copy-step")}
    </Notice>
  );
}

/** A page is never told what became of a download, so only the user can say. */
function DownloadQuestion({ name }: { name: string }): JSX.Element {
  async function confirm(): Promise<void> {
    downloadedCopy.value = null;
    if (await perform(backend.confirmSave)) announce(t("ui-saved-as", { name }));
  }
  return (
    <Notice
      actions={
        <>
          <Button variant="primary" onClick={confirm}>
            {t("ui-copy-has-come")}
          </Button>
          <Button onClick={() => (downloadedCopy.value = null)}>{t("ui-copy-has-not-come")}</Button>
        </>
      }
    >
      {t("ui-copy-question", { name })}
    </Notice>
  );
}

export function NewerVersion(): JSX.Element | null {
  const newer = app().newerVersion;
  if (!newer || isNewerDismissed.value) return null;
  return (
    <Notice
      tone="warning"
      onDismiss={() => (isNewerDismissed.value = true)}
      actions={
        <Button size="small" onClick={() => openRecent(newer.key)}>
          {t("ui-newer-open")}
        </Button>
      }
    >
      {t("ui-newer-version")}
    </Notice>
  );
}

export function UnreadStorage(): JSX.Element | null {
  if (!app().storageUnread) return null;
  const tryAgain = (): unknown => perform(backend.view, app().classKey ? show : showOpened);
  return (
    <Notice
      tone="warning"
      actions={
        <Button size="small" onClick={tryAgain}>
          {t("ui-storage-try-again")}
        </Button>
      }
    >
      {t("ui-storage-unread")}
    </Notice>
  );
}

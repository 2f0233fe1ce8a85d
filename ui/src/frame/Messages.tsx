import "./fetching.css";

import type { JSX } from "preact";

import { openSavedVersion, save } from "../actions";
import * as backend from "../backend";
import { Button, Notice } from "../components";
import { FailureNotice } from "../components/FailureNotice";
import { t } from "../i18n";
import { isFetchingCore, update } from "../shell/status";
import { app, dialog, notice, noticeIsAboutFile } from "../state";
import { CopyStep, NewerVersion, UnreadStorage } from "./Keeping";

/** What stands between the top bar and the screen. */
export function Messages(): JSX.Element {
  const { kept } = app();
  return (
    <div class="messages">
      <UnreadStorage />
      {notice.value && (
        <Notice onDismiss={() => (notice.value = null)} actions={remedy()}>
          {notice.value}
        </Notice>
      )}
      <NewerVersion />
      {!dialog.value && <FailureNotice />}
      <CopyStep />
      {isFetchingCore.value && (
        <p class="toast fetching" role="status">
          {t("ui-fetching")}
          <progress aria-hidden="true" />
        </p>
      )}
      {update.value && kept && (
        <Notice onDismiss={() => (update.value = null)} actions={button("ui-update", takeUpdate)}>
          {t("ui-update-ready")}
        </Notice>
      )}
    </div>
  );
}

function remedy(): JSX.Element | false {
  const { file, kept } = app();
  if (noticeIsAboutFile()) return button("ui-open-saved-version", openSavedVersion);
  return !kept && file.unsaved && button("ui-save-first", save);
}

function button(label: string, run: () => unknown): JSX.Element {
  return (
    <Button size="small" onClick={run}>
      {t(label)}
    </Button>
  );
}

async function takeUpdate(): Promise<void> {
  await backend.sendLastEdits();
  update.value?.();
}

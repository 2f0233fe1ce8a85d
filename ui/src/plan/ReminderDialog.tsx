import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import { Dialog } from "../components";
import { t } from "../i18n";
import { CopyOrSend } from "../share";
import { request, WHOLE_CLASS } from "../share/choices";
import { attempt, closeDialog } from "../state";

/** Who hosts whom this month, as a message to the class. */
export function ReminderDialog(): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    void attempt(() =>
      backend.previewExport("reminder", { ...request.value, ...WHOLE_CLASS }),
    ).then((preview) => {
      if (preview?.content.kind === "text") setText(preview.content.text);
    });
  }, []);
  return (
    <Dialog
      title={t("ui-reminder")}
      size="small"
      onClose={closeDialog}
      footer={<CopyOrSend label={t("ui-news-copy")} text={() => text} disabled={!text} />}
    >
      {text && <p class="news-message">{text.trimEnd()}</p>}
    </Dialog>
  );
}

import type { JSX } from "preact";

import { Field } from "../components";
import { t } from "../i18n";
import { goTo, schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { answerDraft } from "./questions";

export function NextYearDialog(): JSX.Element {
  const { nextYear, title: oldTitle } = schoolClass();
  const [title, setTitle] = answerDraft("title", nextYear?.title ?? oldTitle);
  return (
    <FormDialog
      title={t("ui-next-year-title")}
      action={t("ui-continue")}
      onSubmit={async () => (await editAndClose({ kind: "startYear", title })) && goTo("class")}
    >
      <p>{t("ui-next-year-lead")}</p>
      {!nextYear?.due && <p>{t("ui-next-year-early")}</p>}
      <Field label={t("ui-next-year-name")}>
        <input
          data-autofocus
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </Field>
    </FormDialog>
  );
}

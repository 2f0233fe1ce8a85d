import type { JSX } from "preact";

import { edit } from "../actions";
import { Button, Field, TextInput } from "../components";
import { excess, TextBox } from "../components/TextBox";
import { typedText } from "../drafts/field";
import { t } from "../i18n";
import { planDraft, schoolClass } from "../state";

const MOST_CHARACTERS = 2000;

/** The box holds more than can be kept, so the hand-outs would have another message than it. */
export function isMessageTooLong(): boolean {
  return excess(typedText(planDraft("message")) ?? "", MOST_CHARACTERS) > 0;
}

/** The organiser's own words on the hand-outs. */
export function Message(): JSX.Element {
  const { message, hasUsualMessage, organiser, heading, settings, plan, plans } = schoolClass();
  const { hosting } = settings;
  return (
    <div class="share-message stack tight">
      {(hosting === "none" || heading || plans.length > 1) && (
        <Field label={t("ui-share-heading")}>
          <TextInput
            draft={planDraft("heading")}
            value={heading}
            placeholder={plans.find(({ id }) => id === plan)?.title}
            onCommit={(typed) => edit({ kind: "setHeading", heading: typed })}
          />
        </Field>
      )}
      <TextBox
        label={t("ui-share-message")}
        hint={t(hasUsualMessage && message ? "ui-share-usual-hint" : "ui-share-message-hint")}
        most={MOST_CHARACTERS}
        draft={planDraft("message")}
        value={message}
        onCommit={(typed) => edit({ kind: "setMessage", message: typed })}
      />
      {!message && !typedText(planDraft("message")) && hosting !== "none" && (
        <div class="row">
          <Button size="small" icon="pencil" onClick={() => edit({ kind: "useUsualMessage" })}>
            {t("ui-share-use-starter")}
          </Button>
        </div>
      )}
      <Field label={t("ui-share-organiser")}>
        <TextInput
          draft={planDraft("organiser")}
          value={organiser}
          placeholder={t("ui-share-organiser-example")}
          onCommit={(typed) => edit({ kind: "setOrganiser", organiser: typed })}
        />
      </Field>
    </div>
  );
}

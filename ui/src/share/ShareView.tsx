import "./share.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import type { Failure, Format, HandoutPreview, HandoutRequest } from "../bindings";
import { Button, Icon, Notice } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { app, goTo, openDialog, opened, schoolClass } from "../state";
import { workingCopyItem } from "../together/items";
import { Waiting } from "../together/Notices";
import { Actions, LinkAddress } from "./Actions";
import { type Handout, OTHERS, USUAL, handout, request } from "./choices";
import { Content } from "./Content";
import { isMessageTooLong, Message } from "./Message";
import { Options } from "./Options";

/** Previews and saves each form in which the families can get the plan. */
export function ShareView(): JSX.Element {
  const { format } = handout.value;
  const { preview, problem, isFresh } = usePreview(format, request.value);
  const [showsOthers] = useState(OTHERS.includes(handout.value));
  const { dates, unready } = schoolClass();
  const lacksDates = format === "ics" && !dates?.on;
  const opensInBrowser = format === "link" && app().linkAddress;
  return (
    <div class="share" key={opened.value}>
      <div class="stack share-side">
        <h1>{t("ui-share-title")}</h1>
        <fieldset class="share-handouts">
          <legend class="visually-hidden">{t("ui-share-what")}</legend>
          {USUAL.map(choice)}
          <details open={showsOthers || undefined}>
            <summary>{t("ui-share-more-ways")}</summary>
            {OTHERS.map(choice)}
          </details>
        </fieldset>
        <Message />
        <div class="list-buttons share-work">
          <ListButton {...workingCopyItem()} />
        </div>
        <p class="share-privacy hint">
          <Icon name="info" />
          {t("ui-share-privacy")}
        </p>
      </div>
      <section class="stack share-main" aria-labelledby="share-heading" aria-busy={!isFresh}>
        <div class="card stack">
          <div class="share-head">
            <div>
              <h2 id="share-heading">{t(`ui-share-${format}`)}</h2>
              <p class="muted">
                {t(opensInBrowser ? "ui-share-link-about-web" : `ui-share-${format}-about`)}
              </p>
            </div>
            <Actions
              disabled={!preview || isMessageTooLong()}
              content={isFresh ? preview?.content : undefined}
            />
          </div>
          <Options />
          {handout.value.hasLink && !backend.isSite && <LinkAddress />}
        </div>
        {isMessageTooLong() && <Notice tone="warning">{t("ui-share-message-too-long")}</Notice>}
        <Waiting />
        {unready && (
          <Notice
            tone="warning"
            actions={
              <Button size="small" onClick={() => goTo("plan")}>
                {t("ui-share-to-plan")}
              </Button>
            }
          >
            {unready}
          </Notice>
        )}
        {problem && (
          <Notice
            tone="warning"
            actions={
              lacksDates && (
                <Button size="small" icon="calendar" onClick={() => openDialog({ kind: "dates" })}>
                  {t("ui-share-add-dates")}
                </Button>
              )
            }
          >
            {problem}
          </Notice>
        )}
        {preview?.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {preview && (
          <section class="share-preview" aria-label={t("ui-share-preview")}>
            <Content content={preview.content} />
          </section>
        )}
      </section>
    </div>
  );
}

function choice(each: Handout): JSX.Element {
  return (
    <label key={each.format} class={each === handout.value ? "checked" : ""}>
      <input
        type="radio"
        name="handout"
        checked={each === handout.value}
        onChange={() => (handout.value = each)}
      />
      <Icon name={each.icon} />
      <span>
        <strong>{t(`ui-share-${each.format}`)}</strong>
        <span class="hint">{t(`ui-share-${each.format}-hint`)}</span>
      </span>
    </label>
  );
}

interface Answer {
  preview?: HandoutPreview;
  problem?: string;
}

/** The latest answer stays in view until the next has come, so that the page does not jump. */
function usePreview(format: Format, chosen: HandoutRequest): Answer & { isFresh: boolean } {
  const [answer, setAnswer] = useState<Answer & { asked?: [Format, HandoutRequest] }>({});
  useEffect(() => {
    let isWanted = true;
    const take = (next: Answer): void => {
      if (isWanted) setAnswer({ ...next, asked: [format, chosen] });
    };
    backend.previewExport(format, chosen).then(
      (preview) => take({ preview }),
      (failure: Failure) => take({ problem: failure.message }),
    );
    return () => {
      isWanted = false;
    };
    // The request is made anew whenever the class changes.
  }, [format, chosen]);
  return { ...answer, isFresh: answer.asked?.[0] === format && answer.asked[1] === chosen };
}

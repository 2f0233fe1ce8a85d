import "./share.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import type { ExportOptions, Failure, Format, Preview } from "../bindings";
import { Button, Icon, Notice } from "../components";
import { t } from "../i18n";
import { app, openDialog, schoolClass } from "../state";
import { Actions, LinkAddress } from "./Actions";
import { HANDOUTS, handout, options } from "./choices";
import { Content } from "./Content";
import { Options } from "./Options";

/** Previews and saves each form in which the families can get the plan. */
export function ShareView(): JSX.Element {
  const { format } = handout.value;
  const { preview, problem, isFresh } = usePreview(format, options.value);
  const outdated = schoolClass().plan?.outdated;
  const lacksDates = format === "ics" && !schoolClass().schedule;
  const opensInBrowser = format === "link" && app().preferences.linkAddress;
  return (
    <div class="share">
      <div class="stack">
        <h1>{t("ui-share-title")}</h1>
        <Handouts />
        <p class="share-privacy hint">
          <Icon name="info" />
          {t("ui-share-privacy")}
        </p>
      </div>
      <section class="stack" aria-labelledby="share-heading" aria-busy={!isFresh}>
        <div class="card stack">
          <div class="share-head">
            <div>
              <h2 id="share-heading">{t(`ui-share-${format}`)}</h2>
              <p class="muted">{t(opensInBrowser ? "ui-share-link-about-web" : `ui-share-${format}-about`)}</p>
            </div>
            <Actions content={isFresh ? preview?.content : undefined} />
          </div>
          <Options />
          {format === "link" && <LinkAddress />}
        </div>
        {outdated && <Notice tone="warning">{outdated}</Notice>}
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

function Handouts(): JSX.Element {
  return (
    <fieldset class="share-handouts">
      <legend class="visually-hidden">{t("ui-share-what")}</legend>
      {HANDOUTS.map((each) => (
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
      ))}
    </fieldset>
  );
}

interface Answer {
  preview?: Preview;
  problem?: string;
}

/** The latest answer stays in view until the next has come, so that the page does not jump. */
function usePreview(format: Format, chosen: ExportOptions): Answer & { isFresh: boolean } {
  const [answer, setAnswer] = useState<Answer & { asked?: [Format, ExportOptions] }>({});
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
    // The options are made anew whenever the class changes.
  }, [format, chosen]);
  return { ...answer, isFresh: answer.asked?.[0] === format && answer.asked[1] === chosen };
}

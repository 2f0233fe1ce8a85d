import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { editAll, editSeen } from "../actions";
import * as backend from "../backend";
import type { HostChoice } from "../bindings";
import { Button, Dialog, Icon } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { CopyOrSend } from "../share";
import { attempt, closeDialog, nameOf } from "../state";
import type { FoundVisit } from "./visits";

/** One way out with its question to a family, and the other ways folded away. */
export function CannotHostDialog({ visit }: FoundVisit): JSX.Element {
  const [choices, setChoices] = useState<HostChoice[]>([]);
  const [chosen, setChosen] = useState<HostChoice>();
  useEffect(() => {
    void attempt(() => backend.visitChoices(visit.id)).then((found) => {
      setChoices(found ?? []);
      setChosen(found?.[0]);
    });
  }, [visit.id]);
  const others = choices.filter((choice) => choice !== chosen);
  const name = visit.host === null ? "" : nameOf(visit.host);

  const make = chosen && (
    <Button
      variant={chosen.inquiry ? "plain" : "primary"}
      icon="check"
      onClick={() => take(chosen)}
    >
      {t(chosen.inquiry ? "ui-cannot-host-agreed" : "ui-changes-make")}
    </Button>
  );
  return (
    <Dialog
      title={t("ui-cannot-host-title", { name, when: visit.when })}
      size="small"
      onClose={closeDialog}
      footer={make}
    >
      {chosen && (
        <div key={chosen.label} class="stack">
          <Chosen choice={chosen} isBest={chosen === choices[0]} />
          {others.length > 0 && (
            <details class="host-choices">
              <summary>{t("ui-cannot-host-others")}</summary>
              {others.map((choice) => (
                <ListButton
                  key={choice.label}
                  icon={choice.inquiry ? "house" : "close"}
                  label={choice.label}
                  hint={[choice.result, ...choice.warnings].join(" ")}
                  run={() => setChosen(choice)}
                />
              ))}
            </details>
          )}
        </div>
      )}
    </Dialog>
  );
}

async function take({ changes, isWhole }: HostChoice): Promise<void> {
  if (await (isWhole ? editSeen(changes) : editAll(changes))) closeDialog();
}

function Chosen({ choice, isBest }: { choice: HostChoice; isBest: boolean }): JSX.Element {
  const { label, result, warnings, inquiry } = choice;
  const summary = useRef<HTMLDivElement>(null);
  // The button that chose it is gone, and may have been far below.
  useEffect(() => summary.current?.focus(), []);
  return (
    <>
      <div class="host-choice" ref={summary} tabIndex={-1}>
        <h3>{isBest ? t("ui-cannot-host-best", { label }) : label}</h3>
        <p>{result}</p>
        {warnings.map((warning) => (
          <p key={warning} class="host-choice-warning">
            <Icon name="warning" />
            {warning}
          </p>
        ))}
      </div>
      {inquiry && (
        <section class="stack tight">
          <h3>{inquiry.heading}</h3>
          <p class="news-message">{inquiry.message}</p>
          <div class="row">
            <CopyOrSend label={t("ui-news-copy")} text={() => inquiry.message} />
          </div>
        </section>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { Change, HostingWay } from "../bindings";
import { Button, Choice, Field, Notice, TextInput } from "../components";
import { t } from "../i18n";
import { editOrPreview } from "../plan/midYear";
import { hasPlan, openDialog, overview } from "../state";
import { OptionDialog } from "./OptionDialog";

export function HostingDialog(): JSX.Element {
  return <Hosting offerNone={false} />;
}

/** The same choice, reached by one who looks for table groups. */
export function NoHostsDialog(): JSX.Element {
  return <Hosting offerNone />;
}

function Hosting({ offerNone }: { offerNone: boolean }): JSX.Element {
  const { hosting, hostingChoices, heading } = overview();
  const [isAskedFor, setAskedFor] = useState(offerNone || hosting === "none");
  const showsNone = isAskedFor || hosting === "none";
  const ways: HostingWay[] = showsNone ? ["one", "each", "none"] : ["one", "each"];
  const options = ways.map((way) => {
    const result = hostingChoices.find(({ change }) => setsHosting(change, way))?.result ?? "";
    return {
      value: way,
      label: t(`ui-hosting-${way}`),
      hint: `${t(`ui-hosting-${way}-hint`)}\n${result}`,
    };
  });
  return (
    <OptionDialog kind="hosting">
      <Choice
        label={t(showsNone ? "ui-hosting-question-none" : "ui-hosting-question")}
        look="cards"
        value={hosting}
        options={options}
        onChange={(way) => editOrPreview({ kind: "setHosting", hosting: way })}
      />
      {!showsNone && (
        <div>
          <Button variant="quiet" size="small" onClick={() => setAskedFor(true)}>
            {t("ui-hosting-ask-none")}
          </Button>
        </div>
      )}
      {showsNone && hosting !== "none" && hasPlan.value && (
        <Notice
          actions={
            <Button size="small" icon="copy" onClick={() => openDialog({ kind: "copyClass" })}>
              {t("ui-copyClass")}
            </Button>
          }
        >
          {t("ui-hosting-copy-first")}
        </Notice>
      )}
      {(hosting === "none" || heading) && (
        <Field label={t("ui-heading")} hint={t("ui-heading-hint")}>
          <TextInput
            placeholder={t("ui-heading-example")}
            draft="heading"
            value={heading}
            onCommit={(text) => edit({ kind: "setHeading", heading: text })}
          />
        </Field>
      )}
    </OptionDialog>
  );
}

function setsHosting(change: Change, way: HostingWay): boolean {
  return change.kind === "setHosting" && change.hosting === way;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { Change, Hosting } from "../bindings";
import { Button, Choice, Field, Notice, TextInput } from "../components";
import { t } from "../i18n";
import { hasPlan, openDialog, schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

export function HostingDialog(): JSX.Element {
  return <HostingOptions offerNone={false} />;
}

/** The same choice, reached by one who looks for table groups. */
export function NoHostsDialog(): JSX.Element {
  return <HostingOptions offerNone />;
}

function HostingOptions({ offerNone }: { offerNone: boolean }): JSX.Element {
  const { settings, hostingChoices, heading } = schoolClass();
  const { hosting } = settings;
  const [isAskedFor, setAskedFor] = useState(offerNone || hosting === "none");
  const showsNone = isAskedFor || hosting === "none";
  const ways: Hosting[] = showsNone ? ["one", "each", "none"] : ["one", "each"];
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
        onChange={(way) => edit({ kind: "setHosting", hosting: way })}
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

function setsHosting(change: Change, way: Hosting): boolean {
  return change.kind === "setHosting" && change.hosting === way;
}

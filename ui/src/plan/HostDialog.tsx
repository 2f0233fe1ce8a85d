import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import type { Change, ChildId, Choice } from "../bindings";
import { Button, Dialog, Field } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { announce, attempt, closeDialog, nameOf } from "../state";
import { editAndClose } from "./FormDialog";
import { answerDraft } from "./questions";
import { type FoundVisit, visitName, visitTime } from "./visits";

/** Swaps with other families, other hosts, and a place that is no home. */
export function HostDialog({ child, ...found }: FoundVisit & { child?: ChildId }): JSX.Element {
  const { visit } = found;
  const [choices, setChoices] = useState<Choice[] | null>(null);
  useEffect(
    () => void attempt(() => backend.visitChoices(visit.id)).then((all) => setChoices(all ?? [])),
    [visit.id],
  );
  const wanted = (choices ?? []).filter(
    ({ change }) => child === undefined || newHost(change) === child,
  );
  const swaps = wanted.filter(({ change }) => change.kind !== "setPlace");
  const hosts = wanted.filter(({ change }) => change.kind === "setPlace");
  const hostButtons = hosts.map((choice) => <ChoiceButton key={choice.label} {...choice} />);

  return (
    <Dialog title={visitName(found)} size="small" onClose={closeDialog}>
      <div class="stack host-choices" aria-busy={!choices}>
        <p class="muted">{visitTime(found)}</p>
        {swaps.length > 0 && (
          <section>
            <h3>{t("ui-host-swaps")}</h3>
            {swaps.map((choice) => (
              <ChoiceButton key={choice.label} {...choice} />
            ))}
          </section>
        )}
        {hosts.length > 0 && (
          <section>
            <h3>{t(swaps.length > 0 ? "ui-host-without-swap" : "ui-host-others")}</h3>
            {hostButtons}
          </section>
        )}
        {choices && child === undefined && <OtherPlace {...found} />}
        {choices && child !== undefined && wanted.length === 0 && (
          <p>{t("ui-host-cannot", { name: nameOf(child) })}</p>
        )}
      </div>
    </Dialog>
  );
}

function newHost(change: Change): ChildId | null {
  if (change.kind === "tradeTurn") return change.host;
  return change.kind === "setPlace" && change.place.kind === "home" ? change.place.child : null;
}

function ChoiceButton({ label, result, change }: Choice): JSX.Element {
  const swaps = change.kind !== "setPlace";
  return (
    <ListButton
      icon={swaps ? "swap" : "house"}
      label={label}
      hint={result}
      run={async () => (await editAndClose(change)) && swaps && announce(t("ui-turns-swapped"))}
    />
  );
}

function OtherPlace({ visit }: FoundVisit): JSX.Element {
  const [name, setName] = answerDraft("name", visit.host === null ? visit.placeName : "");
  return (
    <form
      class="other-place"
      onSubmit={(event) => {
        event.preventDefault();
        void editAndClose({
          kind: "setPlace",
          visit: visit.id,
          place: { kind: "elsewhere", name },
        });
      }}
    >
      <Field label={t("ui-visit-other-place")}>
        <input
          value={name}
          placeholder={t("ui-visit-place-example")}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit">{t("ui-visit-put-there")}</Button>
    </form>
  );
}

import type { JSX } from "preact";

import type { Home } from "../../bindings";
import { Checkbox, Field, Select, TextInput } from "../../components";
import { TextBox } from "../../components/TextBox";
import { t } from "../../i18n";
import { hasHosting, schoolClass } from "../../state";
import { Away } from "./Away";
import { guestOptions, LONGEST, type ChangeHome } from "./home";

interface HomeProps {
  /** The name that the home's drafts lie under. */
  draft: string;
  home: Home;
  change: ChangeHome;
}

/** `number` tells two homes apart. */
export function HomeFields({
  draft,
  home,
  number,
  isProtected,
  change,
}: HomeProps & { number: number | null; isProtected: boolean }): JSX.Element {
  const heading = number ? t("ui-home-number", { number }) : undefined;
  return (
    <div class="stack option-section home" role="group" aria-label={heading}>
      {heading && <h3 class="display">{heading}</h3>}
      {(heading || home.name) && (
        <Field label={t("ui-home-name")} hint={t("ui-home-name-hint")}>
          <TextInput
            class="home-name"
            placeholder={t(number === 2 ? "ui-home-name-second" : "ui-home-name-first")}
            draft={`${draft}/name`}
            value={home.name}
            onCommit={(name) => change(() => ({ name }))}
          />
        </Field>
      )}
      <TextBox
        label={t("ui-home-contact")}
        hint={t(isProtected ? "ui-home-contact-protected" : "ui-home-contact-hint")}
        placeholder={t("ui-home-contact-example")}
        most={LONGEST.contact}
        draft={`${draft}/contact`}
        value={home.contact}
        onCommit={(contact) => change(() => ({ contact }))}
      />
      {hasHosting.value && <Hosting draft={draft} home={home} change={change} />}
      {!schoolClass().isWorkingCopy && (
        <TextBox
          label={t("ui-home-note")}
          hint={t("ui-home-note-hint")}
          placeholder={t("ui-home-note-example")}
          most={LONGEST.note}
          draft={`${draft}/note`}
          value={home.note}
          onCommit={(note) => change(() => ({ note }))}
        />
      )}
    </div>
  );
}

function Hosting({ draft, home, change }: HomeProps): JSX.Element {
  return (
    <>
      <div class="row spread">
        <Checkbox
          label={t("ui-home-hosts")}
          hint={home.hosts ? undefined : t("ui-home-hosts-not")}
          checked={home.hosts}
          onChange={(hosts) => change(() => ({ hosts }))}
        />
        {home.hosts && (
          <Select<number | null>
            label={t("ui-home-guests")}
            value={home.mostGuests}
            options={guestOptions(home)}
            onChange={(mostGuests) => change(() => ({ mostGuests }))}
          />
        )}
      </div>
      {home.hosts && <Away draft={`${draft}/away`} home={home} change={change} />}
    </>
  );
}

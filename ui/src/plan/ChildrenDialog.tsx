import type { JSX } from "preact";

import { editAll } from "../actions";
import type { Change, ChildId } from "../bindings";
import { ChildSelect, Select } from "../components";
import { t } from "../i18n";
import { closeDialog, schoolClass } from "../state";
import { categoryName } from "./CategoryMark";
import { FormDialog } from "./FormDialog";
import { answerDraft, forgetChildrenAnswer } from "./questions";

interface Newcomer {
  name: string;
  category: string;
}

const NOBODY: Newcomer = { name: "", category: "" };

/** Leavers and newcomers as one change, so that a newcomer can take a leaver's place and turn. */
export function ChildrenDialog({ asked }: { asked: Change[] }): JSX.Element {
  const [leavers, setLeavers] = answerDraft<ChildId[]>(
    "leavers",
    asked.flatMap((change) => (change.kind === "removeChild" ? [change.child] : [])),
  );
  const [newcomers, setNewcomers] = answerDraft<Newcomer[]>(
    "newcomers",
    asked.flatMap((change) => (change.kind === "addChild" ? [change] : [])),
  );
  const named = newcomers.filter(({ name }) => name.trim());
  const changes: Change[] = [
    ...leavers.map((child): Change => ({ kind: "removeChild", child })),
    ...named.map(({ name, category }): Change => ({ kind: "addChild", name, category })),
    ...asked.filter(({ kind }) => kind !== "removeChild" && kind !== "addChild"),
  ];

  function setLeaver(row: number, child: ChildId | null): void {
    const others = leavers.filter((other, index) => index !== row && other !== child);
    setLeavers(child === null ? others : [...others.slice(0, row), child, ...others.slice(row)]);
  }

  async function submit(): Promise<void> {
    if (!(await editAll(changes))) return;
    forgetChildrenAnswer();
    closeDialog();
  }

  // There is always an empty row to fill in.
  const rows = named.length === newcomers.length ? [...newcomers, NOBODY] : newcomers;
  return (
    <FormDialog
      title={t("ui-children-title")}
      action={t("ui-children-preview")}
      incomplete={changes.length === 0}
      onSubmit={submit}
    >
      <p>{t("ui-children-lead")}</p>
      <fieldset class="stack tight">
        <legend class="field-label">{t("ui-children-leaver")}</legend>
        {[...leavers, null].map((child, row) => (
          <ChildSelect
            key={row}
            label={t("ui-children-leaver")}
            nobody={t(child === null && row > 0 ? "ui-children-another" : "ui-children-nobody")}
            value={child}
            onChange={(chosen) => setLeaver(row, chosen)}
          />
        ))}
      </fieldset>
      <fieldset class="stack tight">
        <legend class="field-label">{t("ui-children-newcomer")}</legend>
        {rows.map((newcomer, row) => (
          <NewcomerRow
            key={row}
            newcomer={newcomer}
            hint={t(row > 0 ? "ui-children-another" : "ui-children-name")}
            onChange={(changed) =>
              setNewcomers(rows.map((old, at) => (at === row ? changed : old)))
            }
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}

interface RowProps {
  newcomer: Newcomer;
  hint: string;
  onChange: (newcomer: Newcomer) => void;
}

function NewcomerRow({ newcomer, hint, onChange }: RowProps): JSX.Element {
  const categories = schoolClass().categories.map(({ category }) => category);
  const options = categories.map((value) => ({ value, label: categoryName(value) }));
  const areGenders = categories.every((category) => category === "girl" || category === "boy");
  const question = t(areGenders ? "ui-children-gender" : "ui-children-category");
  return (
    <div class="newcomer">
      <input
        aria-label={t("ui-children-name")}
        placeholder={hint}
        autocomplete="off"
        value={newcomer.name}
        onInput={(event) => onChange({ ...newcomer, name: event.currentTarget.value })}
      />
      {categories.length > 0 && newcomer.name && (
        <Select
          label={question}
          value={newcomer.category}
          options={[{ value: "", label: question }, ...options]}
          onChange={(category) => onChange({ ...newcomer, category })}
        />
      )}
    </div>
  );
}

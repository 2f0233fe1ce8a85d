import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { changeSettings, edit } from "../actions";
import type { ChildId } from "../bindings";
import { LONGEST } from "../class/home/home";
import { Button, Checkbox, Choice, Field } from "../components";
import { ChildChips } from "../components/Chip";
import { formDraft } from "../drafts/form";
import { forgetDrafts } from "../drafts/store";
import { t } from "../i18n";
import { present, schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

/** The drafts of a class's name: while it is typed, and then until the class has a child. */
const TYPED = "school-class/typed";
const ADDED = "school-class/added";

/** Says who is in which of several parallel classes, a class at a time. */
export function SchoolClassesDialog(): JSX.Element {
  const { schoolClasses, settings, children } = schoolClass();
  const [added, setAdded] = formDraft(ADDED, schoolClasses[0] ?? "");
  const [chosen, setChosen] = useState(added);
  // A class is known by its children, so one that has none yet is only here.
  const names = [...new Set([...schoolClasses, chosen])].filter(Boolean).sort();
  const classOf = new Map(children.map((child) => [child.id, child.schoolClass]));
  const inClass = (name: string | null): ChildId[] =>
    present.value.map(({ id }) => id).filter((id) => classOf.get(id) === name);
  const rest = inClass(null);

  function add(name: string): void {
    setAdded(name);
    setChosen(name);
  }

  async function put(child: ChildId, name: string): Promise<void> {
    if (await edit({ kind: "setSchoolClass", child, name })) forgetDrafts(ADDED);
  }

  return (
    <OptionDialog kind="schoolClasses">
      <p>{t("ui-schoolClasses-lead")}</p>
      <NewClass isFirst={names.length === 0} onAdd={add} />
      {chosen && (
        <section class="stack tight option-section">
          {names.length > 1 && (
            <Choice
              label={t("ui-home-school-class")}
              value={chosen}
              options={names.map((name) => ({ value: name, label: name }))}
              onChange={setChosen}
            />
          )}
          <ChildChips
            label={t("ui-schoolClasses-pick", { name: chosen })}
            picked={inClass(chosen)}
            remark={(child) => (classOf.get(child) === chosen ? null : classOf.get(child))}
            onChange={(child, on) => put(child, on ? chosen : "")}
          />
          {names.length > 1 && rest.length > 0 && (
            <div>
              <Button size="small" onClick={() => rest.map((child) => put(child, chosen))}>
                {t("ui-schoolClasses-rest", { count: rest.length, name: chosen })}
              </Button>
            </div>
          )}
        </section>
      )}
      {(schoolClasses.length > 1 || settings.mixClasses) && <MixClasses />}
    </OptionDialog>
  );
}

function NewClass({
  isFirst,
  onAdd,
}: {
  isFirst: boolean;
  onAdd: (name: string) => void;
}): JSX.Element {
  const [typed, setTyped] = formDraft(TYPED, "");
  const name = typed.trim().replace(/\s+/g, " ");
  return (
    <form
      class="row bottom"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(name);
        forgetDrafts(TYPED);
      }}
    >
      <Field label={t(isFirst ? "ui-schoolClasses-first" : "ui-schoolClasses-next")}>
        <input
          data-autofocus={isFirst || undefined}
          autocomplete="off"
          maxLength={LONGEST.name}
          placeholder={t(
            isFirst ? "ui-schoolClasses-first-example" : "ui-schoolClasses-next-example",
          )}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" disabled={!name}>
        {t("ui-add")}
      </Button>
    </form>
  );
}

function MixClasses(): JSX.Element {
  return (
    <Checkbox
      label={t("ui-mix-classes")}
      hint={t("ui-mix-classes-hint")}
      checked={schoolClass().settings.mixClasses}
      onChange={(mixClasses) => changeSettings({ mixClasses })}
    />
  );
}

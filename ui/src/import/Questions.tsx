import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ImportChoices, ImportPurpose, Question } from "../bindings";
import { Button, Checkbox, Choice, Notice } from "../components";
import { t } from "../i18n";
import { columnName, MOST_SHOWN, type PartProps } from "./part";

/** The list's classes, if there is more than one to choose from. */
export function Classes({ view: { review }, request, choose }: PartProps): JSX.Element | null {
  const { choices } = request.corrections;
  if (review.classes.length < 2) return null;
  const found = review.classes.filter((listed) => listed.chosen).map((listed) => listed.name);
  const chosen = choices.classes.length > 0 ? choices.classes : found;
  return (
    <fieldset>
      <legend class="field-label">{t("ui-import-which-class")}</legend>
      <div class="import-all">
        <Button
          size="small"
          disabled={chosen.length === review.classes.length}
          onClick={() => choose({ classes: review.classes.map(({ name }) => name) })}
        >
          {t("ui-import-all-classes", { count: review.classes.length })}
        </Button>
      </div>
      <div class="cards import-classes">
        {review.classes.slice(0, MOST_SHOWN).map(({ name, children }) => (
          <Checkbox
            key={name}
            label={name}
            hint={t("ui-import-class-size", { count: children })}
            checked={chosen.includes(name)}
            onChange={(isIn) =>
              choose({
                classes: isIn ? [...chosen, name] : chosen.filter((other) => other !== name),
              })
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The first open question, with a button for each answer. The class is asked for by {@link Classes}. */
export function Questions(part: PartProps): JSX.Element | null {
  const question = part.view.review.questions.find(({ kind }) => kind !== "class");
  if (!question) return null;
  const { text, answers } = ask(question, part);
  const buttons = answers.map(([label, change]) => (
    <Button key={label} size="small" onClick={() => part.choose(change)}>
      {label}
    </Button>
  ));
  return (
    <Notice tone="warning" actions={buttons.length > 0 && buttons}>
      {text}
    </Notice>
  );
}

interface Asking {
  text: string;
  answers: [label: string, change: Partial<ImportChoices>][];
}

function ask(question: Question, { view: { review }, request }: PartProps): Asking {
  const { choices } = request.corrections;
  if (question.kind === "nameOrCategory") {
    const column = review.columns.find(({ id }) => id === question.column);
    const values = {
      column: column ? columnName(column) : "",
      samples: column?.samples.join(", ") ?? "",
    };
    return {
      text: t("ui-import-name-or-category", values),
      answers: [question.nameRole, "category" as const].map((role) => [
        t("ui-import-role", { role }),
        { roles: { ...choices.roles, [question.column]: role } },
      ]),
    };
  }
  if (question.kind === "gender") {
    const { value } = question;
    const means = (meaning: string): Partial<ImportChoices> => ({
      genders: { ...choices.genders, [value]: meaning },
    });
    return {
      text: t("ui-import-which-gender", { value }),
      answers: [
        [t("ui-category-girl"), means("girl")],
        [t("ui-category-boy"), means("boy")],
        [t("ui-import-keep-value", { value }), means(value)],
      ],
    };
  }
  return { text: t("ui-import-which-column"), answers: [] };
}

/** Whether the list is this class or another, and whether its groups are wanted. */
export function Purposes({ view, adjust }: PartProps): JSX.Element {
  return (
    <>
      {view.mayBeNewClass && (
        <Choice
          label={t("ui-import-whose")}
          value={view.isNewClass}
          options={[
            { value: true, label: t("ui-import-as-new-class") },
            { value: false, label: t("ui-import-as-this-class") },
          ]}
          onChange={(isNewClass) => adjust({ isNewClass })}
        />
      )}
      {view.purposes.length > 1 && (
        <Choice<ImportPurpose>
          label={t("ui-import-purpose")}
          value={view.purpose}
          options={view.purposes.map((value) => ({
            value,
            label: t(`ui-import-purpose-${value}`),
          }))}
          onChange={(purpose) => adjust({ purpose })}
        />
      )}
    </>
  );
}

/** The guesses that concern the whole list. */
export function Cautions({ view, request, correct }: PartProps): JSX.Element | null {
  // One that a correction has mended stays, so that the list below it does not move.
  const [texts] = useState(new Set<string>());
  for (const caution of view.cautions) texts.add(caution);
  if (texts.size === 0) return null;
  const turn = view.review.cautions.includes("nameOrder") && (
    <Button
      size="small"
      icon="swap"
      onClick={() => correct({ turned: !request.corrections.turned })}
    >
      {t("ui-import-turn")}
    </Button>
  );
  return (
    <Notice tone={view.cautions.length > 0 ? "warning" : "neutral"} actions={turn}>
      {[...texts].map((text) => (
        <p key={text} class={view.cautions.includes(text) ? undefined : "import-mended"}>
          {text}
        </p>
      ))}
    </Notice>
  );
}

export function Contacts({ view, request, correct }: PartProps): JSX.Element | null {
  if (!view.review.hasContacts) return null;
  return (
    <div class="import-box">
      <Checkbox
        label={t("ui-import-contacts")}
        hint={t(view.matched ? "ui-import-contacts-replace" : "ui-import-contacts-hint")}
        checked={request.corrections.contacts}
        onChange={(contacts) => correct({ contacts })}
      />
    </div>
  );
}

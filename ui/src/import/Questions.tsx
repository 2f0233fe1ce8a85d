import type { JSX } from "preact";

import type { ImportChoices, ImportQuestion } from "../bindings";
import { Button, Checkbox, Notice } from "../components";
import { t } from "../i18n";
import { columnName, MOST_SHOWN, type PartProps } from "./part";

/** The list's classes, if there is more than one to choose from. */
export function Classes({ preview, choices, adjust }: PartProps): JSX.Element | null {
  if (preview.classes.length < 2) return null;
  const found = preview.classes.filter((listed) => listed.chosen).map((listed) => listed.name);
  const chosen = choices.classes.length > 0 ? choices.classes : found;
  return (
    <fieldset>
      <legend class="field-label">{t("ui-import-which-class")}</legend>
      <div class="cards import-classes">
        {preview.classes.slice(0, MOST_SHOWN).map(({ name, children }) => (
          <Checkbox
            key={name}
            label={name}
            hint={t("ui-import-class-size", { count: children })}
            checked={chosen.includes(name)}
            onChange={(isIn) => adjust({ classes: isIn ? [...chosen, name] : chosen.filter((other) => other !== name) })}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The first open question, with a button for each answer. The class is asked for by {@link Classes}. */
export function Questions(part: PartProps): JSX.Element | null {
  const question = part.preview.questions.find(({ kind }) => kind !== "class");
  if (!question) return null;
  const { text, answers } = ask(question, part);
  const buttons = answers.map(([label, change]) => (
    <Button key={label} size="small" onClick={() => part.adjust(change)}>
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

function ask(question: ImportQuestion, { preview, choices }: PartProps): Asking {
  if (question.kind === "nameOrCategory") {
    const column = preview.columns.find(({ id }) => id === question.column);
    const values = { column: column ? columnName(column) : "", samples: column?.samples.join(", ") ?? "" };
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
    const means = (meaning: string): Partial<ImportChoices> => ({ genders: { ...choices.genders, [value]: meaning } });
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

import type { JSX } from "preact";

import type { ChildId, ClassOutcome } from "../bindings";
import { Checkbox, Choice } from "../components";
import { t } from "../i18n";
import type { PartProps } from "./part";

/** Where several classes are chosen: whether each is to be a class, and what then becomes of it. */
export function School(part: PartProps): JSX.Element | null {
  const { view, adjust } = part;
  if (view.mixesClasses === null) return null;
  // A new class has nothing to show that its box above does not.
  const isAllNew = view.school.every(({ isNew, lines }) => isNew && lines.length === 0);
  return (
    <>
      <Choice
        label={t("ui-import-several")}
        value={view.mixesClasses}
        options={[
          { value: false, label: t("ui-import-each-class") },
          { value: true, label: t("ui-import-mix-classes") },
        ]}
        onChange={(mixesClasses) => adjust({ mixesClasses })}
      />
      {!isAllNew &&
        view.school.map((outcome) => <Outcome key={outcome.title} {...part} outcome={outcome} />)}
    </>
  );
}

function Outcome({
  outcome,
  request: { leftByClass },
  adjust,
}: PartProps & { outcome: ClassOutcome }): JSX.Element {
  const { title, isNew, lines, missing } = outcome;
  const left = leftByClass[title] ?? [];
  function setLeft(child: ChildId, hasLeft: boolean): Promise<void> {
    const own = hasLeft ? [...left, child] : left.filter((other) => other !== child);
    return adjust({ leftByClass: { ...leftByClass, [title]: own } });
  }
  return (
    <section class="import-box stack tight" aria-label={title}>
      <h3>
        {title}{" "}
        <span class="hint">{t(isNew ? "ui-import-class-new" : "ui-import-class-known")}</span>
      </h3>
      {missing.length > 0 && (
        <fieldset>
          <legend class="field-label">{t("ui-import-missing", { count: missing.length })}</legend>
          <div class="import-ticks">
            {missing.map(([child, name]) => (
              <Checkbox
                key={child}
                label={name}
                checked={left.includes(child)}
                onChange={(hasLeft) => setLeft(child, hasLeft)}
              />
            ))}
          </div>
        </fieldset>
      )}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

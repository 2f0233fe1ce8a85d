import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { edit, editsAnswered } from "../../actions";
import type { ChildId } from "../../bindings";
import { Button, ChildSelect, Choice, IconButton } from "../../components";
import { formDraft, formSwitch } from "../../drafts/form";
import { t } from "../../i18n";
import { nameOf, present, schoolClass } from "../../state";

type Pairing = "together" | "apart" | null;

export function Siblings({
  child,
  siblings,
}: {
  child: ChildId;
  siblings: ChildId[];
}): JSX.Element {
  const draft = `child/${child}/sibling`;
  const [adding, setAdding] = formSwitch(draft);
  const section = useRef<HTMLDivElement>(null);
  const focusButton = (): void =>
    section.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus();

  async function add(sibling: ChildId): Promise<void> {
    if (!(await edit({ kind: "addSibling", child, sibling }))) return;
    focusButton();
    setAdding(false);
  }

  return (
    <div class="stack tight" ref={section}>
      {siblings.map((sibling) => (
        <div key={sibling} class="inset sibling">
          <div>
            <strong>{t("ui-sibling", { name: nameOf(sibling) })}</strong>
            <span class="hint">
              {t("ui-sibling-hint")} {t("ui-sibling-parting", { name: nameOf(sibling) })}
            </span>
          </div>
          <IconButton
            icon="close"
            label={t("ui-sibling-remove", { name: nameOf(sibling) })}
            onClick={() => {
              focusButton();
              void edit({ kind: "removeSibling", child: sibling });
            }}
          />
          {!schoolClass().isWorkingCopy && <SameGroup pair={[child, sibling]} />}
        </div>
      ))}
      <div>
        <Button
          size="small"
          icon="plus"
          aria-expanded={adding}
          disabled={present.value.length < siblings.length + 2}
          onClick={() => setAdding(!adding)}
        >
          {t("ui-sibling-add")}
        </Button>
      </div>
      {adding && <NewSibling draft={draft} child={child} onAdd={add} />}
    </div>
  );
}

function NewSibling({
  draft,
  child,
  onAdd,
}: {
  draft: string;
  child: ChildId;
  onAdd: (sibling: ChildId) => unknown;
}): JSX.Element {
  const [sibling, setSibling] = formDraft<ChildId | null>(`${draft}/chosen`, null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("select")?.focus(), []);
  return (
    <form
      class="stack tight inset"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        if (sibling !== null) onAdd(sibling);
      }}
    >
      <div class="rule-children">
        <ChildSelect
          label={t("ui-sibling-choose")}
          nobody={t("ui-choose-child")}
          value={sibling}
          except={child}
          onChange={setSibling}
        />
        <Button type="submit" variant="primary" disabled={sibling === null}>
          {t("ui-add")}
        </Button>
      </div>
      <p class="hint">{t("ui-sibling-hint")}</p>
    </form>
  );
}

/** A short way to the rule that most families of twins have a view on. */
function SameGroup({ pair }: { pair: [ChildId, ChildId] }): JSX.Element {
  const rules = () =>
    schoolClass().rules.flatMap(({ rule }) =>
      (rule.kind === "together" || rule.kind === "apart") &&
      pair.every((id) => rule.children.includes(id))
        ? [rule]
        : [],
    );

  async function set(kind: Pairing): Promise<void> {
    await editsAnswered();
    const removals = rules().map((rule) => edit({ kind: "removeRule", rule }));
    await Promise.all([
      ...removals,
      kind && edit({ kind: "addRule", rule: { kind, children: pair } }),
    ]);
  }

  return (
    <Choice<Pairing>
      label={t("ui-siblings-question")}
      value={rules()[0]?.kind ?? null}
      options={[
        { value: null, label: t("ui-siblings-either") },
        { value: "together", label: t("ui-siblings-together") },
        { value: "apart", label: t("ui-siblings-apart") },
      ]}
      onChange={set}
    />
  );
}

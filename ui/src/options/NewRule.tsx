import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { edit } from "../actions";
import type { ChildId, Rule } from "../bindings";
import { Button, Checkbox, ChildSelect } from "../components";
import { ChildChips, Chip } from "../components/Chip";
import { formDraft } from "../drafts/form";
import { t } from "../i18n";
import { schoolClass } from "../state";

export type RuleKind = "apart" | "together" | "notAll" | "withOneOf" | "cannotHost";

/** The draft that holds the kind of rule that is being added. */
export const NEW_RULE = "new-rule";

interface Draft {
  first: ChildId | null;
  second: ChildId | null;
  several: ChildId[];
  /** Null for all rounds. */
  rounds: number[] | null;
}

export function NewRule({ kind, onDone }: { kind: RuleKind; onDone: () => void }): JSX.Element {
  const [draft, setDraft] = formDraft<Draft>(`${NEW_RULE}/parts`, {
    first: null,
    second: null,
    several: [],
    rounds: kind === "cannotHost" ? [] : null,
  });
  const set = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const { first, second, several, rounds } = draft;
  const isPair = kind === "apart" || kind === "together";
  const rule = ruleOf(kind, draft);
  const form = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>("select, button")?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (!rule || !(await edit({ kind: "addRule", rule }))) return;
    form.current?.parentElement?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    onDone();
  }

  return (
    <form class="stack tight inset" ref={form} onSubmit={add}>
      <p>{t(isPair && rounds ? `ui-rule-${kind}-in-hint` : `ui-rule-${kind}-hint`)}</p>
      {kind !== "notAll" && (
        <div class="rule-children">
          <ChildSelect
            label={t("ui-rule-first")}
            nobody={t("ui-choose-child")}
            value={first}
            except={second}
            onChange={(child) =>
              set({ first: child, several: several.filter((id) => id !== child) })
            }
          />
          {isPair && (
            <ChildSelect
              label={t("ui-rule-second")}
              nobody={t("ui-choose-child")}
              value={second}
              except={first}
              onChange={(child) => set({ second: child })}
            />
          )}
        </div>
      )}
      {(kind === "notAll" || kind === "withOneOf") && (
        <ChildChips
          label={t(`ui-rule-${kind}-pick`)}
          picked={several}
          except={first}
          onChange={(child) => set({ several: toggled(several, child) })}
        />
      )}
      {isPair && (
        <Checkbox
          label={t("ui-rule-sometimes")}
          checked={rounds !== null}
          onChange={(some) => set({ rounds: some ? [] : null })}
        />
      )}
      {rounds && (
        <RoundChips picked={rounds} onChange={(round) => set({ rounds: toggled(rounds, round) })} />
      )}
      <div class="rule-add">
        <Button type="submit" variant="primary" disabled={!rule}>
          {t("ui-add")}
        </Button>
      </div>
    </form>
  );
}

/** Null while the rule is not filled in. */
function ruleOf(kind: RuleKind, { first: child, second, several, rounds }: Draft): Rule | null {
  if (kind === "notAll") return several.length < 2 ? null : { kind, children: several };
  if (child === null || rounds?.length === 0) return null;
  if (kind === "withOneOf") return several.length < 1 ? null : { kind, child, others: several };
  if (kind === "cannotHost") return rounds && { kind, child, rounds };
  if (second === null) return null;
  if (rounds) return { kind: `${kind}In`, children: [child, second], rounds };
  return { kind, children: [child, second] };
}

function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

function RoundChips({
  picked,
  onChange,
}: {
  picked: number[];
  onChange: (round: number) => void;
}): JSX.Element {
  const { roundsAhead } = schoolClass();
  if (roundsAhead.length === 0) return <p class="hint">{t("ui-rule-no-rounds")}</p>;
  return (
    <div class="chips" role="group" aria-label={t("ui-rule-when")}>
      {roundsAhead.map(({ round, name }) => (
        <Chip key={round} pressed={picked.includes(round)} onChange={() => onChange(round)}>
          {name}
        </Chip>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { edit } from "../actions";
import type { ChildId, Rule } from "../bindings";
import { Button, Checkbox, ChildSelect, Choice } from "../components";
import { roundName, t } from "../i18n";
import { schoolClass } from "../state";

/** How many rounds to offer before there is a plan. */
const ROUNDS_OFFERED = 12;

type SiblingRule = "together" | "apart" | null;

export function NewRule({ kind, onDone }: { kind: Rule["kind"]; onDone: () => void }): JSX.Element {
  const [first, setFirst] = useState<ChildId | null>(null);
  const [second, setSecond] = useState<ChildId | null>(null);
  const [rounds, setRounds] = useState<number[] | null>(null);
  const [also, setAlso] = useState<SiblingRule>(null);
  const form = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    form.current?.querySelector("select")?.focus();
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function rules(): Rule[] {
    if (first === null) return [];
    if (kind === "cannotHost")
      return rounds?.length === 0 ? [] : [{ kind, child: first, rounds: rounds ?? [] }];
    if (second === null) return [];
    return (also ? [kind, also] : [kind]).map((pairing) => ({
      kind: pairing,
      children: [first, second],
    }));
  }

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const added = await Promise.all(rules().map((rule) => edit({ kind: "addRule", rule })));
    if (added.includes(false)) return;
    form.current?.parentElement?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    onDone();
  }

  return (
    <form class="stack tight inset" ref={form} onSubmit={add}>
      <p>{t(`ui-rule-${kind}-hint`)}</p>
      <div class="rule-children">
        <ChildSelect
          label={t("ui-rule-first")}
          nobody={t("ui-choose-child")}
          value={first}
          except={second}
          onChange={setFirst}
        />
        {kind !== "cannotHost" && (
          <ChildSelect
            label={t("ui-rule-second")}
            nobody={t("ui-choose-child")}
            value={second}
            except={first}
            onChange={setSecond}
          />
        )}
        <Button type="submit" variant="primary" disabled={rules().length === 0}>
          {t("ui-add")}
        </Button>
      </div>
      {kind === "siblings" && (
        <Choice<SiblingRule>
          label={t("ui-siblings-question")}
          value={also}
          options={[
            { value: null, label: t("ui-siblings-either") },
            { value: "together", label: t("ui-siblings-together") },
            { value: "apart", label: t("ui-siblings-apart") },
          ]}
          onChange={setAlso}
        />
      )}
      {kind === "cannotHost" && (
        <Checkbox
          label={t("ui-rule-some-rounds")}
          checked={rounds !== null}
          onChange={(some) => setRounds(some ? [] : null)}
        />
      )}
      {rounds && <RoundPicker picked={rounds} onChange={setRounds} />}
    </form>
  );
}

function RoundPicker({
  picked,
  onChange,
}: {
  picked: number[];
  onChange: (rounds: number[]) => void;
}): JSX.Element {
  const { plan, settings } = schoolClass();
  const planned = plan?.rounds.some((round) => !round.held) ? plan.rounds.length : ROUNDS_OFFERED;
  const offered = Array.from({ length: settings.rounds ?? planned }, (_, round) => round).filter(
    (round) => !plan?.rounds[round]?.held,
  );
  return (
    <div class="row">
      {offered.map((round) => (
        <button
          key={round}
          type="button"
          class="chip"
          aria-pressed={picked.includes(round)}
          onClick={() =>
            onChange(offered.filter((other) => picked.includes(other) !== (other === round)))
          }
        >
          {plan?.rounds[round]?.label || roundName(round)}
        </button>
      ))}
    </div>
  );
}

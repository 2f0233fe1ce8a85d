import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import { Button, type IconName } from "../components";
import { Removable } from "../components/Removable";
import { draftOf, forgetDrafts, setDraft } from "../drafts/store";
import { t } from "../i18n";
import { present, schoolClass } from "../state";
import { NEW_RULE, NewRule, type RuleKind } from "./NewRule";
import { OptionDialog } from "./OptionDialog";

type Kinds = [RuleKind, IconName][];

const USUAL: Kinds = [
  ["apart", "swap"],
  ["together", "heart"],
];
const RARE: Kinds = [
  ["notAll", "children"],
  ["withOneOf", "child"],
  ["cannotHost", "house"],
];

export function RulesDialog(): JSX.Element {
  return (
    <OptionDialog kind="rules">
      <ChildRules />
    </OptionDialog>
  );
}

function setAdding(kind: RuleKind | null): void {
  forgetDrafts(NEW_RULE);
  if (kind) setDraft(NEW_RULE, kind);
}

function ChildRules(): JSX.Element {
  const adding = draftOf<RuleKind>(NEW_RULE);
  const isRare = RARE.some(([kind]) => kind === adding);
  const [startsOpen] = useState(isRare);
  const { rules, settings } = schoolClass();
  const hasHosts = settings.hosting !== "none";

  const offer = (kinds: Kinds): JSX.Element => (
    <div class="stack tight">
      <div class="rule-kinds">
        {kinds.map(([kind, icon]) => (
          <Button
            key={kind}
            size="small"
            variant={adding === kind ? "primary" : "plain"}
            icon={icon}
            aria-expanded={adding === kind}
            disabled={present.value.length < 2}
            onClick={() => setAdding(adding === kind ? null : kind)}
          >
            {t(`ui-rule-${kind}`)}
          </Button>
        ))}
      </div>
      {adding && kinds.some(([kind]) => kind === adding) && (
        <NewRule key={adding} kind={adding} onDone={() => setAdding(null)} />
      )}
    </div>
  );

  return (
    <section class="stack tight">
      <Removable
        items={rules.map(({ rule, text }) => ({
          text,
          remove: () => edit({ kind: "removeRule", rule }),
        }))}
      />
      {offer(USUAL)}
      <details
        class="rare-rules"
        open={startsOpen || undefined}
        onToggle={({ currentTarget }) => isRare && !currentTarget.open && setAdding(null)}
      >
        <summary>{t("ui-rules-more")}</summary>
        {offer(RARE.filter(([kind]) => hasHosts || kind !== "cannotHost"))}
      </details>
      {hasHosts && <p class="hint">{t("ui-rules-homes")}</p>}
      <p class="hint">{t("ui-rules-private")}</p>
    </section>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { changeSettings, edit } from "../actions";
import type { Rule } from "../bindings";
import { Button, Checkbox, IconButton, type IconName } from "../components";
import { t } from "../i18n";
import { present, schoolClass } from "../state";
import { NewRule } from "./NewRule";
import { OptionDialog } from "./OptionDialog";

const KINDS: [Rule["kind"], IconName][] = [
  ["apart", "swap"],
  ["together", "heart"],
  ["siblings", "children"],
  ["cannotHost", "house"],
];

export function RulesDialog(): JSX.Element {
  const { rules } = schoolClass();
  const [adding, setAdding] = useState<Rule["kind"] | null>(null);
  return (
    <OptionDialog kind="rules">
      <CategoryRules />
      <section class="stack tight option-section">
        <h3>{t("ui-rules-children")}</h3>
        {rules.length > 0 && (
          <ul class="stack tight">
            {rules.map(({ text }, rule) => (
              <li key={text} class="removable">
                {text}
                <IconButton
                  icon="close"
                  label={t("ui-remove", { name: text })}
                  onClick={() => edit({ kind: "removeRule", rule })}
                />
              </li>
            ))}
          </ul>
        )}
        <div class="rule-kinds">
          {KINDS.map(([kind, icon]) => (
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
        {adding && <NewRule key={adding} kind={adding} onDone={() => setAdding(null)} />}
        <p class="hint">{t("ui-rules-private")}</p>
      </section>
    </OptionDialog>
  );
}

function CategoryRules(): JSX.Element {
  const { settings, categories } = schoolClass();
  return (
    <section class="stack tight">
      <h3>{t("ui-rules-categories")}</h3>
      {categories.length === 0 && <p class="hint">{t("ui-rules-no-categories")}</p>}
      <Checkbox
        label={t("ui-not-alone")}
        hint={t("ui-not-alone-hint")}
        checked={settings.notAlone}
        onChange={(notAlone) => changeSettings({ notAlone })}
      />
      <Checkbox
        label={t("ui-mixed")}
        hint={t("ui-mixed-hint")}
        checked={settings.mixed}
        onChange={(mixed) => changeSettings({ mixed })}
      />
      {(settings.notAlone || settings.mixed) && (
        <Checkbox
          label={t("ui-exceptions")}
          hint={t("ui-exceptions-hint")}
          checked={settings.allowExceptions}
          onChange={(allowExceptions) => changeSettings({ allowExceptions })}
        />
      )}
    </section>
  );
}

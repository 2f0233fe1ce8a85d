import "./plan.css";

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { makePlan } from "../actions";
import type { PlanView } from "../bindings";
import { Button, ChildSelect, Notice, ObstacleNotice } from "../components";
import { t } from "../i18n";
import { followed, schoolClass } from "../state";
import { Chart } from "./Chart";
import { HeatMap } from "./HeatMap";
import { Hosts } from "./Hosts";
import { Rounds } from "./Rounds";
import { VerdictPanel } from "./VerdictPanel";

const PANELS = { rounds: Rounds, meetings: HeatMap, hosts: Hosts, chart: Chart };
type Tab = keyof typeof PANELS;
const TABS = Object.keys(PANELS) as Tab[];

export function PlanScreen(): JSX.Element | null {
  const [tab, setTab] = useState<Tab>("rounds");
  const { plan } = schoolClass();
  if (!plan) return null;
  const Panel = PANELS[tab];
  return (
    <div class="plan-screen">
      <VerdictPanel plan={plan} />
      <div class="plan-main">
        <div class="plan-tools">
          <Tabs current={tab} onChange={setTab} />
          {tab !== "chart" && (
            <ChildSelect
              label={t("ui-follow")}
              nobody={t(followed.value === null ? "ui-follow-prompt" : "ui-follow-stop")}
              value={followed.value}
              onChange={(child) => (followed.value = child)}
            />
          )}
        </div>
        <Outdated plan={plan} />
        <div
          key={`${tab} ${tab === "rounds" && followed.value !== null}`}
          class="panel stack"
          id="panel"
          role="tabpanel"
          aria-labelledby={`tab-${tab}`}
          tabIndex={0}
        >
          <Panel plan={plan} />
        </div>
      </div>
    </div>
  );
}

function Outdated({ plan }: { plan: PlanView }): JSX.Element | null {
  const { obstacle } = schoolClass().outlook;
  if (!plan.outdated) return null;
  if (obstacle) return <ObstacleNotice obstacle={obstacle} />;
  const update = (
    <Button variant="primary" size="small" icon="again" onClick={() => makePlan()}>
      {t("ui-update-plan")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={update}>
      {plan.outdated}
    </Notice>
  );
}

function Tabs({ current, onChange }: { current: Tab; onChange: (tab: Tab) => void }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[event.key];
    const next = step && TABS[(TABS.indexOf(current) + step) % TABS.length];
    if (!next) return;
    event.preventDefault();
    onChange(next);
    row.current?.querySelector<HTMLElement>(`#tab-${next}`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" ref={row} onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls="panel"
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {t(`ui-tab-${tab}`)}
        </button>
      ))}
    </div>
  );
}

import "./plan.css";

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { ChildSelect } from "../components";
import { t } from "../i18n";
import { followed, schoolClass } from "../state";
import { HandoverDue } from "../together/Notices";
import { HeatMap } from "./HeatMap";
import { Hosts } from "./Hosts";
import { NextStep } from "./NextStep";
import { Rounds } from "./Rounds";
import { VerdictPanel } from "./VerdictPanel";

const PANELS = { rounds: Rounds, meetings: HeatMap, hosts: Hosts };
type Tab = keyof typeof PANELS;
const TABS = Object.keys(PANELS) as Tab[];

export function PlanScreen(): JSX.Element | null {
  const [tab, setTab] = useState<Tab>("rounds");
  const { verdict, inUse } = schoolClass();
  if (!verdict) return null;
  const Panel = PANELS[tab];
  return (
    <div class={`plan-screen ${inUse ? "in-use" : ""}`}>
      <VerdictPanel verdict={verdict} />
      <div class="plan-main">
        <div class="plan-tools">
          <Tabs current={tab} onChange={setTab} />
          <ChildSelect
            label={t("ui-follow")}
            nobody={t(followed.value === null ? "ui-follow-prompt" : "ui-follow-stop")}
            value={followed.value}
            onChange={(child) => (followed.value = child)}
          />
        </div>
        <div class="next-step">
          <NextStep />
          <HandoverDue />
        </div>
        <div
          key={`${tab} ${tab === "rounds" && followed.value !== null}`}
          class="panel stack"
          id="panel"
          role="tabpanel"
          aria-labelledby={`tab-${tab}`}
          tabIndex={0}
        >
          <Panel />
        </div>
      </div>
    </div>
  );
}

function Tabs({ current, onChange }: { current: Tab; onChange: (tab: Tab) => void }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const { hosting } = schoolClass().settings;
  const tabs = TABS.filter((tab) => tab !== "hosts" || hosting !== "none" || tab === current);

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    const next = step && tabs[(tabs.indexOf(current) + step) % tabs.length];
    if (!next) return;
    event.preventDefault();
    onChange(next);
    row.current?.querySelector<HTMLElement>(`#tab-${next}`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" ref={row} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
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

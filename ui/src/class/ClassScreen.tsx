import "./class.css";

import type { JSX } from "preact";

import { t } from "../i18n";
import { GroupsPanel } from "./GroupsPanel";
import { OptionsPanel } from "./OptionsPanel";
import { Roster } from "./Roster";

export function ClassScreen(): JSX.Element {
  return (
    <div class="class-screen">
      <h1 class="visually-hidden">{t("ui-step-class")}</h1>
      <Roster />
      <div class="class-side stack">
        <GroupsPanel />
        <OptionsPanel />
      </div>
    </div>
  );
}

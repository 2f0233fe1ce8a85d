import type { JSX } from "preact";

import { edit, importFile } from "../actions";
import { Button, Notice, TextInput } from "../components";
import { Village } from "../components/pictures";
import { t } from "../i18n";
import { hasPlan, openDialog, present, schoolClass } from "../state";
import { ChildRow } from "./ChildRow";
import { showGroupsPanel } from "./focus";
import { Leavers } from "./Leavers";
import { namesakes } from "./namesakes";
import { NewChild } from "./NewChild";
import { LostRules } from "./removal";

/** On a narrow screen, a longer list than this hides the choices below it. */
const MOST_IN_SIGHT = 5;

export function Roster(): JSX.Element {
  const { title, children, categories, rounds } = schoolClass();
  const isNewYear = !hasPlan.value && rounds.some(({ earlier }) => !earlier);
  const counts = [
    t("ui-roster-count", { count: present.value.length }),
    ...categories.map(({ text }) => text),
  ];
  return (
    <section class="card roster" aria-label={t("ui-roster")}>
      <div class="roster-head">
        <TextInput
          class="seamless display"
          aria-label={t("ui-class-name")}
          placeholder={t("ui-class-name-example")}
          draft="title"
          value={title}
          onCommit={(text) => edit({ kind: "setTitle", title: text })}
        />
        <div class="row spread">
          <p class="muted roster-count">{counts.join(" · ")}</p>
          <div>
            <Button
              variant="quiet"
              size="small"
              icon="paste"
              onClick={() => openDialog({ kind: "paste" })}
            >
              {t("ui-roster-paste")}
            </Button>
            <Button variant="quiet" size="small" icon="table" onClick={importFile}>
              {t("ui-roster-import")}
            </Button>
          </div>
        </div>
        {present.value.length > 0 && <p class="hint roster-tip">{t("ui-roster-tip")}</p>}
        {isNewYear && <Notice tone="good">{t("ui-new-year-begun")}</Notice>}
        {!hasPlan.value && present.value.length > MOST_IN_SIGHT && (
          <div class="roster-onward">
            <Button variant="primary" icon="down" onClick={showGroupsPanel}>
              {t("ui-roster-onward")}
            </Button>
          </div>
        )}
      </div>
      <div class="roster-list">
        <Rows />
        {children.length === 0 && (
          <div class="roster-empty">
            <Village />
            <p class="muted">{t("ui-roster-empty")}</p>
          </div>
        )}
        <Leavers />
      </div>
      <LostRules />
      <NewChild />
    </section>
  );
}

function Rows(): JSX.Element {
  const alike = namesakes();
  const { isWorkingCopy, waitingChildren } = schoolClass();
  return (
    <ol class="roster-rows">
      {present.value.map((child, index) => {
        const remarks = [
          alike.includes(child) && t("ui-roster-namesake"),
          waitingChildren.includes(child.id) && t("ui-waiting"),
          child.schoolClass,
          ...child.remarks,
          child.homes.some(({ note }) => note) && t("ui-roster-has-note"),
        ];
        return (
          <ChildRow
            key={child.id}
            id={child.id}
            name={child.name}
            shortName={child.shortName}
            category={child.category}
            number={index + 1}
            hasCategory={!isWorkingCopy}
            remarks={remarks.filter(Boolean).join(" · ")}
          />
        );
      })}
    </ol>
  );
}

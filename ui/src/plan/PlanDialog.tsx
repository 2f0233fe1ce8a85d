import "./dialogs.css";

import type { JSX } from "preact";

import { NewsDialog } from "../share";
import { t } from "../i18n";
import { closeDialog, schoolClass } from "../state";
import { CannotHostDialog } from "./CannotHostDialog";
import { ChildrenDialog } from "./ChildrenDialog";
import { FormDialog } from "./FormDialog";
import { AbsencesDialog, PassedDialog } from "./LookingBack";
import type { Question } from "./questions";
import { ReminderDialog } from "./ReminderDialog";
import { RoundTimeDialog } from "./RoundTimeDialog";
import { NewVisitDialog, PlaceDialog, TimeDialog } from "./VisitDialogs";
import { visits } from "./visits";
import { NextYearDialog } from "./YearDialogs";

export function PlanDialog({ question }: { question: Question }): JSX.Element | null {
  switch (question.about) {
    case "news":
      return <NewsDialog />;
    case "nextYear":
      return <NextYearDialog />;
    case "reminder":
      return <ReminderDialog />;
    case "passed":
      return <PassedDialog {...question} />;
    case "lockedGroup":
      return <LockedGroupDialog {...question} />;
    case "children":
      return <ChildrenDialog {...question} />;
  }
  if ("round" in question) {
    const round = schoolClass().rounds[question.round];
    if (!round) return null;
    if (question.about === "roundTime")
      return <RoundTimeDialog round={round} visit={question.visit} />;
    return <NewVisitDialog round={round} group={question.group} />;
  }
  const found = visits.value.get(question.visit);
  if (!found) return null;
  if (question.about === "cannotHost") return <CannotHostDialog {...found} />;
  if (question.about === "place") return <PlaceDialog {...found} child={question.child} />;
  return question.about === "time" ? <TimeDialog {...found} /> : <AbsencesDialog {...found} />;
}

function LockedGroupDialog({ onYes }: { onYes: () => unknown }): JSX.Element {
  return (
    <FormDialog
      title={t("ui-locked-title")}
      action={t("ui-locked-change")}
      onSubmit={() => {
        closeDialog();
        onYes();
      }}
    >
      <p>{t("ui-locked-text")}</p>
    </FormDialog>
  );
}

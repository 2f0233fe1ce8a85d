// What really happened at the visits that are over.

import type { JSX } from "preact";

import { edit, editSeen } from "../actions";
import type { PassedVisits } from "../bindings";
import { Button, Checkbox, Dialog, Notice } from "../components";
import { Chip } from "../components/Chip";
import { DoneButton } from "../components/DoneButton";
import { t } from "../i18n";
import { closeDialog, nameOf, schoolClass } from "../state";
import { ask } from "./questions";
import { type FoundVisit, visitName, visits, visitTime } from "./visits";

/** Asks about the month that has passed, and points out who keeps missing out. */
export function LookingBack(): JSX.Element {
  const { passed, missingOut } = schoolClass().agenda;
  return (
    <>
      {passed && <PassedQuestion {...passed} />}
      {missingOut.length > 0 && <Notice tone="warning">{missingOut.join(" ")}</Notice>}
    </>
  );
}

function PassedQuestion({ round, number, when, confirmation }: PassedVisits): JSX.Element {
  return (
    <div class="passed row spread">
      <p aria-live="polite">{t("ui-passed-question", { when })}</p>
      <div class="row">
        <Button size="small" icon="check" onClick={() => editSeen(confirmation)}>
          {t("ui-passed-yes")}
        </Button>
        <Button size="small" onClick={() => ask({ about: "passed", round, number })}>
          {t("ui-passed-no")}
        </Button>
      </div>
    </div>
  );
}

/** All the groups' visits with one number. */
export function PassedDialog({ round, number }: { round: number; number: number }): JSX.Element {
  const own = [...visits.value.values()].filter(
    (found) => found.round === round && found.visit.number === number && found.visit.over,
  );

  function finish(): void {
    const { passed } = schoolClass().agenda;
    const isUnconfirmed = passed?.round === round && passed.number === number;
    if (isUnconfirmed) void editSeen(passed.confirmation);
    closeDialog();
  }

  return (
    <Dialog
      title={t("ui-visit-absences")}
      size="small"
      onClose={closeDialog}
      footer={
        <Button variant="primary" onClick={finish}>
          {t("ui-done")}
        </Button>
      }
    >
      <div class="stack">
        <p>{t("ui-absences-lead")}</p>
        {own.map((found) => (
          <Attendance key={found.visit.id} {...found} />
        ))}
      </div>
    </Dialog>
  );
}

export function AbsencesDialog(found: FoundVisit): JSX.Element {
  return (
    <Dialog
      title={t("ui-visit-absences")}
      size="small"
      onClose={closeDialog}
      footer={<DoneButton />}
    >
      <div class="stack">
        <p>{t("ui-absences-lead")}</p>
        <Attendance {...found} />
      </div>
    </Dialog>
  );
}

function Attendance(found: FoundVisit): JSX.Element {
  const { id, host, children, absent, cancelled } = found.visit;
  // A host is listed only to take back that it was absent.
  const guests = children.filter((child) => child !== host || absent.includes(child));
  return (
    <div class="attendance" role="group" aria-label={visitName(found)}>
      <Checkbox
        label={`${visitName(found)}, ${visitTime(found)}`}
        checked={!cancelled}
        onChange={(held) => edit({ kind: "cancelVisit", visit: id, cancelled: !held })}
      />
      {!cancelled && (
        <div class="chips">
          {guests.map((child) => (
            <Chip
              key={child}
              pressed={!absent.includes(child)}
              onChange={(came) => edit({ kind: "setMissed", visit: id, child, missed: !came })}
            >
              {nameOf(child)}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import * as backend from "../backend";
import type { ConflictView, Side } from "../bindings";
import { Button, Choice, Dialog } from "../components";
import { t } from "../i18n";
import { schoolClass, type Send } from "../state";

interface ConflictsProps {
  conflicts: ConflictView[];
  /** Null leaves the class as it is. */
  answer: (next: Send | null) => void;
}

/** Siblings share their homes, and one answer goes for all of them. */
function question({ subject, ours, theirs }: ConflictView): string {
  return JSON.stringify([subject, ours, theirs]);
}

/** Asks whose version is to stand, wherever the teacher and the parent have changed the same. */
export function ConflictsDialog({ conflicts, answer }: ConflictsProps): JSX.Element {
  const [sides, setSides] = useState<Record<string, Side>>({});
  const questions = new Map(conflicts.map((conflict) => [question(conflict), conflict]));
  const other = t(schoolClass().isWorkingCopy ? "ui-conflicts-teacher" : "ui-conflicts-parent");
  const answers = Object.fromEntries(
    conflicts.flatMap((conflict) => {
      const side = sides[question(conflict)];
      return side ? [[conflict.fact, side]] : [];
    }),
  );
  return (
    <Dialog
      title={t("ui-conflicts-title")}
      onClose={() => answer(null)}
      footer={
        <>
          <Button onClick={() => answer(null)}>{t("ui-cancel")}</Button>
          <Button
            variant="primary"
            disabled={Object.keys(sides).length < questions.size}
            onClick={() => answer(() => backend.answerConflicts(answers))}
          >
            {t("ui-continue")}
          </Button>
        </>
      }
    >
      <div class="stack">
        {[...questions].map(([key, { subject, ours, theirs }]) => (
          <Choice<Side | undefined>
            key={key}
            label={subject}
            look="cards"
            value={sides[key]}
            options={[
              { value: "ours", label: t("ui-conflicts-ours"), hint: ours },
              { value: "theirs", label: other, hint: theirs },
            ]}
            onChange={(side) => side && setSides({ ...sides, [key]: side })}
          />
        ))}
      </div>
    </Dialog>
  );
}

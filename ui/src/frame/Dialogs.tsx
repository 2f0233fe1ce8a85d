import type { JSX } from "preact";

import { GirlsDialog } from "../class/GirlsDialog";
import { HomeDialog } from "../class/home/HomeDialog";
import { HelpDialog } from "../help/HelpDialog";
import { MathsDialog } from "../help/MathsDialog";
import { ImportDialog } from "../import";
import { AdvancedDialog } from "../options/AdvancedDialog";

import { DatesDialog } from "../options/DatesDialog";
import { EarlierDialog } from "../options/EarlierDialog";

import { RulesDialog } from "../options/RulesDialog";
import { SchoolClassesDialog } from "../options/SchoolClassesDialog";
import { ChangesDialog } from "../plan/ChangesDialog";
import { ChartDialog } from "../plan/ChartDialog";
import { PlanDialog } from "../plan/PlanDialog";
import { NewPlanDialog } from "../plans/NewPlanDialog";
import { SchoolDialog } from "../plans/SchoolDialog";
import { inOtherTab } from "../shell/status";
import { dialog, progress } from "../state";
import { AskDialog } from "../together/AskDialog";
import { ConflictsDialog } from "../together/ConflictsDialog";
import { HandoverDialog } from "../together/HandoverDialog";
import { WorkingCopyDialog } from "../together/WorkingCopyDialog";
import { PasteDialog } from "../welcome/PasteDialog";
import { DeleteDialog } from "./DeleteDialog";
import { OtherTabDialog } from "./OtherTabDialog";
import { PreferencesDialog } from "./PreferencesDialog";
import { SearchDialog } from "./SearchDialog";

const PLAIN = {
  preferences: PreferencesDialog,
  help: HelpDialog,
  maths: MathsDialog,
  chart: ChartDialog,
  deleteClass: DeleteDialog,
  rules: RulesDialog,
  girls: GirlsDialog,
  dates: DatesDialog,
  earlier: EarlierDialog,
  advanced: AdvancedDialog,
  schoolClasses: SchoolClassesDialog,
  newPlan: NewPlanDialog,
  school: SchoolDialog,
  ask: AskDialog,
  workingCopy: WorkingCopyDialog,
  handover: HandoverDialog,
};

/** The open dialog. There is never more than one. */
export function Dialogs(): JSX.Element | null {
  const open = dialog.value;
  if (inOtherTab.value) return <OtherTabDialog />;
  if (progress.value !== null) return <SearchDialog />;
  if (!open) return null;
  if (open.kind === "home") return <HomeDialog child={open.child} />;
  if (open.kind === "import")
    return (
      <ImportDialog
        key={open}
        first={open.view}
        origin={open.origin}
        corrections={open.corrections}
      />
    );
  if (open.kind === "paste") return <PasteDialog purpose={open.purpose ?? null} />;
  if (open.kind === "changes") {
    const { proposal, answer } = open;
    if (proposal.kind === "conflicts") return <ConflictsDialog {...proposal} answer={answer} />;
    return <ChangesDialog proposal={proposal} answer={answer} />;
  }
  if (open.kind === "plan") return <PlanDialog question={open.question} />;
  const Plain = PLAIN[open.kind];
  return <Plain />;
}

import type { JSX } from "preact";

import {
  newClass,
  openClass,
  openRecent,
  openSavedVersion,
  redo,
  save,
  saveAs,
  undo,
} from "../actions";
import { isSite } from "../backend";
import { Icon, IconButton, toggleMenu, type MenuItem } from "../components";
import { Logo } from "../components/pictures";
import { t } from "../i18n";
import { planItems } from "../plans/items";
import { app, goTo, hasPlan, openDialog, schoolClass, screen } from "../state";
import { togetherItems } from "../together/items";
import { LanguageMenu } from "./LanguageMenu";

const STEPS = ["class", "plan", "share"] as const;
const RECENT_IN_MENU = 3;

export function TopBar(): JSX.Element {
  const { canUndo, canRedo } = app();
  const welcome = screen.value === "welcome";
  return (
    <header class={`topbar ${welcome ? "bare" : ""}`}>
      {welcome ? (
        <div class="class-menu">
          <Logo />
          <span class="display">Legegrupper</span>
        </div>
      ) : (
        <ClassMenu />
      )}
      {!welcome && <Steps />}
      <div class="topbar-tools">
        {(!welcome || canUndo || canRedo) && (
          <>
            <IconButton
              icon="undo"
              label={t("ui-undo")}
              disabled={!canUndo}
              onClick={undo}
              data-repeats
            />
            <IconButton
              icon="redo"
              label={t("ui-redo")}
              disabled={!canRedo}
              onClick={redo}
              data-repeats
            />
          </>
        )}
        {welcome && <LanguageMenu />}
        <IconButton icon="help" label={t("ui-help")} onClick={() => openDialog({ kind: "help" })} />
        <IconButton
          icon="sliders"
          label={t("ui-preferences")}
          onClick={() => openDialog({ kind: "preferences" })}
        />
      </div>
    </header>
  );
}

function ClassMenu(): JSX.Element {
  const { file, followsFile, recent } = app();
  const title = schoolClass().title || t("ui-untitled");

  function open(anchor: HTMLElement): void {
    const savedVersion: MenuItem = {
      icon: "undo",
      label: t("ui-open-saved-version"),
      run: openSavedVersion,
    };
    const school: MenuItem = {
      icon: "grid",
      label: t("ui-school"),
      run: () => openDialog({ kind: "school" }),
    };
    toggleMenu(
      anchor,
      [
        { icon: "plus", label: t("ui-new-class"), run: newClass },
        { icon: "folder", label: t("ui-open"), run: openClass },
        { icon: "save", label: t(followsFile ? "ui-save" : "ui-save-first"), run: save },
        ...(followsFile ? [{ icon: "copy", label: t("ui-save-as"), run: saveAs } as const] : []),
        ...(file.name && file.unsaved ? [savedVersion] : []),
      ],
      [...planItems(), ...togetherItems()].map((item) => ({ ...item, hint: undefined })),
      [
        ...recent.slice(0, RECENT_IN_MENU).map(({ key, title, detail }): MenuItem => ({
          icon: "children",
          label: title,
          hint: detail,
          run: () => openRecent(key),
        })),
        ...(recent.length > 0 ? [school] : []),
      ],
      [
        {
          icon: "trash",
          label: t("ui-delete-class"),
          run: () => openDialog({ kind: "deleteClass" }),
        },
      ],
    );
  }

  return (
    <button
      type="button"
      class="class-menu"
      aria-haspopup="menu"
      onClick={(event) => open(event.currentTarget)}
    >
      <Logo />
      <span class="class-menu-text">
        <span class="display">{title}</span>
        <span class={`hint ${isAtRisk() ? "at-risk" : ""}`}>
          {schoolClass().isWorkingCopy && `${t("ui-copy-mark")} · `}
          {whereKept()}
        </span>
      </span>
      <Icon name="down" />
    </button>
  );
}

function isAtRisk(): boolean {
  return !app().kept && app().file.unsaved;
}

function whereKept(): string {
  const { name, unsaved } = app().file;
  if (isAtRisk()) return t("ui-not-kept");
  if (name) return unsaved ? t("ui-file-behind") : t("ui-file-saved", { name });
  return t(isSite ? "ui-kept-in-browser" : "ui-kept");
}

function Steps(): JSX.Element {
  return (
    <nav class="steps" aria-label={t("ui-steps")}>
      {STEPS.map((step, index) => (
        <button
          key={step}
          type="button"
          aria-current={screen.value === step ? "step" : undefined}
          disabled={step !== "class" && !hasPlan.value}
          title={step !== "class" && !hasPlan.value ? t("ui-needs-plan") : undefined}
          onClick={() => goTo(step)}
        >
          <span class="step-number" aria-hidden="true">
            {index + 1}
          </span>
          <span>{t(`ui-step-${step}`)}</span>
        </button>
      ))}
    </nav>
  );
}

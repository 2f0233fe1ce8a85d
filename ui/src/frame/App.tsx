import "./frame.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { ClassScreen } from "../class/ClassScreen";
import { Icon } from "../components";
import { Menu } from "../components/Menu";
import { t } from "../i18n";
import { PlanScreen } from "../plan/PlanScreen";
import { PlanSwitch } from "../plans/PlanSwitch";
import { ShareView } from "../share";
import { opened, schoolClass, screen, toast } from "../state";
import { Welcome } from "../welcome/Welcome";
import { Dialogs } from "./Dialogs";
import { fileOver } from "./events";
import { Messages } from "./Messages";
import { TopBar } from "./TopBar";

const SCREENS = { welcome: Welcome, class: ClassScreen, plan: PlanScreen, share: ShareView };
const TOAST_MILLISECONDS = 5000;

export function App(): JSX.Element {
  return (
    <div class="frame">
      <TopBar />
      <Messages />
      <PlanSwitch />
      <Main key={`${screen.value} ${opened.value} ${schoolClass().plan}`} />
      <Toast />
      <Menu />
      <Dialogs />
      {fileOver.value && (
        <div class="drop-zone display">
          <Icon name="table" />
          {t("ui-drop")}
        </div>
      )}
    </div>
  );
}

function Main(): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const Screen = SCREENS[screen.value];
  // The button that led here is gone, and the keyboard must go on from somewhere.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) main.current?.focus();
  }, []);
  return (
    <main ref={main} tabIndex={-1} data-screen={screen.value}>
      <Screen />
    </main>
  );
}

function Toast(): JSX.Element {
  const shown = toast.value;
  useEffect(() => {
    const timer = setTimeout(() => (toast.value = null), TOAST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [shown]);
  return <div role="status">{shown && <p class="toast">{shown.text}</p>}</div>;
}

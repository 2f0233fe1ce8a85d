import "./styles/index.css";

import { render } from "preact";

import * as backend from "./backend";
import { App } from "./frame/App";
import { watchDoubleClicks } from "./frame/doubleClick";
import { onShellEvent, watchDate } from "./frame/events";
import { returnToPlace, watchHistory } from "./frame/history";
import { watchShortcuts } from "./frame/shortcuts";
import { followPreferences } from "./frame/theme";
import { watchTyping } from "./frame/typing";
import { speak, t } from "./i18n";
import { showOpened } from "./state";

const FONTS = ['400 1em "Source Sans 3"', '600 1em "Source Sans 3"', '1em "Fraunces Variable"'];

async function start(root: HTMLElement): Promise<void> {
  // With the fonts at hand, the first screen does not jump. Over a network that is not worth a wait.
  const fonts =
    backend.isSite || Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
  const view = await backend.firstView();
  await speak(view.locale);
  showOpened(view);
  await returnToPlace();
  await fonts;
  followPreferences();
  render(<App />, root);
  watchDate();
  watchDoubleClicks();
  watchTyping();
  watchShortcuts();
  backend.onEvent(onShellEvent);
  watchHistory();
}

const root = document.getElementById("app");
if (root) start(root).catch(() => (root.textContent = t("ui-no-start")));

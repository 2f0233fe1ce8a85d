import "./styles/index.css";

import { render } from "preact";

import * as backend from "./backend";
import { App } from "./frame/App";
import { onShellEvent } from "./frame/events";
import { followPreferences } from "./frame/theme";
import { showOpened } from "./state";

async function start(root: HTMLElement): Promise<void> {
  showOpened(await backend.view());
  followPreferences();
  render(<App />, root);
  backend.onEvent(onShellEvent);
}

const root = document.getElementById("app");
if (root) void start(root);

// Saving the class: to a file that it follows where the browser allows that, and else as a copy.
// The core counts it as saved only when it is told that the file has arrived.

import type { Command, SavePlace } from "../../bindings";
import { t } from "../../i18n";
import { downloadedCopy } from "../status";
import { chooseSavePlace, deliver } from "./files";
import { mayWrite, pathOf, writeFollowed } from "./followed";
import { runCommand } from "./workers";

/** Gives the view if the class is known to be saved, and else null. */
export async function saveClass(command: "save" | "save_as"): Promise<unknown> {
  downloadedCopy.value = null;
  const place: SavePlace = await answerTo({ command: "save_place" });
  if (command === "save" && place.path && (await mayWrite(place.path))) {
    return saveFollowed(command, place.path);
  }
  const chosen = await chooseSavePlace(place.name);
  if (chosen === "dismissed") return null;
  if (chosen === "cannotAsk") return saveCopy();
  return saveFollowed("save_as", await pathOf(chosen));
}

async function saveFollowed(command: "save" | "save_as", path: string): Promise<unknown> {
  const { delivered } = await runCommand({ command }, { path });
  if (!delivered) return null;
  try {
    await writeFollowed(path, delivered);
  } catch {
    throw t("ui-file-not-written", { name: delivered.name });
  }
  return answerTo({ command: "confirm_save" });
}

async function saveCopy(): Promise<unknown> {
  const { delivered } = await runCommand({ command: "save_as" });
  if (!delivered) return null;
  const delivery = await deliver(delivered);
  if (delivery === "shared") return answerTo({ command: "confirm_save" });
  if (delivery === "downloaded") downloadedCopy.value = delivered.name;
  return null;
}

async function answerTo<T>(command: Command): Promise<T> {
  return JSON.parse((await runCommand(command)).json);
}

import { editsAnswered } from "../actions";
import type { SavedExport } from "../bindings";
import { t } from "../i18n";
import { handoutDelivery } from "../shell/status";
import { announce, attempt } from "../state";

/** Saves a file that is to be sent to someone, and says where it went. */
export async function saveForOthers(
  save: () => Promise<SavedExport | null>,
): Promise<SavedExport | null> {
  await editsAnswered();
  const saved = await attempt(save);
  if (saved) announce(t(`ui-share-${handoutDelivery.value}`, { name: saved.name }));
  return saved;
}

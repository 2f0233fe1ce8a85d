import type { JSX } from "preact";

import type { ListComparison } from "../bindings";
import { Checkbox } from "../components";
import { list, t } from "../i18n";

const MOST_NAMED = 30;

interface ComparisonProps {
  comparison: ListComparison;
  removeMissing: boolean;
  onRemoveMissing: (remove: boolean) => void;
}

/** What the list would do to a class that has children already. */
export function Comparison({ comparison, removeMissing, onRemoveMissing }: ComparisonProps): JSX.Element {
  const { kept, new: added, missing } = comparison;
  return (
    <div class="import-box import-comparison stack tight">
      {kept > 0 && <p>{t("ui-import-kept", { count: kept })}</p>}
      {added.length > 0 && (
        <p>
          <strong>{t("ui-import-new", { count: added.length })}</strong> {some(added)}
        </p>
      )}
      {missing.length > 0 && (
        <>
          <p>
            <strong>{t("ui-import-missing", { count: missing.length })}</strong> {some(missing)}
          </p>
          <Checkbox
            label={t("ui-import-remove-missing", { count: missing.length })}
            checked={removeMissing}
            onChange={onRemoveMissing}
          />
        </>
      )}
    </div>
  );
}

function some(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return list(rest > 0 ? [...names.slice(0, MOST_NAMED), t("ui-import-others", { count: rest })] : names);
}

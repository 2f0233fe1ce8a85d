import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { edit } from "../actions";
import type { ChildView } from "../bindings";
import { Icon, TextInput } from "../components";
import { t } from "../i18n";
import { openDialog } from "../state";
import { focusRow } from "./focus";
import { GirlOrBoy } from "./GirlOrBoy";
import { importIfList, moveBetweenNames } from "./nameField";

interface RowProps extends Pick<ChildView, "id" | "name" | "shortName" | "category"> {
  number: number;
  remarks: string;
  hasCategory: boolean;
}

/** Takes plain values and reads little else, so that one edit redraws one row of 300. */
export function ChildRow({
  id,
  name,
  shortName,
  category,
  number,
  remarks,
  hasCategory,
}: RowProps): JSX.Element {
  const home = t("ui-roster-home", { name: shortName });
  const row = useRef<HTMLLIElement>(null);

  // Undo can take away the row that has the focus.
  useLayoutEffect(() => {
    const element = row.current;
    return () => {
      if (element?.contains(document.activeElement)) focusRow(element, 1, ".roster-home");
    };
  }, []);

  return (
    <li class="roster-row" ref={row}>
      <TextInput
        class="seamless roster-name"
        aria-label={t("ui-roster-name", { number })}
        placeholder={name}
        draft={`child/${id}/name`}
        value={name}
        onCommit={(text) => edit({ kind: "renameChild", child: id, name: text })}
        onKeyDown={moveBetweenNames}
        onPaste={importIfList}
      />
      {hasCategory ? <GirlOrBoy child={id} name={name} category={category} /> : <span />}
      <button
        type="button"
        class="roster-home"
        aria-label={home}
        aria-haspopup="dialog"
        title={home}
        onClick={() => openDialog({ kind: "home", child: id })}
      >
        <Icon name="house" />
        <Icon name="next" />
      </button>
      {remarks && <p class="muted roster-remarks">{remarks}</p>}
    </li>
  );
}

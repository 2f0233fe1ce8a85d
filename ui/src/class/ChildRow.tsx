import type { JSX } from "preact";

import { edit } from "../actions";
import type { ChildView } from "../bindings";
import { Icon, IconButton, TextInput } from "../components";
import { t } from "../i18n";
import { openDialog } from "../state";
import { CategoryPicker } from "./CategoryPicker";
import { focusRow } from "./focus";
import { importIfList, moveBetweenNames } from "./nameField";
import { removeChild } from "./removal";

interface RowProps extends Pick<ChildView, "id" | "name" | "shortName" | "category"> {
  number: number;
  remarks: string;
  hasContact: boolean;
}

/** Takes plain values and reads little else, so that one edit redraws one row of 300. */
export function ChildRow({
  id,
  name,
  shortName,
  category,
  number,
  remarks,
  hasContact,
}: RowProps): JSX.Element {
  const home = t(hasContact ? "ui-roster-home-contact" : "ui-roster-home", { name: shortName });
  return (
    <li class="roster-row">
      <span class="roster-number" aria-hidden="true">
        {number}
      </span>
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
      <CategoryPicker child={id} name={name} category={category} />
      <button
        type="button"
        class="roster-home"
        aria-label={home}
        aria-haspopup="dialog"
        title={home}
        onClick={() => openDialog({ kind: "home", child: id })}
      >
        <Icon name="house" />
        <span>{shortName}</span>
        {hasContact && <Icon name="phone" />}
      </button>
      <IconButton
        icon="close"
        label={t("ui-remove", { name })}
        onClick={(click) => {
          focusRow(click.currentTarget, 1, ".roster-name");
          void removeChild(id, name);
        }}
      />
      {remarks && <p class="muted roster-remarks">{remarks}</p>}
    </li>
  );
}

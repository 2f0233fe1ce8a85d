import "./home.css";

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { edit } from "../../actions";
import type { ChildId, ChildView } from "../../bindings";
import { Button, Checkbox, Dialog, Field, TextInput } from "../../components";
import { forgetDrafts } from "../../drafts/store";
import { t } from "../../i18n";
import { Obstacle, sendForm } from "../../options/OptionDialog";
import { childOf, closeDialog, nameOf, openDialog, present, schoolClass } from "../../state";
import { removeChild } from "../removal";
import { Category } from "./Category";
import { homeChanger } from "./home";
import { HomeFields } from "./HomeFields";
import { Siblings } from "./Siblings";

/** All that is known of a child's family. Each choice takes effect at once. */
export function HomeDialog({ child }: { child: ChildId }): JSX.Element | null {
  const details = childOf(child);
  // Undo can take the child away.
  useLayoutEffect(() => void (details ?? closeDialog()), [details]);
  if (!details) return null;

  const children = present.value;
  const next = children[(children.findIndex(({ id }) => id === child) + 1) % children.length];
  return (
    <Dialog
      title={t("ui-home-title", { name: nameOf(child) })}
      isImmediate
      onClose={closeDialog}
      footer={
        <>
          <Obstacle />
          {next && next.id !== child && (
            <Button
              variant="quiet"
              icon="arrow"
              data-repeats
              onClick={async () =>
                (await sendForm()) && openDialog({ kind: "home", child: next.id })
              }
            >
              {t("ui-home-next", { name: next.shortName })}
            </Button>
          )}
          <Button variant="primary" onClick={async () => (await sendForm()) && closeDialog()}>
            {t("ui-done")}
          </Button>
        </>
      }
    >
      <div class="stack" key={child}>
        <Names {...details} />
        {!schoolClass().isWorkingCopy && (
          <>
            <Category {...details} />{" "}
            <Checkbox
              label={t("ui-home-protected")}
              hint={t("ui-home-protected-hint")}
              checked={details.alias !== null}
              // An empty alias asks the core to propose one.
              onChange={(isProtected) =>
                edit({ kind: "setAlias", child, alias: isProtected ? "" : null })
              }
            />
          </>
        )}
        <Siblings child={child} siblings={details.siblings} />
        <Homes {...details} />
        <div class="option-section home-remove">
          <Button size="small" icon="trash" onClick={() => remove(details)}>
            {t("ui-home-remove", { name: details.shortName })}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function remove({ id, name }: ChildView): Promise<void> {
  closeDialog();
  return removeChild(id, name);
}

function Names({ id: child, shown, alias, schoolClass: ownClass }: ChildView): JSX.Element {
  const { schoolClasses, isWorkingCopy } = schoolClass();
  return (
    <div class="home-names">
      {alias === null ? (
        <Field key="shown" label={t("ui-home-shown")} hint={t("ui-home-shown-hint")}>
          <TextInput
            placeholder={nameOf(child)}
            draft={`child/${child}/shown`}
            value={shown ?? ""}
            onCommit={(name) => edit({ kind: "setShownName", child, name })}
          />
        </Field>
      ) : (
        <Field key="alias" label={t("ui-home-alias")} hint={t("ui-home-alias-hint")}>
          <TextInput
            draft={`child/${child}/alias`}
            value={alias}
            onCommit={(typed) => edit({ kind: "setAlias", child, alias: typed })}
          />
        </Field>
      )}
      {schoolClasses.length > 0 && !isWorkingCopy && (
        <Field label={t("ui-home-school-class")}>
          <TextInput
            list="school-classes"
            size={8}
            draft={`child/${child}/school-class`}
            value={ownClass ?? ""}
            onCommit={(name) => edit({ kind: "setSchoolClass", child, name })}
          />
          <datalist id="school-classes">
            {schoolClasses.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </Field>
      )}
    </div>
  );
}

function Homes({ id: child, alias, homes }: ChildView): JSX.Element {
  const section = useRef<HTMLDivElement>(null);
  const hasTwo = homes.length > 1;

  async function addSecond(): Promise<void> {
    if (!(await homeChanger(child, true)(() => ({})))) return;
    requestAnimationFrame(() =>
      section.current?.querySelectorAll<HTMLElement>(".home-name")[1]?.focus(),
    );
  }

  async function removeSecond(): Promise<void> {
    if (await edit({ kind: "removeSecondHome", child })) forgetDrafts(`child/${child}/home/1`);
  }

  return (
    <div class="stack" ref={section}>
      {homes.map((home, index) => (
        <HomeFields
          key={index}
          draft={`child/${child}/home/${index}`}
          home={home}
          isProtected={alias !== null}
          number={hasTwo ? index + 1 : null}
          change={homeChanger(child, index > 0)}
        />
      ))}
      <div>
        <Button
          size="small"
          icon={hasTwo ? "trash" : "plus"}
          onClick={hasTwo ? removeSecond : addSecond}
        >
          {t(hasTwo ? "ui-home-remove-second" : "ui-home-add-second")}
        </Button>
      </div>
    </div>
  );
}

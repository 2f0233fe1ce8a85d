import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { edit, importFile, importText } from "../actions";
import type { ChildView } from "../bindings";
import { Button, Icon, IconButton, TextInput } from "../components";
import { Village } from "../components/pictures";
import { t } from "../i18n";
import { announce, openDialog, present, schoolClass } from "../state";
import { CategoryPicker } from "./CategoryPicker";
import { focusRow } from "./focus";

export function Roster(): JSX.Element {
  const { title, children, categories } = schoolClass();
  const left = children.filter((child) => child.left);
  const counts = [
    t("ui-roster-count", { count: present.value.length }),
    ...categories.map(({ text }) => text),
  ];
  return (
    <section class="card roster" aria-label={t("ui-roster")}>
      <div class="roster-head">
        <TextInput
          class="seamless display"
          aria-label={t("ui-class-name")}
          placeholder={t("ui-class-name-example")}
          value={title}
          onCommit={(text) => edit({ kind: "setTitle", title: text })}
        />
        <div class="row spread">
          <p class="muted roster-count">{counts.join(" · ")}</p>
          <div>
            <Button
              variant="quiet"
              size="small"
              icon="paste"
              onClick={() => openDialog({ kind: "paste" })}
            >
              {t("ui-roster-paste")}
            </Button>
            <Button variant="quiet" size="small" icon="table" onClick={importFile}>
              {t("ui-roster-import")}
            </Button>
          </div>
        </div>
      </div>
      <div class="roster-list">
        <ol class="roster-rows">
          {present.value.map((child, index) => (
            <ChildRow key={child.id} {...child} number={index + 1} />
          ))}
        </ol>
        {children.length === 0 && (
          <div class="roster-empty">
            <Village />
            <p class="muted">{t("ui-roster-empty")}</p>
          </div>
        )}
        {left.length > 0 && <Leavers leavers={left} />}
      </div>
      <NewChild />
      <datalist id="categories">
        {categories.map(
          ({ category }) =>
            category !== "girl" && category !== "boy" && <option key={category} value={category} />,
        )}
      </datalist>
    </section>
  );
}

/** Takes plain values and reads little else, so that one edit redraws one row of 300. */
function ChildRow({ id, name, category, number }: ChildView & { number: number }): JSX.Element {
  async function remove(button: HTMLElement): Promise<void> {
    focusRow(button, 1, ".roster-name");
    if (await edit({ kind: "removeChild", child: id })) announce(t("ui-roster-removed", { name }));
  }

  return (
    <li class="roster-row">
      <span class="roster-number" aria-hidden="true">
        {number}
      </span>
      <TextInput
        class="seamless roster-name"
        aria-label={t("ui-roster-name", { number })}
        value={name}
        onCommit={(text) => edit({ kind: "renameChild", child: id, name: text })}
        onKeyDown={moveBetweenNames}
        onPaste={importIfList}
      />
      <CategoryPicker child={id} name={name} category={category} />
      <IconButton
        icon="close"
        label={t("ui-remove", { name })}
        onClick={(event) => remove(event.currentTarget)}
      />
    </li>
  );
}

function NewChild(): JSX.Element {
  const [name, setName] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (present.value.length === 0) input.current?.focus();
  }, []);

  async function add(): Promise<void> {
    if (name.trim() === "") return;
    // Cleared at once, since the next name may be on its way.
    setName("");
    if (await edit({ kind: "addChild", name, category: "" })) requestAnimationFrame(showLastRow);
    else setName((typed) => typed || name);
  }

  function submit(event: Event): void {
    event.preventDefault();
    input.current?.focus();
    void add();
  }

  return (
    <form class="roster-row roster-new" onSubmit={submit}>
      <Icon name="plus" />
      <input
        class="roster-name"
        ref={input}
        aria-label={t("ui-roster-new")}
        placeholder={t("ui-roster-new-hint")}
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        // A name left in the field is meant to count. Switching to another window is not leaving it.
        onBlur={() => document.activeElement !== input.current && add()}
        onKeyDown={(event) => event.key === "ArrowUp" && moveBetweenNames(event)}
        onPaste={importIfList}
      />
      <Button type="submit">{t("ui-add")}</Button>
    </form>
  );
}

function showLastRow(): void {
  document.querySelector(".roster-rows > :last-child")?.scrollIntoView({ block: "nearest" });
}

function Leavers({ leavers }: { leavers: ChildView[] }): JSX.Element {
  return (
    <div class="leavers">
      <h2>{t("ui-roster-left")}</h2>
      {leavers.map(({ id, name }) => (
        <div key={id} class="row spread">
          <span class="muted">{name}</span>
          <Button
            variant="quiet"
            size="small"
            icon="undo"
            onClick={() => edit({ kind: "restoreChild", child: id })}
          >
            {t("ui-roster-restore")}
          </Button>
        </div>
      ))}
    </div>
  );
}

function moveBetweenNames(event: KeyboardEvent): void {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  focusRow(event.target, step, ".roster-name");
}

/** A field would flatten several lines or cells into one name. */
function importIfList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\n\r\t]/.test(text.trim())) return;
  event.preventDefault();
  void importText(text);
}

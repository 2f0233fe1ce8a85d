import type { JSX } from "preact";

import { edit, importGroups } from "../actions";
import type { EarlierRound, RoundId } from "../bindings";
import { Button, Dialog, IconButton } from "../components";
import { DoneButton } from "../components/DoneButton";
import { t } from "../i18n";
import { Groups } from "../import/History";
import { closeDialog, nameOf, openDialog, schoolClass } from "../state";
import "./earlier.css";
import { EarlierComposer } from "./EarlierComposer";
import { draft, setDraft, type Draft } from "./earlierDraft";

function savedRounds(): (EarlierRound & { id: RoundId })[] {
  const earlier = schoolClass().rounds.filter((round) => round.earlier);
  return earlier.map(({ id, label, groups }) => ({
    id,
    label,
    groups: groups.map(({ members, hosts }) => ({ members, hosts })),
  }));
}

export function EarlierDialog(): JSX.Element {
  const current = draft.value;
  return (
    <Dialog
      title={t("ui-earlier")}
      size="large"
      onClose={closeDialog}
      footer={current ? <DraftButtons {...current} /> : <DoneButton />}
    >
      {current ? <EarlierComposer {...current} /> : <SavedRounds />}
    </Dialog>
  );
}

function DraftButtons({ groups, replaces }: Draft): JSX.Element {
  const filled = groups.filter(({ members }) => members.length > 0);

  async function save(): Promise<void> {
    const replaced = savedRounds().find((saved) => JSON.stringify(saved.groups) === replaces);
    const isSaved = await edit(
      replaced
        ? { kind: "setEarlierRound", round: replaced.id, groups: filled }
        : { kind: "addEarlierRounds", rounds: [{ label: "", groups: filled }] },
    );
    if (isSaved) setDraft(null);
  }

  return (
    <>
      <Button onClick={() => setDraft(null)}>{t("ui-earlier-discard")}</Button>
      <Button variant="primary" disabled={filled.length === 0} onClick={save}>
        {t("ui-earlier-save")}
      </Button>
    </>
  );
}

function SavedRounds(): JSX.Element {
  const empty = { members: [], hosts: [] };
  return (
    <div class="stack">
      <p>{t("ui-earlier-lead")}</p>
      <div class="row">
        <Button icon="paste" onClick={() => openDialog({ kind: "paste", purpose: "history" })}>
          {t("ui-earlier-paste")}
        </Button>
        <Button icon="file" onClick={importGroups}>
          {t("ui-start-import")}
        </Button>
        <Button
          icon="children"
          onClick={() => setDraft({ groups: [empty], active: 0, replaces: null })}
        >
          {t("ui-earlier-by-hand")}
        </Button>
      </div>
      {savedRounds().map(({ id, label, groups }, index) => {
        const name = label || t("ui-earlier-round", { number: index + 1 });
        return (
          <section key={id} class="stack tight earlier-round">
            <div class="row">
              <h3>{name}</h3>
              <IconButton
                icon="pencil"
                label={t("ui-earlier-edit", { name })}
                onClick={() => setDraft({ groups, active: 0, replaces: JSON.stringify(groups) })}
              />
              <IconButton
                icon="trash"
                label={t("ui-remove", { name })}
                onClick={() => edit({ kind: "removeEarlierRound", round: id })}
              />
            </div>
            <Groups groups={groups} nameOf={nameOf} />
          </section>
        );
      })}
    </div>
  );
}

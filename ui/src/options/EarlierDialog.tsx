import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { ChildId, EarlierGroup } from "../bindings";
import { Button, Dialog, Icon, IconButton } from "../components";
import { DoneButton } from "../components/DoneButton";
import { list, roundName, t } from "../i18n";
import { closeDialog, nameOf, present, schoolClass } from "../state";

const EMPTY: EarlierGroup = { members: [], hosts: [] };

export function EarlierDialog(): JSX.Element {
  // The round being entered. Children join its last group.
  const [groups, setGroups] = useState([EMPTY]);
  const filled = groups.filter(({ members }) => members.length > 0);

  async function saveRound(): Promise<void> {
    if (await edit({ kind: "addEarlierRound", groups: filled })) setGroups([EMPTY]);
  }

  return (
    <Dialog
      title={t("ui-earlier")}
      size="large"
      onClose={closeDialog}
      footer={
        filled.length === 0 ? (
          <DoneButton />
        ) : (
          <>
            <Button onClick={() => setGroups([EMPTY])}>{t("ui-earlier-clear")}</Button>
            <Button variant="primary" onClick={saveRound}>
              {t("ui-earlier-save")}
            </Button>
          </>
        )
      }
    >
      <div class="stack">
        <p>{t("ui-earlier-lead")}</p>
        <EarlierRounds />
        <Composer groups={groups} onChange={setGroups} />
      </div>
    </Dialog>
  );
}

function EarlierRounds(): JSX.Element {
  const earlier = schoolClass().plan?.rounds.filter((round) => round.earlier) ?? [];
  return (
    <>
      {earlier.map(({ groups }, round) => (
        <div key={round} class="removable">
          <span>
            <strong>{roundName(round)}: </strong>
            {groups.map(({ members }) => list(members.map(nameOf))).join(" · ")}
          </span>
          <IconButton
            icon="close"
            label={t("ui-remove", { name: roundName(round) })}
            onClick={() => edit({ kind: "removeEarlierRound", round })}
          />
        </div>
      ))}
    </>
  );
}

function Composer({
  groups,
  onChange,
}: {
  groups: EarlierGroup[];
  onChange: (groups: EarlierGroup[]) => void;
}): JSX.Element {
  const placed = new Set(groups.flatMap(({ members }) => members));
  const last = groups.length - 1;
  const change = (index: number, to: EarlierGroup): void =>
    onChange(groups.map((group, at) => (at === index ? to : group)));

  function join(child: ChildId, chip: HTMLElement): void {
    const group = groups[last] ?? EMPTY;
    const neighbour = chip.nextElementSibling ?? chip.previousElementSibling;
    if (neighbour instanceof HTMLElement) neighbour.focus();
    change(last, { ...group, members: [...group.members, child] });
  }

  return (
    <div class="earlier-composer">
      <div class="stack tight">
        <h3>{t("ui-earlier-pick", { number: groups.length })}</h3>
        <div class="row">
          {present.value
            .filter(({ id }) => !placed.has(id))
            .map(({ id, shortName }) => (
              <button
                key={id}
                type="button"
                class="chip"
                onClick={(event) => join(id, event.currentTarget)}
              >
                {shortName}
              </button>
            ))}
        </div>
      </div>
      <div class="stack tight">
        {groups.map((group, index) => (
          <DraftGroup
            key={index}
            number={index + 1}
            group={group}
            onChange={(to) => change(index, to)}
          />
        ))}
        <Button
          size="small"
          icon="plus"
          disabled={(groups[last] ?? EMPTY).members.length < 2}
          onClick={() => onChange([...groups, EMPTY])}
        >
          {t("ui-earlier-next")}
        </Button>
      </div>
    </div>
  );
}

interface DraftProps {
  number: number;
  group: EarlierGroup;
  onChange: (group: EarlierGroup) => void;
}

function DraftGroup({ number, group: { members, hosts }, onChange }: DraftProps): JSX.Element {
  return (
    <div class="inset">
      <h3>{t("group", { number })}</h3>
      {members.length === 0 && <p class="hint">{t("ui-earlier-empty")}</p>}
      {members.map((child) => {
        const hosted = hosts.includes(child);
        const others = (children: ChildId[]): ChildId[] =>
          children.filter((other) => other !== child);
        return (
          <div key={child} class="earlier-member">
            {nameOf(child)}
            <button
              type="button"
              class="chip"
              aria-pressed={hosted}
              onClick={() =>
                onChange({ members, hosts: hosted ? others(hosts) : [...hosts, child] })
              }
            >
              {hosted && <Icon name="house" />}
              {t("ui-earlier-hosted")}
            </button>
            <IconButton
              icon="close"
              label={t("ui-remove", { name: nameOf(child) })}
              onClick={() => onChange({ members: others(members), hosts: others(hosts) })}
            />
          </div>
        );
      })}
    </div>
  );
}

import type { JSX } from "preact";

import type { ChildId, EarlierGroup } from "../bindings";
import { Button, IconButton } from "../components";
import { t } from "../i18n";
import { nameOf, present, schoolClass } from "../state";
import { setDraft, type Draft } from "./earlierDraft";

const EMPTY: EarlierGroup = { members: [], hosts: [] };

/** Children join the active group. Once it is as large as it can be, the next one opens. */
export function EarlierComposer(draft: Draft): JSX.Element {
  const { groups, active } = draft;
  const size = largestLeft(schoolClass().sizes, groups.slice(0, active));
  const placed = new Set(groups.flatMap(({ members }) => members));
  const unplaced = present.value.filter(({ id }) => !placed.has(id));
  const changed = (index: number, to: EarlierGroup): EarlierGroup[] =>
    groups.map((group, at) => (at === index ? to : group));

  function join(children: ChildId[]): void {
    const { members, hosts } = groups[active] ?? EMPTY;
    const joined = changed(active, { members: [...members, ...children], hosts });
    const isFull = members.length + 1 === size;
    const goesOn = isFull && active === groups.length - 1 && unplaced.length > children.length + 1;
    setDraft(
      goesOn
        ? { ...draft, groups: [...joined, EMPTY], active: active + 1 }
        : { ...draft, groups: joined },
    );
  }

  function pick(child: ChildId, chip: HTMLElement): void {
    const neighbour = chip.nextElementSibling ?? chip.previousElementSibling;
    if (neighbour instanceof HTMLElement) neighbour.focus();
    join([child]);
  }

  return (
    <div class="earlier-composer">
      <div class="stack tight">
        <h3>
          {unplaced.length > 0
            ? t("ui-earlier-pick", { number: active + 1 })
            : t("ui-earlier-all-placed")}
        </h3>
        <div class="row">
          {unplaced.map(({ id, shortName }) => (
            <button
              key={id}
              type="button"
              class="chip"
              onClick={(event) => pick(id, event.currentTarget)}
            >
              {shortName}
            </button>
          ))}
          {unplaced.length > 1 && unplaced.length <= size && (
            <Button variant="quiet" size="small" onClick={() => join(unplaced.map(({ id }) => id))}>
              {t("ui-earlier-rest")}
            </Button>
          )}
        </div>
      </div>
      <div class="earlier-drafts">
        {groups.map((group, index) => (
          <DraftGroup
            key={index}
            number={index + 1}
            group={group}
            isActive={index === active}
            onActivate={() => setDraft({ ...draft, active: index })}
            onChange={(to) => setDraft({ ...draft, groups: changed(index, to) })}
          />
        ))}
        <Button
          size="small"
          icon="plus"
          disabled={groups.some(({ members }) => members.length === 0)}
          onClick={() => setDraft({ ...draft, groups: [...groups, EMPTY], active: groups.length })}
        >
          {t("ui-earlier-next")}
        </Button>
      </div>
    </div>
  );
}

/** The largest of the class's sizes, which come largest first, that no picked group has taken. */
function largestLeft(sizes: number[], picked: EarlierGroup[]): number {
  const left = [...sizes];
  for (const { members } of picked) {
    if (left.includes(members.length)) left.splice(left.indexOf(members.length), 1);
  }
  return left[0] ?? sizes[0] ?? 0;
}

interface DraftGroupProps {
  number: number;
  group: EarlierGroup;
  isActive: boolean;
  onActivate: () => void;
  onChange: (group: EarlierGroup) => void;
}

function DraftGroup({
  number,
  group: { members, hosts },
  isActive,
  onActivate,
  onChange,
}: DraftGroupProps): JSX.Element {
  return (
    <div class={`earlier-draft ${isActive ? "active" : ""}`}>
      <button type="button" class="chip" aria-pressed={isActive} onClick={onActivate}>
        {t("group", { number })}
      </button>
      {members.length === 0 && isActive && <p class="hint">{t("ui-earlier-empty")}</p>}
      {members.map((child) => {
        const [name, hosted] = [nameOf(child), hosts.includes(child)];
        const others = (children: ChildId[]): ChildId[] =>
          children.filter((other) => other !== child);
        return (
          <div key={child} class="earlier-member">
            {name}
            <IconButton
              icon="house"
              label={t("ui-earlier-was-host", { name })}
              aria-pressed={hosted}
              onClick={() =>
                onChange({ members, hosts: hosted ? others(hosts) : [...hosts, child] })
              }
            />
            <IconButton
              icon="close"
              label={t("ui-remove", { name })}
              onClick={() => onChange({ members: others(members), hosts: others(hosts) })}
            />
          </div>
        );
      })}
    </div>
  );
}

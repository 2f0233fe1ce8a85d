import type { JSX } from "preact";

import { edit } from "../actions";
import { Checkbox, Icon, IconButton, TextInput, toggleMenu } from "../components";
import { colour } from "../components/pictures";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { Groups } from "./Groups";
import { roundMenu } from "./menus";
import { ask } from "./questions";
import { LazyGroups } from "./LazyGroups";

export function RoundCard({ index }: { index: number }): JSX.Element | null {
  const { rounds, now, yearStart, inUse } = schoolClass();
  const round = rounds[index];
  if (!round) return null;
  const { name, time, isPeriod, over, held, undated } = round;
  return (
    <section
      class={`card round ${colour(index)} ${over ? "held" : ""}`}
      data-round={index}
      aria-label={name}
    >
      <div class="round-head">
        <h2>{name}</h2>
        {time &&
          (isPeriod ? (
            <span class="round-time">{time}</span>
          ) : (
            <button
              type="button"
              class="chip visit"
              onClick={() => ask({ about: "roundTime", round: index, visit: 0 })}
            >
              <Icon name="calendar" />
              {time}
            </button>
          ))}
        {inUse && index === now && (
          <strong class="now">{t(round.begun ? "ui-round-now" : "ui-round-next")}</strong>
        )}
        <TextInput
          class="seamless"
          aria-label={t("ui-round-label", { round: name })}
          placeholder={t("ui-round-label-example")}
          draft={`round/${index}/label`}
          value={round.label}
          onCommit={(label) => edit({ kind: "setRoundLabel", round: round.id, label })}
        />
        {undated && index >= yearStart && (
          <Checkbox
            label={t("ui-held")}
            checked={held}
            onChange={(ticked) => edit({ kind: "hold", rounds: ticked ? index + 1 : index })}
          />
        )}
        <IconButton
          icon="more"
          label={t("ui-round-menu", { round: name })}
          aria-haspopup="menu"
          onClick={(event) => toggleMenu(event.currentTarget, roundMenu(round, index))}
        />
      </div>
      <LazyGroups>{() => <Groups round={index} details={round} />}</LazyGroups>
    </section>
  );
}

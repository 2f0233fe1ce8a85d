import type { JSX } from "preact";

import { edit } from "../actions";
import { Button, Checkbox, IconButton, TextInput } from "../components";
import { colour } from "../components/pictures";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { Groups } from "./Groups";
import { classes } from "./House";
import { LazyGroups } from "./LazyGroups";
import { roundActions, toggleActions } from "./menus";
import { ask } from "./questions";

/** A round's groups. The round of the visits that are due goes by their month, with a reminder. */
export function RoundCard({ index }: { index: number }): JSX.Element | null {
  const { rounds, yearStart, agenda } = schoolClass();
  const round = rounds[index];
  if (!round) return null;
  const { name, time, isPeriod, over, held, undated } = round;
  const due = agenda.due?.round === index ? agenda.due : null;
  return (
    <section
      class={`card round ${colour(index)} ${classes({ held: over, due })}`}
      data-round={index}
      aria-label={name}
    >
      <div class="round-head">
        <h2>{due?.title ?? name}</h2>
        {due && <strong class="now">{t(due.hasStarted ? "ui-round-now" : "ui-round-next")}</strong>}
        <TextInput
          class="seamless"
          aria-label={t("ui-round-label", { round: name })}
          placeholder={t("ui-round-label-example")}
          draft={`round/${round.id}/label`}
          value={round.label}
          onCommit={(label) => edit({ kind: "setRoundLabel", round: round.id, label })}
        />
        <div class="round-tools">
          {undated && index >= yearStart && (
            <Checkbox
              label={t("ui-held")}
              checked={held}
              onChange={(ticked) => edit({ kind: "hold", rounds: ticked ? index + 1 : index })}
            />
          )}
          {due && (
            <Button size="small" icon="message" onClick={() => ask({ about: "reminder" })}>
              {t("ui-reminder")}
            </Button>
          )}
          <IconButton
            icon="more"
            label={t("ui-round-menu", { round: name })}
            aria-haspopup="menu"
            onClick={(event) => toggleActions(event.currentTarget, roundActions(round, index))}
          />
        </div>
      </div>
      {due && isPeriod && time && <p class="hint round-time">{t("ui-round-lasts", { time })}</p>}
      <LazyGroups>{() => <Groups round={index} details={round} />}</LazyGroups>
    </section>
  );
}

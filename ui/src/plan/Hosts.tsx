import "./overviews.css";

import type { JSX } from "preact";

import { edit } from "../actions";
import type { PlanView } from "../bindings";
import { Button } from "../components";
import { colour } from "../components/pictures";
import { roundName, t } from "../i18n";
import { announce, followed, nameOf } from "../state";

/** When each family hosts, along a line from the first round to the last. */
export function Hosts({ plan: { children, rounds } }: { plan: PlanView }): JSX.Element {
  async function shareAfresh(): Promise<void> {
    if (await edit({ kind: "shareHosting" })) announce(t("ui-hosts-shared"));
  }

  return (
    <section class="card stack tight">
      <div class="row spread">
        <p>{t("ui-hosts-lead")}</p>
        <Button
          size="small"
          icon="again"
          disabled={rounds.every(({ held }) => held)}
          onClick={shareAfresh}
        >
          {t("ui-hosts-share")}
        </Button>
      </div>
      <table class="hosts">
        <thead>
          <tr>
            <th scope="col">{t("ui-hosts-child")}</th>
            <th scope="col">{t("ui-hosts-times")}</th>
            <th scope="col">{t("ui-hosts-when")}</th>
          </tr>
        </thead>
        <tbody>
          {children.map(({ id, hostsIn, neverHosts }) => (
            <tr key={id} class={id === followed.value ? "followed" : undefined}>
              <th scope="row">{nameOf(id)}</th>
              <td>
                {neverHosts && hostsIn.length === 0
                  ? t("ui-hosts-never")
                  : t("ui-times", { count: hostsIn.length })}
              </td>
              <td>
                <div class="turns">
                  {hostsIn.map((round, turn) => (
                    <span
                      key={turn}
                      class={colour(round)}
                      title={roundName(round)}
                      style={{ left: `${(100 * round) / Math.max(1, rounds.length - 1)}%` }}
                    >
                      {round + 1}{" "}
                    </span>
                  ))}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

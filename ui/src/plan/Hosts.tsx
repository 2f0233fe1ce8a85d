import "./overviews.css";

import type { JSX } from "preact";

import { edit } from "../actions";
import { Button } from "../components";
import { t } from "../i18n";
import { announce, followed, nameOf, schoolClass } from "../state";
import { Turns, turnsOf } from "./Turns";

/** When each family hosts in this school year. */
export function Hosts(): JSX.Element {
  const { figures, rounds } = schoolClass();

  async function shareAfresh(): Promise<void> {
    if (await edit({ kind: "shareHosting" })) announce(t("ui-hosts-shared"));
  }

  return (
    <section class="card stack tight">
      <p>{t("ui-hosts-lead")}</p>
      <table class="hosts">
        <thead>
          <tr>
            <th scope="col">{t("ui-hosts-child")}</th>
            <th scope="col">{t("ui-hosts-times")}</th>
            <th scope="col">{t("ui-hosts-when")}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ id, neverHosts }) => (
            <tr key={id} class={id === followed.value ? "followed" : undefined}>
              <th scope="row">{nameOf(id)}</th>
              <td>
                {neverHosts && turnsOf(id).length === 0
                  ? t("ui-hosts-never")
                  : t("ui-times", { count: turnsOf(id).length })}
              </td>
              <td>
                <div class="turns">
                  <Turns child={id} />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <Button
          size="small"
          icon="again"
          disabled={rounds.every(({ begun }) => begun)}
          onClick={shareAfresh}
        >
          {t("ui-hosts-share")}
        </Button>
      </div>
    </section>
  );
}

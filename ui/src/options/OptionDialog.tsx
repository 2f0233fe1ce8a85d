import "./options.css";

import type { ComponentChildren, JSX } from "preact";

import { Dialog, ObstacleNotice } from "../components";
import { DoneButton } from "../components/DoneButton";
import { t } from "../i18n";
import { closeDialog, present, schoolClass, type OptionKind } from "../state";

/** A dialog whose choices take effect at once, with what they will give always in sight. */
export function OptionDialog({ kind, children }: { kind: OptionKind; children: ComponentChildren }): JSX.Element {
  const { outlook } = schoolClass();
  const obstacle = present.value.length > 0 && outlook.obstacle;
  return (
    <Dialog
      title={t(`ui-${kind}`)}
      onClose={closeDialog}
      footer={
        <>
          {obstacle && (
            <div class="option-obstacle">
              <ObstacleNotice obstacle={obstacle} />
            </div>
          )}
          <p class="hint option-outlook" role="status">
            {!obstacle && outlook.text}
          </p>
          <DoneButton />
        </>
      }
    >
      <div class="stack">{children}</div>
    </Dialog>
  );
}

import { useId } from "react";
import { playerAt } from "../../game/story";
import { shownName, t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { ROW_LABEL } from "../../ui/Choice";
import { type Access, isTimed } from "./access";
import { SWITCH } from "./fields";

type Props = { view: RoomView; access: Access; onChange: (access: Access) => void };

/** Who takes as long as they like while the rest are on the clock. */
export function UntimedField({ view, access, onChange }: Props) {
  return (
    <fieldset className="min-w-0">
      <legend className={ROW_LABEL}>{t("table.untimed")}</legend>
      <div className="mt-1 flex flex-wrap gap-1">
        {view.seats.map((seat, index) => {
          const { author } = seat;
          return (
            author !== null && (
              <label
                key={author}
                className="flex min-h-11 max-w-full cursor-pointer items-center gap-2 rounded-full bg-night ps-3 pe-4 font-extrabold text-sm has-checked:bg-felt"
              >
                <input
                  type="checkbox"
                  className="size-5 flex-none accent-brass"
                  checked={!isTimed(access, seat)}
                  onChange={({ target }) =>
                    onChange({ ...access, timed: { ...access.timed, [author]: !target.checked } })
                  }
                />
                <bdi translate="no" className="truncate">
                  {shownName(playerAt(view, index).name)}
                </bdi>
              </label>
            )
          );
        })}
      </div>
    </fieldset>
  );
}

export function WatchersField({ view, access, onChange }: Props) {
  const id = useId();
  const { watchable = view.watchable } = access;
  return (
    <div className="relative flex items-center gap-3 py-1">
      <div className="flex-1 leading-tight">
        <label htmlFor={id} className="cursor-pointer font-black after:absolute after:inset-0">
          {t("table.watchers")}
        </label>
        <p id={`${id}help`} className="text-muted text-sm leading-tight">
          {t("table.watchers.help", { watchable, count: view.watchers })}
        </p>
      </div>
      <input
        id={id}
        type="checkbox"
        className={`relative ${SWITCH}`}
        aria-describedby={`${id}help`}
        checked={watchable}
        onChange={({ target }) => onChange({ ...access, watchable: target.checked })}
      />
    </div>
  );
}

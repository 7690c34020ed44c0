import { ChevronDown } from "lucide-react";
import { useId } from "react";
import { t } from "../../i18n";
import { Choice, ROW, ROW_LABEL } from "../../ui/Choice";
import { Suggestion } from "./Suggestion";
import { CHAT_MODES, CLOCKS, cappedChat, GOALS, type Setup } from "./setup";
import { suggestedGoal } from "./suggestions";
import { useChatCap } from "./useChatCap";

export const SWITCH =
  "h-7 w-12 flex-none cursor-pointer appearance-none rounded-full border border-ivory/45 bg-night p-0.75 before:block before:size-5 before:rounded-full before:bg-muted checked:border-brass checked:bg-brass checked:before:ms-5 checked:before:bg-ink disabled:cursor-default disabled:opacity-45 motion-safe:before:transition-[margin] forced-colors:appearance-auto";

export type FieldProps = { setup: Setup; onChange: (setup: Setup) => void };

/** A room that was made through the API may have a value that the page does not offer. */
const including = <Value,>(offered: readonly Value[], value: Value) =>
  offered.includes(value) ? offered : [value, ...offered];

export function ClockField({ setup, onChange }: FieldProps) {
  return (
    <Choice
      label={t("table.clock")}
      options={including(CLOCKS, setup.turn_seconds)}
      value={setup.turn_seconds}
      describe={(seconds) => (seconds === null ? t("table.noClock") : t("table.seconds", { seconds }))}
      onChange={(turn_seconds) => onChange({ ...setup, turn_seconds })}
    />
  );
}

export function ChatField({ setup, onChange }: FieldProps) {
  const cap = useChatCap();
  if (cap === "off") return null;
  return (
    <Choice
      label={t("chat.title")}
      options={CHAT_MODES.slice(CHAT_MODES.indexOf(cap))}
      value={cappedChat(setup.chat, cap)}
      describe={(chat) => t("table.chat", { chat })}
      onChange={(chat) => onChange({ ...setup, chat })}
    />
  );
}

export function GoalField({ setup, seats, onChange }: FieldProps & { seats: number }) {
  const id = useId();
  const suggested = suggestedGoal(setup, seats);
  return (
    <>
      <div className={ROW}>
        <label htmlFor={id} className={ROW_LABEL}>
          {t("table.goal")}
        </label>
        <div className="relative grid items-center">
          <select
            id={id}
            className="field appearance-none pe-10 font-extrabold"
            value={setup.goal ?? ""}
            onChange={({ target }) => onChange({ ...setup, goal: Number(target.value) || null })}
          >
            {including([null, ...GOALS], setup.goal).map((goal) => (
              <option key={goal} value={goal ?? ""}>
                {goal === null ? t("table.noGoal") : t("table.goalPoints", { goal })}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute end-3" />
        </div>
      </div>
      <Suggestion
        text={t("table.suggest.goal", { goal: suggested })}
        action={t("table.suggest.takeGoal", { goal: suggested })}
        taken={setup.goal === suggested}
        onTake={() => onChange({ ...setup, goal: suggested })}
      />
    </>
  );
}

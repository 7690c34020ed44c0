import { ChevronDown } from "lucide-react";
import { useId, useState } from "react";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { ChatField, ClockField, type FieldProps, GoalField } from "./fields";
import { OptionList } from "./OptionList";
import { PRESETS, presetOf, withPreset } from "./presets";
import { Suggestion } from "./Suggestion";
import { suggestedHandSize } from "./suggestions";
import { useChatCap } from "./useChatCap";
import { presetName, promise } from "./wording";

/** The clock, the presets and, behind "Customise", all the rest. Put it in a flex column that is a container. */
export function SetupEditor({ setup, seats, onChange }: FieldProps & { seats: number }) {
  const promiseId = useId();
  const [customising, setCustomising] = useState(false);
  const cap = useChatCap();
  const handSize = suggestedHandSize(seats);
  const field = { setup, onChange };
  return (
    <>
      <ClockField {...field} />
      <Choice
        label={t("table.presets")}
        options={PRESETS}
        value={presetOf(setup, cap)}
        describe={(preset) => t(presetName(preset))}
        describedBy={promiseId}
        onChange={(preset) => onChange(withPreset(setup, preset, cap))}
      />
      <div className="flex items-center gap-2 @md:ps-24 text-sm">
        <p id={promiseId} className="flex-1 text-brass leading-tight">
          {t(promise(setup, cap))}
        </p>
        <Button className="gap-1! px-3!" aria-expanded={customising} onClick={() => setCustomising(!customising)}>
          {t("table.customise")}
          <ChevronDown className={`size-4 ${customising ? "rotate-180" : ""}`} />
        </Button>
      </div>
      {handSize !== null && (
        <Suggestion
          text={t("table.suggest.hand", { seats })}
          action={t("table.suggest.takeHand", { count: handSize })}
          taken={setup.house_rules.hand_size <= handSize}
          onTake={() => onChange({ ...setup, house_rules: { ...setup.house_rules, hand_size: handSize } })}
        />
      )}
      {customising && (
        <>
          <GoalField {...field} seats={seats} />
          <ChatField {...field} />
          <OptionList setup={setup} onChange={(house_rules) => onChange({ ...setup, house_rules })} />
        </>
      )}
    </>
  );
}

import { Lock } from "lucide-react";
import { type ReactNode, useId } from "react";
import { t } from "../../i18n";
import type { HouseRules } from "../../protocol.gen";
import { Choice } from "../../ui/Choice";
import { SWITCH } from "./fields";
import { OptionPicture } from "./OptionPicture";
import { HAND_SIZES, isFixed, OPTIONS, type Option, optionHelp, optionName, STACKINGS } from "./options";
import type { Setup } from "./setup";

type Props = { setup: Setup; onChange: (house: HouseRules) => void };

function OptionRow({ option, setup: { rules, house_rules: house }, onChange }: Props & { option: Option }) {
  const id = useId();
  const fixed = isFixed(rules, option);
  const name = t(optionName(option));
  const row = { label: name, labelHidden: true, describedBy: `${id}help` };

  const heading = (control?: ReactNode) => (
    <div className="relative flex items-center gap-3">
      <OptionPicture option={option} className="text-[13px]" />
      <div className="flex-1 leading-tight">
        {control ? (
          <label htmlFor={id} className={`font-black after:absolute after:inset-0 ${fixed ? "" : "cursor-pointer"}`}>
            {name}
          </label>
        ) : (
          <p className="font-black">{name}</p>
        )}
        <p id={`${id}help`} className="text-muted text-sm leading-tight">
          {t(optionHelp(option, house))}
          {fixed && (
            <span className="mt-0.5 flex items-center gap-1 font-extrabold text-brass">
              <Lock className="size-3.5" />
              {t("table.fixed", { on: house[option] !== false })}
            </span>
          )}
        </p>
      </div>
      {control}
    </div>
  );

  switch (option) {
    case "stacking":
      return (
        <>
          {heading()}
          <fieldset disabled={fixed} className="min-w-0 disabled:pointer-events-none disabled:opacity-45">
            <Choice
              {...row}
              options={STACKINGS}
              value={house.stacking}
              describe={(stacking) => t("table.stacking", { stacking })}
              onChange={(stacking) => onChange({ ...house, stacking })}
            />
          </fieldset>
        </>
      );
    case "hand_size":
      return (
        <>
          {heading()}
          <Choice
            {...row}
            options={HAND_SIZES}
            value={house.hand_size}
            describe={String}
            onChange={(hand_size) => onChange({ ...house, hand_size })}
          />
        </>
      );
    default:
      return heading(
        <input
          id={id}
          type="checkbox"
          className={`relative ${SWITCH}`}
          aria-describedby={`${id}help`}
          checked={house[option]}
          disabled={fixed}
          onChange={({ target }) => onChange({ ...house, [option]: target.checked })}
        />,
      );
  }
}

/** The nine options. Those that the host can change come first. */
export function OptionList({ setup, onChange }: Props) {
  const fixedLast = OPTIONS.toSorted((a, b) => Number(isFixed(setup.rules, a)) - Number(isFixed(setup.rules, b)));
  return (
    <ul aria-label={t("table.label.houseRules")}>
      {fixedLast.map((option) => (
        <li key={option} className="grid gap-2 border-line border-t py-2.5">
          <OptionRow option={option} setup={setup} onChange={onChange} />
        </li>
      ))}
    </ul>
  );
}

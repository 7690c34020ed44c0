import { useId } from "react";

/** A label and its control, side by side where the nearest container has room. */
export const ROW = "grid @md:grid-cols-[5.5rem_1fr] items-center gap-x-2 gap-y-1";
export const ROW_LABEL = "font-extrabold @md:text-base text-muted text-sm";

type Props<Value> = {
  label: string;
  options: readonly Value[];
  /** It need not be among the options. */
  value: Value | undefined;
  describe: (option: Value) => string;
  onChange: (option: Value) => void;
  /** For when the words beside it already say what it is. */
  labelHidden?: boolean;
  /** The id of the text that explains the chosen option. */
  describedBy?: string;
};

/** A labelled row of radio buttons that look like one switch. */
export function Choice<Value>({ label, options, value, describe, onChange, labelHidden, describedBy }: Props<Value>) {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} aria-describedby={describedBy} className={labelHidden ? "" : ROW}>
      <span id={id} hidden={labelHidden} className={ROW_LABEL}>
        {label}
      </span>
      <div className="flex flex-wrap rounded-3xl bg-night p-0.5">
        {options.map((option) => (
          <label
            key={String(option)}
            className="relative grid min-h-11 flex-1 place-items-center rounded-full font-extrabold @lg:text-base @xs:text-sm text-[0.8rem] text-muted outline-brass hover:text-ivory has-checked:bg-felt has-checked:text-ivory has-checked:inset-ring-2 has-checked:inset-ring-ivory/80 has-focus-visible:z-10 has-focus-visible:outline-3"
          >
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span
              className={`break-keep px-1.5 text-center leading-[1.1] ${options.length > 3 ? "@max-lg:max-w-min" : ""}`}
            >
              {describe(option)}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

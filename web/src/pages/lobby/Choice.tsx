import { useId } from "react";

const ROW = "grid @sm:grid-cols-[5.5rem_1fr] items-center gap-x-2 gap-y-1";
const LABEL = "font-extrabold @sm:text-base text-muted text-sm";

type Props<Value> = {
  label: string;
  options: readonly Value[];
  value: Value;
  describe: (option: Value) => string;
  onChange: (option: Value) => void;
};

/** A labelled row of radio buttons that look like one switch. */
export function Choice<Value>({ label, options, value, describe, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className={ROW}>
      <span id={id} className={LABEL}>
        {label}
      </span>
      <div className="flex rounded-full bg-night p-0.5">
        {options.map((option) => (
          <label
            key={String(option)}
            className="relative grid min-h-11 flex-1 place-items-center rounded-full font-extrabold @sm:text-base text-muted text-sm outline-brass hover:text-ivory has-checked:bg-felt has-checked:text-ivory has-checked:inset-ring-2 has-checked:inset-ring-ivory/80 has-focus-visible:z-10 has-focus-visible:outline-3"
          >
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span className="@max-lg:max-w-min text-center leading-[1.1]">{describe(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** Holds a choice's place on wide screens, so that the form keeps its size as seats come and go. */
export function UnusedChoice({ label, text }: { label: string; text: string }) {
  return (
    <div aria-hidden="true" className={`${ROW} short:hidden opacity-75 max-md:hidden`}>
      <span className={LABEL}>{label}</span>
      <span className="grid min-h-12 place-items-center rounded-full border border-line border-dashed text-muted text-sm">
        {text}
      </span>
    </div>
  );
}

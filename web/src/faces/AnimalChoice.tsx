import { Check, Lock } from "lucide-react";
import { useId } from "react";
import { t } from "../i18n";
import type { Animal } from "../protocol.gen";
import { isComposing } from "../ui/typing";
import { ANIMALS } from "./animals";
import { Face } from "./Face";

const MARK = "absolute -end-0.5 -bottom-0.5 size-[42%] overflow-visible rounded-full p-[7%]";

type Props = {
  value: Animal;
  /** The name of whoever has each animal that cannot be picked. */
  taken?: ReadonlyMap<Animal, string>;
  onChange: (animal: Animal) => void;
  onEnter: () => void;
};

/** Every animal, as radio buttons. It takes the focus, which also keeps a phone's keyboard from covering it. */
export function AnimalChoice({ value, taken, onChange, onEnter }: Props) {
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t("faces.yours")}
      className="-mx-2 grid grid-cols-6 md:grid-cols-8 short:grid-cols-12"
      onKeyDown={(event) => {
        if (event.key !== "Enter" || isComposing(event)) return;
        // The focus goes back to the button that opened this, which the same Enter must not press.
        event.preventDefault();
        onEnter();
      }}
    >
      {ANIMALS.map((animal) => {
        const owner = taken?.get(animal);
        const picked = animal === value;
        const name = t(`faces.animal.${animal}`);
        const label = owner === undefined ? name : t("faces.taken", { animal: name, name: owner });
        return (
          <label key={animal} title={label} className="group relative p-[7%]">
            <Face
              animal={animal}
              expression={picked ? "grin" : "calm"}
              className={`w-full outline-offset-2 group-has-focus-visible:outline-2 ${picked ? "ring-3 ring-brass motion-safe:animate-pop" : ""} ${owner === undefined ? "" : "opacity-35 grayscale"}`}
            />
            {owner !== undefined ? (
              <Lock className={`${MARK} bg-night text-muted`} />
            ) : (
              picked && <Check className={`${MARK} bg-brass stroke-4 text-ink`} />
            )}
            <input
              type="radio"
              name={group}
              aria-label={label}
              checked={picked}
              disabled={owner !== undefined}
              // biome-ignore lint/a11y/noAutofocus: it is only shown in a dialog
              autoFocus={picked}
              onChange={() => onChange(animal)}
              className="absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
            />
          </label>
        );
      })}
    </div>
  );
}

import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { ColorShape } from "../cards/ColorShape";
import { COLORS } from "../cards/card";
import { colorName, t } from "../i18n";
import type { Color } from "../protocol.gen";
import { IconButton } from "../ui/Button";
import { Fit } from "../ui/Fit";
import { colorStyle } from "./colors";
import type { Controls } from "./controls";
import { Pointer } from "./Finger";
import { yieldsKeys } from "./focus";
import { useTailGuard } from "./press";

function Swatch({ table, act, color }: Controls & { color: Color }) {
  return (
    <button
      type="button"
      style={colorStyle(color)}
      aria-keyshortcuts={String(COLORS.indexOf(color) + 1)}
      {...useTailGuard(() => act({ type: "name_color", color }))}
    >
      <span data-part="shape">
        <ColorShape color={color} />
      </span>
      <Fit>{t(colorName(color))}</Fit>
      <Pointer table={table} at={`color-${color}`} />
    </button>
  );
}

type Props = Controls & {
  label: string;
  /** For the element that holds the group of colours and, after it, the button that cancels. */
  className?: string;
  /** Where the keyboard starts. */
  focus: "group" | "first";
};

/** Mount it while `table.compose` asks for a colour. */
export function ColorPicker({ table, act, label, className, focus }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  const cancel = useTailGuard(() => act({ type: "put_down" }));
  useEffect(() => {
    // A Roulette opens it unasked, perhaps in the middle of a chat line.
    if (!yieldsKeys(document.activeElement)) return;
    // A hinted colour has taken the focus already.
    if (group.current?.contains(document.activeElement)) return;
    (focus === "group" ? group.current : group.current?.querySelector("button"))?.focus();
  }, [focus]);
  return (
    <div className={className}>
      {/* The colours stay in the order of their keys, 1 to 4. */}
      <fieldset ref={group} dir="ltr" tabIndex={-1} aria-label={label} data-anchor="picker">
        {COLORS.map((color) => (
          <Swatch key={color} table={table} act={act} color={color} />
        ))}
      </fieldset>
      {table.canPutDown && <IconButton icon={X} variant="secondary" label={t("site.cancel")} {...cancel} />}
    </div>
  );
}

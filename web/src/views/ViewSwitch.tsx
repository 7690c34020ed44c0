import { Box } from "lucide-react";
import { useStore } from "zustand";
import { t } from "../i18n";
import { IconButton } from "../ui/Button";
import { in3d } from "./in-3d";

export function ViewSwitch() {
  const on = useStore(in3d);
  return (
    <IconButton
      icon={Box}
      label={t("three.switch")}
      aria-pressed={on}
      className="aria-pressed:bg-ivory/12 aria-pressed:text-brass"
      onClick={() => in3d.set(!on)}
    />
  );
}

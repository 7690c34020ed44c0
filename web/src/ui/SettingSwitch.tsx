import { useStore } from "zustand";
import type { Setting } from "../settings/remembered";

type Props = { setting: Setting<boolean>; label: string; className?: string };

/** A tick box for a remembered setting. */
export function SettingSwitch({ setting, label, className = "" }: Props) {
  return (
    <label className={`flex min-h-11 shrink-0 items-center gap-3 px-3 text-muted text-sm ${className}`}>
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-brass"
        checked={useStore(setting)}
        onChange={(event) => setting.set(event.target.checked)}
      />
      {label}
    </label>
  );
}

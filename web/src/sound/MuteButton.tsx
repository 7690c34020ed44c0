import { Volume2, VolumeX } from "lucide-react";
import { useStore } from "zustand";
import { t } from "../i18n";
import { soundMuted } from "../settings";
import { IconButton } from "../ui/Button";
import { playSound } from "./sound";

export function MuteButton({ className }: { className?: string }) {
  const muted = useStore(soundMuted);
  const toggle = () => {
    soundMuted.set(!muted);
    playSound("pop");
  };
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={t("site.mute")}
      aria-pressed={muted}
      className={className}
      onClick={toggle}
    />
  );
}

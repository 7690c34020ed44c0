import { X } from "lucide-react";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { Face } from "../../faces/Face";
import type { Game } from "../../game/game";
import { t } from "../../i18n";
import type { RoomView } from "../../protocol.gen";
import { playSound } from "../../sound/sound";
import { IconButton } from "../../ui/Button";
import { nextPrompt } from "./proposals";
import styles from "./queue.module.css";
import { SeatButton } from "./SeatButton";
import { usePlayedPast } from "./usePlayedPast";
import { useSettled } from "./useSettled";

type Props = { game: Game; view: RoomView; lost: boolean; wide: boolean };

/** Asks the host about one request at a time. It lives in the bar, out of the way of the cards and of taps on them. */
export function HostPrompt({ game, view, lost, wide }: Props) {
  const id = useId();
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const prompt = lost ? null : nextPrompt(view, putOff);
  const settled = useSettled(JSON.stringify([prompt?.key, prompt?.command]));
  // In a narrow bar it hides the buttons, so playing on counts as "Later". Someone's own hand is worth more than that.
  const ignored = usePlayedPast(prompt?.key, view);
  if (prompt && ignored && !wide && !prompt.claims) setPutOff([...putOff, prompt.key]);

  const announce = useEffectEvent(() => {
    if (!prompt) return;
    playSound("pop");
    game.say(prompt.who);
    game.say(prompt.how);
  });
  const key = prompt?.key;
  useEffect(() => {
    if (key) announce();
  }, [key]);

  // The place of an answered prompt stays empty for a moment, or a double tap would land on the bar's own buttons.
  if (!prompt) return settled || lost ? null : <div className={styles.prompt} data-part="prompt" />;
  return (
    <section className={styles.prompt} aria-label={t("queue.prompt")} data-part="prompt">
      <Face animal={prompt.animal} className="-ms-1.5 me-1 size-8 max-[25rem]:hidden" />
      <p id={id}>
        <b>{t(prompt.who)}</b> <span>{t(prompt.how)}</span>
      </p>
      <SeatButton key={prompt.key} game={game} proposal={prompt} ready={settled} describedBy={id} />
      <IconButton
        icon={X}
        label={t("queue.later")}
        aria-disabled={!settled}
        onClick={() => settled && setPutOff([...putOff, prompt.key])}
      />
    </section>
  );
}

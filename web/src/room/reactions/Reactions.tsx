import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Face } from "../../faces/Face";
import type { Game } from "../../game/game";
import { playerAt } from "../../game/story";
import { anchorElement } from "../../hud/focus";
import { browser, shouldAnimate } from "../../hud/surroundings";
import { message } from "../../i18n";
import type { Source } from "../../net/source";
import type { Animal, Emoji, RoomView, Seat, ServerMessage } from "../../protocol.gen";
import { mutedAuthors } from "../../settings";
import { playSound } from "../../sound/sound";
import { EMOJI, emojiName } from "./emoji";
import { onBotReaction } from "./listen";

const FLOAT_MS = 2200;
const MOST_AT_ONCE = 12;

type Reaction = { id: number; seat: Seat; emoji: Emoji; animal: Animal | null | undefined };

/** Sets out from the sender's seat and drifts across the table, to one side of the piles. */
function FloatingReaction({ id, seat, emoji, animal, onGone }: Reaction & { onGone: () => void }) {
  const ref = useRef<HTMLSpanElement>(null);
  const leave = useEffectEvent(onGone);
  useEffect(() => {
    const timer = setTimeout(leave, FLOAT_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    const element = ref.current;
    const table = document.querySelector("main")?.getBoundingClientRect();
    if (!element || !table) return;
    const from = anchorElement(`seat-${seat}`)?.getBoundingClientRect() ?? table;
    const x = from.x + from.width / 2 - table.x;
    const y = from.y + from.height / 2 - table.y;
    element.style.left = `${table.x + x}px`;
    element.style.top = `${table.y + y}px`;
    if (!shouldAnimate()) return;
    const side = x < table.width / 2 ? 0.16 : 0.84;
    const across = table.width * (side + Math.sin(id * 7) * 0.07) - x;
    const along = table.height * (y < table.height / 2 ? 0.38 : -0.42);
    const frames = [
      { scale: 0.3, translate: "0 0", opacity: 1 },
      { scale: 1.25, translate: `${across * 0.1}px ${along * 0.08}px`, rotate: "-10deg", offset: 0.14 },
      { opacity: 1, rotate: "9deg", offset: 0.8 },
      { scale: 1, translate: `${across}px ${along}px`, opacity: 0 },
    ];
    element.animate(frames, { duration: FLOAT_MS, easing: "ease-out", fill: "forwards" });
  }, [id, seat]);

  return (
    <span
      ref={ref}
      data-reaction
      aria-hidden="true"
      className="pointer-events-none fixed z-60 -m-[0.65em] w-[1.3em] text-center text-[clamp(2.5rem,7vmin,4rem)] leading-[1.3]"
    >
      {emoji}
      {animal && <Face animal={animal} className="absolute -start-[0.15em] bottom-0 size-[0.6em] ring-2 ring-night" />}
    </span>
  );
}

type Props = { game: Game; connection: Pick<Source, "onMessage">; view: RoomView };

/** Everyone's reactions, but for those of muted people. They float in front of the whole page, open sheets too. */
export function Reactions({ game, connection, view }: Props) {
  const [floating, setFloating] = useState<Reaction[]>([]);
  const lastId = useRef(0);

  const float = useEffectEvent((seat: Seat, emoji: Emoji) => {
    const reaction = { id: ++lastId.current, seat, emoji, animal: view.seats[seat]?.animal };
    setFloating((others) => [...others, reaction].slice(-MOST_AT_ONCE));
    playSound("pop");
  });
  // A bot's reaction is not announced: it would only interrupt the news that it is about.
  useEffect(() => onBotReaction(connection, browser, float), [connection]);

  const hear = useEffectEvent((frame: ServerMessage) => {
    if (frame.type !== "reaction" || !EMOJI.includes(frame.emoji)) return;
    const { seat, emoji } = frame;
    const author = view.seats[seat]?.author;
    if (author && mutedAuthors.getState().has(author)) return;
    float(seat, emoji);
    game.say(message("room.reacted", { who: playerAt(view, seat), emoji: emojiName(emoji) }));
  });
  useEffect(() => connection.onMessage(hear), [connection]);

  return createPortal(
    floating.map((reaction) => (
      <FloatingReaction
        key={reaction.id}
        {...reaction}
        onGone={() => setFloating((all) => all.filter((other) => other !== reaction))}
      />
    )),
    document.body,
  );
}

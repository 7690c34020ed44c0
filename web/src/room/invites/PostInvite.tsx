import { Check, Megaphone } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { Game } from "../../game/game";
import { useTailGuard } from "../../hud/press";
import { message, reasonMessage, t } from "../../i18n";
import { connectToLobby, type Reply } from "../../net/connection";
import type { RoomView } from "../../protocol.gen";
import { Spinner } from "../../ui/Spinner";
import { useSession } from "../useSession";
import { postInvite } from "./post";

/** By then the lobby may have talked the invite out of view. */
const POST_AGAIN_MS = 3 * 60_000;

type Props = { game: Game; view: RoomView; link: string };

/** Lets the host ask the lobby for players. A table that keeps its chat closed is not opened to strangers. */
export function PostInvite(props: Props) {
  const { controls, chat, seats } = props.view;
  const hasLobby = useSession()?.lobby_chat;
  const offered = hasLobby && controls && chat === "open" && seats.some(({ kind }) => kind === "open");
  return offered ? <PostButton {...props} /> : null;
}

function PostButton({ game, view, link }: Props) {
  const [stage, setStage] = useState<"post" | "posting" | "posted" | "postAgain">("post");
  const ready = stage === "post" || stage === "postAgain";
  const press = useTailGuard(() => ready && setStage("posting"));

  const posting = useEffectEvent(() => ({ code: view.code, link, name: view.seats[view.you ?? -1]?.name }));
  const finish = useEffectEvent((reply: Reply) => {
    setStage(reply.ok ? "posted" : "post");
    if (reply.ok) game.say(message("invite.posted"));
    else game.notify(reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason));
  });

  // Starting the game or filling the seats while the link is slow calls the post off.
  useEffect(() => {
    if (stage !== "posting") return;
    const lobby = connectToLobby();
    let wanted = true;
    void postInvite(lobby, posting()).then((reply) => wanted && finish(reply));
    return () => {
      wanted = false;
      lobby.close();
    };
  }, [stage]);

  useEffect(() => {
    if (stage !== "posted") return;
    const timer = setTimeout(() => setStage("postAgain"), POST_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  const Icon = stage === "posted" ? Check : Megaphone;
  return (
    <button
      type="button"
      {...press}
      aria-disabled={!ready || press["aria-disabled"]}
      className={`-mb-1 flex min-h-8 items-center gap-1.5 rounded-lg p-1 font-extrabold text-[0.8rem] leading-tight ${ready ? "text-muted underline underline-offset-3 hover:text-ivory" : "cursor-default text-brass"}`}
    >
      {stage === "posting" ? <Spinner /> : <Icon className="size-4 shrink-0" />}
      {t(`invite.${stage}`)}
    </button>
  );
}

import { useSearch } from "@tanstack/react-router";
import { useEffect, useEffectEvent } from "react";
import { GlobalChat } from "../../room/chat/GlobalChat";
import { rememberedName, rememberName } from "../../connection/storage";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { lobbyText } from "../../text/site";
import { SiteLayout } from "../../ui/SiteLayout";
import { CreateForm } from "./CreateForm";
import { JoinForm } from "../../room/door/JoinForm";
import { useCreateRoom } from "./useCreateRoom";
import { useSession } from "../../room/useSession";

const HEADING = "font-black text-xl";

/** Left empty, the player goes by the made-up name that it shows. */
function NameField({ madeUp }: { madeUp: string | undefined }) {
  return (
    <label className="flex items-center gap-3 font-extrabold max-sm:w-full">
      {lobbyText.name}
      <input
        defaultValue={import.meta.env.SSR ? "" : rememberedName()}
        onChange={(event) => rememberName(event.target.value.trim())}
        disabled={import.meta.env.SSR}
        placeholder={madeUp}
        autoComplete="nickname"
        dir="auto"
        className="field w-0 flex-1 sm:w-56 sm:flex-none"
      />
    </label>
  );
}

export function LobbyPage() {
  // The home page's one click is a link to here, so that it works before any script has loaded.
  const againstBots = useSearch({ from: "/wild8" }).play === "bots";
  const creator = useCreateRoom({ replace: againstBots });
  const session = useSession();
  const hasChat = session?.lobby_chat !== false;

  const deal = useEffectEvent(() => creator.create({ opponents: ["easy", "medium", "medium"], turn_seconds: null }));
  useEffect(() => {
    if (againstBots) void deal();
  }, [againstBots]);

  if (againstBots && creator.problem === "") return <LoadingScreen />;
  return (
    <SiteLayout className={`mx-auto flex w-full flex-col gap-4 md:justify-center ${hasChat ? "" : "max-w-xl"}`}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="font-black text-3xl tracking-tight sm:text-4xl">{lobbyText.title}</h1>
        <NameField madeUp={session?.name} />
      </div>
      <div className={`grid gap-4 ${hasChat ? "md:grid-cols-[4fr_3fr] md:grid-rows-[auto_1fr]" : ""}`}>
        <section className={`panel grid gap-2 p-4 ${hasChat ? "md:col-start-2" : ""}`}>
          <h2 className={HEADING}>{lobbyText.join.title}</h2>
          <JoinForm />
        </section>
        <section className={`panel flex flex-col p-4 lg:px-6 ${hasChat ? "md:row-span-2 md:row-start-1" : ""}`}>
          <h2 className={HEADING}>{lobbyText.create.title}</h2>
          <CreateForm {...creator} />
        </section>
        {hasChat && (
          <section className="panel flex min-h-100 short:min-h-72 min-w-0 flex-col">
            <h2 className={`${HEADING} px-4 pt-4`}>{lobbyText.chat}</h2>
            <GlobalChat />
          </section>
        )}
      </div>
    </SiteLayout>
  );
}

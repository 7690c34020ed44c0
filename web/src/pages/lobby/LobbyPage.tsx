import { useEffect, useEffectEvent, useState } from "react";
import { useSearch } from "wouter";
import { useStore } from "zustand";
import { madeUpName } from "../../faces/animals";
import { type Message, reasonMessage, t } from "../../i18n";
import { GlobalChat } from "../../room/chat/GlobalChat";
import { JoinForm } from "../../room/door/JoinForm";
import { whenSeen } from "../../room/door/whenSeen";
import { isAboutName } from "../../room/names";
import { LEVELS } from "../../room/record/record";
import { useSession } from "../../room/useSession";
import { playerAnimal } from "../../settings";
import { LoadingScreen } from "../../ui/LoadingScreen";
import { SiteLayout } from "../../ui/SiteLayout";
import { AnimalButton } from "./AnimalButton";
import { CreateForm } from "./CreateForm";
import { NameField, useName } from "./NameField";
import { type Table, useCreateRoom } from "./useCreateRoom";

const HEADING = "font-black text-xl";
const BOTS: Omit<Table, "rules"> = { opponents: ["easy", "medium", "medium"], turn_seconds: null };

export function LobbyPage() {
  // The home page's one-click games are links to here, so that they work before any script has loaded.
  const search = new URLSearchParams(useSearch());
  const play = search.get("play");
  const level = LEVELS.find((known) => known === search.get("level"));
  const againstBots = play === "bots" || play === "mayhem";
  const create = useCreateRoom({ replace: againstBots });
  const [problem, setProblem] = useState<Message | null>(null);
  const [dealFailed, setDealFailed] = useState(false);
  const name = useName();
  const session = useSession();
  const animal = useStore(playerAnimal) ?? session?.animal;
  const madeUp = session && animal ? madeUpName(session, animal) : undefined;
  const hasChat = session?.lobby_chat !== false;

  async function createTable(table: Table) {
    setProblem(null);
    const reason = name.fault ?? (await create(table, name.chosen));
    if (reason && isAboutName(reason)) name.refuse(reason);
    else if (reason) setProblem(reasonMessage(reason));
  }

  const deal = useEffectEvent(async () => {
    const opponents = BOTS.opponents.map((usual) => level ?? usual);
    const table: Table = { rules: play === "mayhem" ? "mayhem" : "wild8", ...BOTS, opponents };
    let reason = await create(table, name.fault ? undefined : name.chosen);
    // Nobody is looking at the name field, so a name that is refused must not cost the game.
    if (reason && isAboutName(reason)) reason = await create(table);
    if (!reason) return;
    setProblem(reasonMessage(reason));
    setDealFailed(true);
  });
  useEffect(() => {
    if (againstBots) void whenSeen().then(deal);
  }, [againstBots]);

  if (againstBots && !dealFailed) return <LoadingScreen />;
  return (
    <SiteLayout
      className={`mx-auto flex w-full flex-col gap-4 md:pt-[max(0px,50dvh-28rem)] ${hasChat ? "" : "max-w-xl"}`}
    >
      <div className="flex flex-wrap items-start justify-between gap-3">
        <h1 className="font-black text-3xl tracking-tight sm:text-4xl/11">{t("lobby.title")}</h1>
        <div className="flex gap-3 max-sm:w-full">
          <NameField name={name} madeUp={madeUp} />
          <AnimalButton animal={animal} name={name.chosen ?? madeUp} />
        </div>
      </div>
      <div className={`grid gap-4 ${hasChat ? "md:grid-cols-[4fr_3fr] md:grid-rows-[auto_1fr]" : ""}`}>
        <section className={`panel grid gap-2 p-4 ${hasChat ? "md:col-start-2" : ""}`}>
          <h2 className={HEADING}>{t("lobby.join")}</h2>
          <JoinForm />
        </section>
        <section className={`panel flex flex-col p-4 lg:px-6 ${hasChat ? "md:row-span-2 md:row-start-1" : ""}`}>
          <h2 className={HEADING}>{t("lobby.create")}</h2>
          <CreateForm animal={animal} onCreate={createTable} problem={problem} />
        </section>
        {hasChat && (
          <section className="panel flex max-h-160 min-h-100 short:min-h-72 min-w-0 flex-col">
            <h2 className={`${HEADING} px-4 pt-4`}>{t("lobby.chat")}</h2>
            <GlobalChat
              name={name.chosen ?? madeUp}
              onRefused={(reason) => isAboutName(reason) && name.refuse(reason)}
            />
          </section>
        )}
      </div>
    </SiteLayout>
  );
}

import { t, useCatalogue, useLanguage } from "../../i18n";
import type { ChatMessage } from "../../protocol.gen";
import { InviteLine } from "../invites/InviteLine";
import { wording } from "./help";
import { type Ask, Offers } from "./Questions";

type Props = {
  line: ChatMessage;
  own: boolean;
  /** Whether the last person to write before it was the reader. */
  followsReader: boolean;
  /** `null` for a line whose buttons have lapsed. */
  ask: Ask | null;
};

export function Line({ line, own, followsReader, ask }: Props) {
  const { text, invite, asks, help, bot } = line;
  useCatalogue("bot", asks !== undefined || help !== undefined);
  const { tag } = useLanguage();
  if (invite) return <InviteLine code={invite} text={text} />;

  const worded = wording(line);
  // Someone who types Spanish on an English page is answered in Spanish.
  const typedIn = followsReader && tag === "en" ? help?.language : undefined;
  // The text spells out the offers on lines of their own, for readers without buttons.
  const shown = !worded ? text : typedIn ? text.split("\n")[0] : t(worded);
  const bubble = own ? "bg-ivory text-ink" : bot ? "bg-brass/15 ring-1 ring-brass/40 ring-inset" : "bg-ivory/12";
  return (
    <>
      <p
        dir={worded && !typedIn ? undefined : "auto"}
        lang={typedIn}
        className={`wrap-anywhere ${bot ? "max-w-full" : "max-w-[88%]"} overflow-hidden whitespace-pre-wrap rounded-2xl px-3 py-1.5 leading-snug ${bubble}`}
      >
        {shown}
      </p>
      {ask && help?.offers && <Offers topics={help.offers} ask={ask} />}
    </>
  );
}

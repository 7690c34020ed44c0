import { ArrowDown, VolumeX } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Face } from "../../faces/Face";
import { isTail } from "../../hud/press";
import { shownName, t, useCatalogue } from "../../i18n";
import type { Animal, ChatMessage, SeatView } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { STARTERS } from "./help";
import { Line } from "./Line";
import { type Channel, groupRuns, type Run, whenSent, writer } from "./messages";
import { mute } from "./muted";
import { type Ask, Offers } from "./Questions";

const NEAR_END_PX = 40;

/** Goes to the end, or as near as keeps in sight the start of a last line from the bot, which holds its yes or no. */
function showNewest(log: HTMLElement, { bot }: ChatMessage): void {
  log.scrollTo({ top: 0 });
  const answer = bot && [...log.querySelectorAll("p")].at(-1);
  if (answer) log.scrollTo({ top: Math.min(0, answer.getBoundingClientRect().top - log.getBoundingClientRect().top) });
}

type RunProps = {
  run: Run;
  animal: Animal | null | undefined;
  own: boolean;
  show: (line: ChatMessage) => ReactNode;
  onMute: () => void;
};

function RunView({ run: { first, tag, label, lines }, animal, own, show, onMute }: RunProps) {
  const sent = new Date(first.at);
  return (
    <div className={`flex flex-col gap-1 ${own ? "items-end" : "items-start"}`}>
      <div className="flex min-h-7 max-w-full items-center gap-2 px-1 text-sm">
        {animal && <Face animal={animal} className="size-7" />}
        <bdi translate={own ? undefined : "no"} className="truncate font-extrabold">
          {own ? t("site.you") : shownName(first.from)}
        </bdi>
        {tag && !own && <bdi className="text-brass text-xs">{tag}</bdi>}
        {first.bot && <span className="rounded-md bg-brass px-1.5 font-black text-ink text-xs">{t("chat.bot")}</span>}
        <time dateTime={sent.toISOString()} className="shrink-0 text-muted text-xs">
          {whenSent(sent, new Date())}
        </time>
        {!own && (
          <button
            type="button"
            aria-label={t("chat.mute", { name: label })}
            title={t("chat.mute", { name: label })}
            onClick={(press) => isTail(press) || onMute()}
            className="-ms-1 grid size-7 shrink-0 place-items-center rounded-full text-muted hover:bg-ivory/12"
          >
            <VolumeX className="size-4" />
          </button>
        )}
      </div>
      {lines.map(show)}
    </div>
  );
}

type Props = {
  channel: Channel;
  messages: readonly ChatMessage[];
  /** Only those who are at the table have a face. */
  seated: readonly SeatView[];
  me: string | null;
  emptyText: string;
  /** `null` while nothing can be sent. */
  ask: Ask | null;
};

/**
 * Follows new lines, unless the reader has scrolled back. It is a reversed column, so a scroll position of 0 is
 * its end, and it stays there when a phone's keyboard takes height from it.
 */
export function MessageLog({ channel, messages, seated, me, emptyText, ask }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  /** Where following last left the log. */
  const rest = useRef(0);
  const [behind, setBehind] = useState(false);
  const newest = messages.at(-1);
  const worded = useCatalogue("bot", false) && newest?.bot;

  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer changes height when its wording arrives
  useLayoutEffect(() => {
    if (!newest || !log.current) return;
    if (!following.current && newest.author !== me) return setBehind(true);
    showNewest(log.current, newest);
    rest.current = log.current.scrollTop;
  }, [newest, me, worded]);

  const followsReader = (line: ChatMessage) =>
    messages.findLast(({ seq, bot }) => seq < line.seq && !bot)?.author === me;
  const answers = messages.filter(({ bot }) => bot);
  // In company, somebody else's answer must not take the reader's buttons away.
  const withButtons = [answers.at(-1), answers.findLast(followsReader)];
  const show = (line: ChatMessage) => (
    <Line
      key={line.seq}
      line={line}
      own={line.author === me}
      followsReader={followsReader(line)}
      ask={withButtons.includes(line) ? ask : null}
    />
  );

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={log}
        role="log"
        aria-label={t(`chat.${channel}.log`)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop } }) => {
          following.current = rest.current - scrollTop < NEAR_END_PX;
          if (following.current) setBehind(false);
        }}
        className="absolute inset-0 flex flex-col-reverse overflow-y-auto overscroll-contain px-4 py-2 -outline-offset-3"
      >
        <div className="flex flex-col gap-1.5">
          {groupRuns(messages, [...seated, ...messages.map(writer)]).map((run) => (
            <RunView
              key={run.first.seq}
              run={run}
              animal={seated.find(({ author }) => author === run.first.author)?.animal}
              own={run.first.author === me}
              show={show}
              onMute={() => {
                mute(run.first.author, run.label);
                // The button is about to disappear, and would take the focus with it.
                log.current?.focus();
              }}
            />
          ))}
        </div>
        {!newest && (
          <div className="m-auto grid justify-items-center gap-2 text-center">
            <p className="max-w-60 text-balance text-muted">{emptyText}</p>
            {ask && <Offers topics={STARTERS} ask={ask} className="justify-center" />}
          </div>
        )}
      </div>
      {behind && (
        <Button
          variant="primary"
          className="absolute inset-x-0 bottom-2 mx-auto w-fit text-sm"
          onClick={() => {
            log.current?.scrollTo({ top: 0 });
            log.current?.focus();
          }}
        >
          <ArrowDown className="size-4" />
          {t("chat.newMessages")}
        </Button>
      )}
    </div>
  );
}

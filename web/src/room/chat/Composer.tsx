import { ArrowUp } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type Message, message, reasonMessage, t } from "../../i18n";
import type { Reply } from "../../net/connection";
import { IconButton } from "../../ui/Button";
import { FittedInput } from "../../ui/FittedInput";
import { countCharacters, ignoreComposingEnter } from "../../ui/typing";
import { type Channel, MAX_LENGTH } from "./messages";

const COUNTER_FROM = 400;

/** Kept outside React, so that closing the sheet to take a turn does not lose a half-written line. */
const drafts = new Map<string, string>();

type Props = { channel: Channel; draftKey: string; send: (text: string) => Promise<Reply>; children: ReactNode };

export const whyUnsent = (reply: Reply): Message | null =>
  reply.ok ? null : reply.unanswered ? message("site.unconfirmed") : reasonMessage(reply.reason);

/** Children are buttons that stand before the box. */
export function Composer({ channel, draftKey, send, children }: Props) {
  const [draft, showDraft] = useState(drafts.get(draftKey) ?? "");
  const [refusal, setRefusal] = useState<Message | null>(null);
  const sending = useRef(false);
  const input = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const count = countCharacters(draft);
  const tooLong = count > MAX_LENGTH;
  const problem = tooLong ? message("reason.message_too_long", { max: MAX_LENGTH }) : refusal;

  // "Try again in 8 seconds" is stale after those.
  useEffect(() => {
    const seconds = refusal?.values?.seconds;
    if (typeof seconds !== "number") return;
    const timer = setTimeout(setRefusal, seconds * 1000, null);
    return () => clearTimeout(timer);
  }, [refusal]);

  function setDraft(text: string) {
    drafts.set(draftKey, text);
    showDraft(text);
    setRefusal(null);
  }

  async function submit() {
    input.current?.focus();
    if (sending.current || tooLong || draft.trim() === "") return;
    sending.current = true;
    const reply = await send(draft);
    sending.current = false;
    if (!reply.ok) return setRefusal(whyUnsent(reply));
    // On a slow line, they may already have typed on.
    const typed = drafts.get(draftKey) ?? "";
    setDraft(typed.startsWith(draft) ? typed.slice(draft.length) : typed);
  }

  return (
    <form
      className="px-3 pt-1.5 pb-3"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div className="flex items-end justify-between gap-3 px-1 text-sm">
        <p id={problemId} role="alert" className="text-danger not-empty:pb-1.5">
          {problem && t(problem)}
        </p>
        {count >= COUNTER_FROM && (
          <p className={`shrink-0 pb-1.5 tabular-nums ${tooLong ? "text-danger" : "text-muted"}`}>
            {t("chat.counter", { count, limit: MAX_LENGTH })}
          </p>
        )}
      </div>
      <div className="flex gap-2">
        {children}
        <FittedInput
          ref={input}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          aria-label={t(`chat.${channel}.message`)}
          placeholder={t(`chat.${channel}.message`)}
          onKeyDown={ignoreComposingEnter}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          disabled={import.meta.env.SSR}
          autoComplete="off"
          enterKeyHint="send"
          dir="auto"
          className="field w-0 flex-1"
        />
        <IconButton
          type="submit"
          disabled={import.meta.env.SSR}
          icon={ArrowUp}
          variant="secondary"
          label={t("chat.send")}
        />
      </div>
    </form>
  );
}

import { useId, useRef, useState } from "react";
import type { Reply } from "../../net/connection";
import { chatText } from "../../text/chat";
import { IconButton } from "../../ui/Button";
import { type Channel, countCharacters, MAX_LENGTH } from "./messages";

const COUNTER_FROM = 400;

/** Kept outside React, so that closing the sheet to take a turn does not lose a half-written line. */
const drafts = new Map<string, string>();

type Props = { channel: Channel; draftKey: string; send: (text: string) => Promise<Reply> };

export function Composer({ channel, draftKey, send }: Props) {
  const [draft, showDraft] = useState(drafts.get(draftKey) ?? "");
  const [refusal, setRefusal] = useState("");
  const sending = useRef(false);
  const input = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const count = countCharacters(draft);
  const tooLong = count > MAX_LENGTH;
  const problem = tooLong ? chatText.tooLong(MAX_LENGTH) : refusal;

  function setDraft(text: string) {
    drafts.set(draftKey, text);
    showDraft(text);
    setRefusal("");
  }

  async function submit() {
    input.current?.focus();
    if (sending.current || tooLong || draft.trim() === "") return;
    sending.current = true;
    const reply = await send(draft);
    sending.current = false;
    if (!reply.ok) return setRefusal(reply.message);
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
          {problem}
        </p>
        {count >= COUNTER_FROM && (
          <p className={`shrink-0 pb-1.5 tabular-nums ${tooLong ? "text-danger" : "text-muted"}`}>
            {chatText.counter(count, MAX_LENGTH)}
          </p>
        )}
      </div>
      <div className="flex gap-2">
        <input
          ref={input}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          aria-label={chatText.message[channel]}
          placeholder={chatText.message[channel]}
          aria-invalid={problem !== ""}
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
          icon="send"
          variant="secondary"
          label={chatText.send}
        />
      </div>
    </form>
  );
}

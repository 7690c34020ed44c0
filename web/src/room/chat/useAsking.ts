import { useEffect, useRef, useState } from "react";
import type { Message } from "../../i18n";
import type { Reply } from "../../net/connection";
import { whyUnsent } from "./Composer";
import type { Saying } from "./chat";
import { unmute } from "./muted";

const BOT_AUTHOR = "bot";
const PROBLEM_MS = 6000;

/** Asking Wild8 Bot with buttons. `opener` is the button that stays, and takes the focus from those that go. */
export function useAsking(send: (saying: Saying) => Promise<Reply>) {
  const [browsing, setBrowsing] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const [refocused, refocus] = useState(0);
  const sending = useRef(false);
  const opener = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (refocused > 0) opener.current?.focus();
  }, [refocused]);

  useEffect(() => {
    if (!problem) return;
    const timer = setTimeout(setProblem, PROBLEM_MS, null);
    return () => clearTimeout(timer);
  }, [problem]);

  function stopBrowsing() {
    setBrowsing(false);
    refocus((count) => count + 1);
  }

  async function ask(topic: string) {
    stopBrowsing();
    if (sending.current) return;
    // Whoever asks wants to see the answer.
    unmute(BOT_AUTHOR);
    sending.current = true;
    const reply = await send({ type: "ask_bot", topic });
    sending.current = false;
    setProblem(whyUnsent(reply));
  }

  return { ask, browsing, browse: () => setBrowsing(true), stopBrowsing, problem, opener };
}

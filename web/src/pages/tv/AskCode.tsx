import { Delete } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { type Message, message, reasonMessage, t, useTitle } from "../../i18n";
import { getRoom } from "../../net/api";
import { parseRoomCode } from "../../room/door/room-code";
import { Button } from "../../ui/Button";
import { LanguageButton } from "../../ui/LanguageButton";
import { Logo } from "../../ui/Logo";
import { Spinner } from "../../ui/Spinner";
import { CODE_BOX } from "../../ui/typing";
import styles from "./ask.module.css";

/** Every character that a code can have. */
const KEYS = [..."ABCDEFGHJKMNPQRSTUVWXYZ23456789"];

/** Why a room cannot go on this screen. One that is only closed for now can: the screen waits for it. */
async function obstacleTo(code: string): Promise<Message | null> {
  const room = await getRoom(code);
  if (!room.ok) return room.code === "room_not_found" ? message("tv.gone", { code }) : reasonMessage(room.reason);
  if (room.value.rules === "no_mercy") return message("tv.solo", { code });
  return room.value.removed ? message("tv.blocked", { code }) : null;
}

type Props = { problem: Message | null; onFound: (code: string) => void };

/** Takes a code from a keyboard or from keys on the screen, and tries it as soon as it is whole. */
export function AskCode({ problem: atFirst, onFound }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState(atFirst);
  const [looking, setLooking] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const latestTry = useRef(0);
  const problemId = useId();
  useTitle(t("page.tv.title"));
  useEffect(() => {
    field.current?.focus();
    return () => void latestTry.current++;
  }, []);

  async function enter(text: string, insisting: boolean) {
    const thisTry = ++latestTry.current;
    const code = parseRoomCode(text);
    const whole = typeof code === "string";
    setTyped(text);
    setLooking(whole);
    setProblem(!whole && (insisting || code.id === "door.lookalike") ? code : null);
    if (!whole) return;
    const obstacle = await obstacleTo(code);
    if (thisTry !== latestTry.current) return;
    setLooking(false);
    if (obstacle) setProblem(obstacle);
    else onFound(code);
  }

  /** A remote's own digits go into the field, wherever the arrows have taken the focus. */
  function typeOnKeys(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^(\w|Backspace)$/.test(event.key)) return;
    event.preventDefault();
    void enter(event.key === "Backspace" ? typed.slice(0, -1) : typed + event.key, false);
  }

  return (
    <main className={`${styles.ask} felt`}>
      <header>
        <div className="flex items-center justify-between">
          <Logo className="text-[3.5rem]" />
          <LanguageButton variant="secondary" />
        </div>
        <h1>{t("tv.ask.title")}</h1>
        <p>{t("tv.ask.lead")}</p>
        <p>{t("tv.ask.promise")}</p>
      </header>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void enter(typed, true);
        }}
      >
        <input
          ref={field}
          value={typed}
          onChange={(event) => enter(event.target.value, false)}
          aria-label={t("waiting.code")}
          placeholder={t("waiting.code")}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          {...CODE_BOX}
          dir="ltr"
          className="field"
        />
        <p id={problemId} role="alert">
          {problem && t(problem)}
        </p>
        <fieldset dir="ltr" aria-label={t("tv.ask.keys")} onKeyDown={typeOnKeys}>
          {KEYS.map((key) => (
            <button key={key} type="button" translate="no" onClick={() => enter(typed + key, false)}>
              {key}
            </button>
          ))}
          <button type="button" aria-label={t("tv.ask.delete")} onClick={() => enter(typed.slice(0, -1), false)}>
            <Delete className="size-[1em]" />
          </button>
        </fieldset>
        <Button type="submit" variant="primary" size="lg" className="text-2xl!">
          {looking && <Spinner />}
          {t("tv.ask.watch")}
        </Button>
      </form>
    </main>
  );
}

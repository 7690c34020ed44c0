import { useId, useState } from "react";
import { useLocation } from "wouter";
import { type Message, message, reasonMessage, t } from "../../i18n";
import { getRoom } from "../../net/api";
import { Button } from "../../ui/Button";
import { FittedInput } from "../../ui/FittedInput";
import { CODE_BOX } from "../../ui/typing";
import { parseRoomCode } from "./room-code";

/** Checks that the room exists, so a typo is mended here. The table itself explains a full or started room. */
export function JoinForm() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<Message | null>(null);
  const problemId = useId();

  async function join() {
    const code = parseRoomCode(typed);
    if (typeof code !== "string") return setProblem(code);
    const room = await getRoom(code);
    if (room.ok) return navigate(`/wild8/play/${code}`);
    setProblem(room.code === "room_not_found" ? message("door.noSuchRoom", { code }) : reasonMessage(room.reason));
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <div className="flex gap-2">
        <FittedInput
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setProblem(null);
          }}
          disabled={import.meta.env.SSR}
          aria-label={t("door.code")}
          placeholder={t("door.code")}
          aria-invalid={problem !== null}
          aria-describedby={problemId}
          {...CODE_BOX}
          className="field w-0 flex-1 not-placeholder-shown:font-extrabold not-placeholder-shown:tracking-widest"
        />
        <Button type="submit" disabled={import.meta.env.SSR}>
          {t("door.join")}
        </Button>
      </div>
      <p id={problemId} role="alert" className="text-danger text-sm not-empty:mt-2">
        {problem && t(problem)}
      </p>
    </form>
  );
}

import { useNavigate } from "@tanstack/react-router";
import { useId, useState } from "react";
import { getRoom } from "../../net/api";
import { lobbyText } from "../../text/site";
import { Button } from "../../ui/Button";
import { parseRoomCode } from "./room-code";

const text = lobbyText.join;

/** Checks that the room exists, so a typo is mended here. The table itself explains a full or started room. */
export function JoinForm() {
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const problemId = useId();

  async function join() {
    const code = parseRoomCode(typed);
    if (code === null) return setProblem(text.notACode);
    const room = await getRoom(code);
    if (room.ok) return navigate({ to: "/wild8/play/$code", params: { code } });
    setProblem(room.code === "room_not_found" ? text.noSuchRoom(code) : room.message);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <div className="flex gap-2">
        <input
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setProblem("");
          }}
          disabled={import.meta.env.SSR}
          aria-label={text.code}
          placeholder={text.code}
          aria-invalid={problem !== ""}
          aria-describedby={problemId}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          className="field w-0 flex-1 not-placeholder-shown:font-extrabold not-placeholder-shown:tracking-widest"
        />
        <Button type="submit" disabled={import.meta.env.SSR}>
          {text.submit}
        </Button>
      </div>
      <p id={problemId} role="alert" className="text-danger text-sm not-empty:mt-2">
        {problem}
      </p>
    </form>
  );
}

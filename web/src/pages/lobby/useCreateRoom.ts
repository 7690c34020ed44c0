import { useNavigate } from "@tanstack/react-router";
import { useRef, useState } from "react";
import { createRoom } from "../../net/api";
import { rememberedName } from "../../connection/storage";
import type { Opponent } from "../../protocol.gen";

type Table = { opponents: Opponent[]; turn_seconds: number | null };

/** Creates a Wild8 room and goes to it. A double click makes one room. */
export function useCreateRoom({ replace }: { replace: boolean }) {
  const navigate = useNavigate();
  const [problem, setProblem] = useState("");
  const busy = useRef(false);

  async function create(table: Table): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setProblem("");
    const room = await createRoom({ rules: "wild8", name: rememberedName(), ...table });
    if (room.ok) return navigate({ to: "/wild8/play/$code", params: room.value, replace });
    busy.current = false;
    setProblem(room.message);
  }

  return { create, problem };
}

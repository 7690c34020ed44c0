import { useRef } from "react";
import { useLocation } from "wouter";
import { createRoom, type Why } from "../../net/api";
import type { NewRoom, TableRules } from "../../protocol.gen";
import { playerAnimal } from "../../settings";

export type Table = Omit<Extract<NewRoom, { rules: TableRules }>, "name" | "animal">;

/** Creates a Wild8 room and goes to it, or says why not. A double click makes one room. */
export function useCreateRoom({ replace }: { replace: boolean }) {
  const [, navigate] = useLocation();
  const busy = useRef(false);

  return async function create(table: Table, name?: string): Promise<Why | undefined> {
    if (busy.current) return;
    busy.current = true;
    const room = await createRoom({ name, animal: playerAnimal.getState(), ...table });
    if (room.ok) return void navigate(`/wild8/play/${room.value.code}`, { replace });
    busy.current = false;
    return room.reason;
  };
}

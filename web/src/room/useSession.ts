import { useEffect, useState } from "react";
import { getSession, knownSession } from "../net/api";
import { retryDelay } from "../net/connection";
import type { Session } from "../protocol.gen";

/** This browser's session; `null` until the server has answered, which is retried until it does. */
export function useSession(): Session | null {
  const [session, setSession] = useState(knownSession);
  useEffect(() => {
    let wanted = true;
    async function ask(failures: number) {
      if (!wanted) return;
      const result = await getSession();
      if (result.ok) setSession(result.value);
      else setTimeout(() => ask(failures + 1), retryDelay(failures));
    }
    void ask(0);
    return () => {
      wanted = false;
    };
  }, []);
  return session;
}

import type { ChatMode } from "../../protocol.gen";
import { useSession } from "../useSession";

/** The most that this server lets any table allow. */
export const useChatCap = (): ChatMode => useSession()?.chat ?? "open";

import { rememberedSwitch } from "../../settings/remembered";

/** Whether this browser shows its player's hand in place of the table, which is then on a TV. */
export const handOnly = rememberedSwitch("hand-only", false, "on");

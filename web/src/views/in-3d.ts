import { rememberedSwitch } from "../settings/remembered";

/** Whether this browser shows Wild8 rooms in 3D. */
export const in3d = rememberedSwitch("3d", false, "on");

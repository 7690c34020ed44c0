// For prerendering and unit tests, which fetch nothing. No page may import this.
import { install } from "./catalogue";
import { english } from "./en";
import { ENGLISH, ON_DEMAND } from "./languages";
import type { Messages } from "./message";

// The build has parsed what TypeScript still sees as text.
install(ENGLISH, ["main", ...ON_DEMAND], english as unknown as Messages);

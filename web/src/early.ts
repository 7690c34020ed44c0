// An invite link runs this small chunk as soon as it arrives, so that getting a seat overlaps the page's download.
import { knockAhead } from "./room/door/knock";
import { isTooOld } from "./routes/too-old";

const code = /^\/wild8\/play\/(\w+)$/.exec(location.pathname)?.[1];
if (code && !isTooOld()) {
  knockAhead(code);
  // A browser's first use of these loads its locale data, which a slow phone had better do while it waits.
  setTimeout(() => [new Intl.NumberFormat(), new Intl.DateTimeFormat(), new Intl.PluralRules()]);
}

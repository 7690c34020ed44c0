// Every page runs this small chunk as soon as it arrives, so that fetching its words, and on an invite link getting a
// seat, overlap the page's download.
import { download, wantedLanguage } from "./i18n/download";
import { ENGLISH } from "./i18n/languages";
import { knockAhead } from "./room/door/knock";
import { isTooOld } from "./routes/too-old";

const language = wantedLanguage();
void download(language, "main");
if (location.pathname === "/rules") void download(language, "rules");
// styles.css then hides the prerendered English.
document.documentElement.toggleAttribute("data-translating", language !== ENGLISH);

const code = /^\/wild8\/play\/(\w+)$/.exec(location.pathname)?.[1];
if (code && !isTooOld()) {
  knockAhead(code);
  // A browser's first use of these loads its locale data, which a slow phone had better do while it waits.
  setTimeout(() => [new Intl.NumberFormat(), new Intl.DateTimeFormat(), new Intl.PluralRules()]);
}

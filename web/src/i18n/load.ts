import { chosenLanguage } from "../settings";
import { catalogue, install } from "./catalogue";
import { download, wantedLanguage } from "./download";
import { ENGLISH, type Language, type Part } from "./languages";

export const RETRY_MS = 3000;

let latestSwitch = 0;

/** Changes every part at once, so that no page is in two languages. If one does not arrive, nothing changes. */
async function show(language: Language): Promise<void> {
  const attempt = ++latestSwitch;
  const before = catalogue.getState();
  const parts = [...new Set<Part>(["main", ...before.parts])];
  const files = await Promise.all(parts.map((part) => download(language, part)));
  if (attempt !== latestSwitch) return;
  if (catalogue.getState() !== before) return show(language);
  install(language, parts, Object.assign({}, ...files));
}

const tryToShow = (language: Language): Promise<boolean> =>
  show(language).then(
    () => true,
    () => false,
  );

async function showFirst(): Promise<void> {
  // The wanted language gets a second chance. After that, English is better than no game.
  for (const language of [wantedLanguage(), wantedLanguage(), ENGLISH]) if (await tryToShow(language)) return;
  await new Promise((done) => setTimeout(done, RETRY_MS));
  return showFirst();
}

let started: Promise<void> | undefined;

/** Resolves once the page has words. From then on it follows the browser's language, and a choice in any tab. */
export function startLanguage(): Promise<void> {
  started ??= showFirst().then(() => {
    const follow = () => void tryToShow(wantedLanguage());
    chosenLanguage.subscribe(follow);
    addEventListener("languagechange", follow);
  });
  return started;
}

/** Shows a language and remembers it. False if it could not be fetched. */
export async function chooseLanguage(language: Language): Promise<boolean> {
  const arrived = await tryToShow(language);
  // A later choice may have overtaken this one.
  if (catalogue.getState().language === language) chosenLanguage.set(language.tag);
  return arrived;
}

/** Adds a part in the page's language. It then changes language with the rest. */
export async function loadCatalogue(part: Part): Promise<void> {
  if (catalogue.getState().parts.includes(part)) return;
  await started;
  const { language, parts, messages } = catalogue.getState();
  const more = await download(language, part);
  if (catalogue.getState().parts !== parts) return loadCatalogue(part);
  install(language, [...parts, part], { ...messages, ...more });
}

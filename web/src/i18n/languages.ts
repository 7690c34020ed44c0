/** `lang` is the page's, where the folder's name does not say enough. */
export type Language = { tag: string; name: string; lang?: string; rtl?: true };

export const ENGLISH: Language = { tag: "en", name: "English" };

/** Each has a folder beside this file, named by its tag. A language's name is in itself. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { tag: "es", name: "Español" },
  { tag: "pt", name: "Português" },
  { tag: "fr", name: "Français" },
  { tag: "de", name: "Deutsch" },
  { tag: "ru", name: "Русский" },
  { tag: "hi", name: "हिन्दी" },
  { tag: "ar", name: "العربية", rtl: true },
  { tag: "zh", name: "简体中文", lang: "zh-Hans" },
  { tag: "ja", name: "日本語" },
];

/** Files that are fetched when a page first needs them. The rest of a folder is its `main` part. */
export const ON_DEMAND = ["rules", "bot"] as const;

export type Part = "main" | (typeof ON_DEMAND)[number];

/** "pt" of "pt-BR". */
export const baseOf = (locale: string): string => locale.replace(/[-_].*/, "").toLowerCase();

/** The first of `wishes`, such as "es-MX", that is on offer in any variant. */
export const bestLanguage = (wishes: readonly string[], offered: readonly Language[]): Language =>
  wishes.flatMap((wish) => offered.find(({ tag }) => tag === baseOf(wish)) ?? [])[0] ?? ENGLISH;

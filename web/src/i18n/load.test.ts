import { beforeEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../settings";
import { catalogue, install } from "./catalogue";
import { bestLanguage, ENGLISH, LANGUAGES, type Language, type Part } from "./languages";
import { chooseLanguage, loadCatalogue } from "./load";

const { asked } = vi.hoisted(() => ({ asked: new Map<string, (arrives: boolean) => void>() }));

// Each file holds one message, whose id is the file's name, and arrives when a test says so.
vi.mock("./download", () => ({
  wantedLanguage: () => ENGLISH,
  download: ({ tag }: Language, part: Part) =>
    new Promise((resolve, reject) => {
      asked.set(`${tag} ${part}`, (arrives) => (arrives ? resolve({ [`${tag} ${part}`]: [] }) : reject(new Error())));
    }),
}));

async function answer(file: string, arrives = true): Promise<void> {
  await vi.waitUntil(() => asked.has(file), { interval: 1 });
  asked.get(file)?.(arrives);
  asked.delete(file);
}

const choose = (tag: string) => chooseLanguage(bestLanguage([tag], LANGUAGES));
const held = () => Object.keys(catalogue.getState().messages);

beforeEach(() => {
  asked.clear();
  chosenLanguage.set(null);
  install(ENGLISH, ["main"], { "en main": [] });
});

test("a part that is overtaken by a change of language is fetched again in the new one", async () => {
  const [loading, switching] = [loadCatalogue("bot"), choose("es")];
  await answer("es main");
  await switching;
  await answer("en bot");
  await answer("es bot");
  await loading;
  expect(held()).toEqual(["es main", "es bot"]);
});

test("a change of language takes along a part that arrived meanwhile", async () => {
  const [loading, switching] = [loadCatalogue("bot"), choose("es")];
  await answer("en bot");
  await loading;
  for (const file of ["es main", "es bot", "es main"]) await answer(file);
  await switching;
  expect(held()).toEqual(["es main", "es bot"]);
});

test("the last choice wins, whichever arrives last", async () => {
  const choices = [choose("es"), choose("de")];
  for (const file of ["de main", "es main"]) await answer(file);
  await Promise.all(choices);
  expect([held(), chosenLanguage.getState()]).toEqual([["de main"], "de"]);
});

test("a language that does not arrive changes nothing, and is not remembered", async () => {
  const switching = choose("es");
  await answer("es main", false);
  expect([await switching, held(), chosenLanguage.getState()]).toEqual([false, ["en main"], null]);
});

import { ANIMALS } from "../faces/animals";
import type { Animal } from "../protocol.gen";
import { remembered, rememberedSwitch, rememberedText } from "./remembered";

// Players' browsers already hold these names and values, so they must stay readable.

/** The name this player last chose, if they ever chose one. */
export const playerName = rememberedText("name");

/** The animal this player last picked, if they ever picked one. */
export const playerAnimal = remembered<Animal | undefined>("animal", {
  read: (text) => ANIMALS.find((animal) => animal === text),
  write: (animal) => animal ?? null,
});

/** The tag of the language that this player picked, if they ever picked one. */
export const chosenLanguage = rememberedText("language");

export const soundMuted = rememberedSwitch("muted", false, "yes");

export const letterKeys = rememberedSwitch("letter-keys", true, "off");

/** Whether chat and history stand beside the table, where there is room for them; `null` until the player says. */
export const railOpen = remembered<boolean | null>("rail", {
  read: (text) => (text === "open" || text === "folded" ? text === "open" : null),
  write: (open) => (open === null ? null : open ? "open" : "folded"),
});

/** The code of this browser's solo game. */
export const soloRoom = rememberedText("no-mercy-room");

/** The name that each muted person had, by author. Muting is private, and covers every room and the lobby. */
export const mutedAuthors = remembered<ReadonlyMap<string, string>>("muted-authors", {
  read: (text) => new Map(new URLSearchParams(text ?? "")),
  write: (authors) => new URLSearchParams([...authors]).toString(),
});

/** The bots whose reactions are hidden. A bot has no public id, so is known by its animal. */
export const mutedBots = remembered<readonly Animal[]>("muted-bots", {
  read: (text) => ANIMALS.filter((animal) => text?.split(",").includes(animal)),
  write: (animals) => animals.join(",") || null,
});

/** The last chat line read in the latest room, so that a refresh does not make its history unread again. */
export const chatReadMark = remembered<{ room: string; seq: number }>("chat-read", {
  read(text) {
    const [room = "", seq] = (text ?? "").split(":");
    return { room, seq: Number(seq) || 0 };
  },
  write: ({ room, seq }) => `${room}:${seq}`,
});

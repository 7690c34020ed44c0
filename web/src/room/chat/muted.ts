import { mutedAuthors } from "../../settings";

export const mute = (author: string, name: string): void =>
  mutedAuthors.update((muted) => new Map(muted).set(author, name));

export const unmute = (author: string): void =>
  mutedAuthors.update((muted) => new Map([...muted].filter(([other]) => other !== author)));

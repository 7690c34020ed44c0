import type { Why } from "../net/api";
import { countCharacters } from "../ui/typing";

const LONGEST_NAME = 24;

/** What is wrong with a name, as far as can be told without asking the server. */
export function nameFault(name: string): Why | null {
  return countCharacters(name.trim()) > LONGEST_NAME ? { key: "name_too_long", values: { max: LONGEST_NAME } } : null;
}

export const isAboutName = ({ key }: Why): boolean => key.startsWith("name_");

/** Long names are set smaller, so that they show in full. */
export const isLong = (name = ""): true | undefined => name.length > 14 || undefined;

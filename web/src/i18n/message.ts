import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import type { english } from "./en";

export type MessageId = keyof typeof english;

/** Messages as the build has parsed them, by id. */
export type Messages = Record<string, MessageFormatElement[]>;

/** Someone a sentence is about. Passed as `who`, it gives the message `{who}` and `{whoIsYou}`. */
export type Player = { name: string; you: boolean };

/** A list is joined as the language does it: "A, B and C". */
export type Value = string | number | boolean | Player | Message | readonly (string | Message)[];
export type Values = Readonly<Record<string, Value>>;

/** A sentence not yet worded. It is plain data, so state can hold it and a test can compare it. */
export type Message = { id: MessageId; values?: Values };

export const message = (id: MessageId, values?: Values): Message => (values ? { id, values } : { id });

import { createIntl, type IntlShape } from "@formatjs/intl";
import type { ReactNode } from "react";
import { createStore } from "zustand/vanilla";
import { ENGLISH, type Language, type Part } from "./languages";
import type { MessageId, Messages } from "./message";

type Catalogue = { language: Language; parts: readonly Part[]; messages: Messages; intl: IntlShape<ReactNode> };

function catalogueOf(language: Language, parts: readonly Part[], messages: Messages): Catalogue {
  const intl = createIntl<ReactNode>({
    // Numbers have the digits that are on the cards.
    locale: `${language.tag}-u-nu-latn`,
    messages,
    onError(error) {
      if (import.meta.env.DEV) throw error;
      console.error(error);
    },
  });
  return { language, parts, messages, intl };
}

/** The language on show, and as much of it as has been fetched. */
export const catalogue = createStore(() => catalogueOf(ENGLISH, [], {}));

export const install = (language: Language, parts: readonly Part[], messages: Messages): void =>
  catalogue.setState(catalogueOf(language, parts, messages));

export const messageIds = () => Object.keys(catalogue.getState().messages) as MessageId[];

/** For ids that a server chooses: a newer one may know more. A part's ids count once it has arrived. */
export const isMessageId = (id: string): id is MessageId => Object.hasOwn(catalogue.getState().messages, id);

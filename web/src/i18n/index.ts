export { cardName, colorName, colorWord, faceKey, faceName, printedCardName } from "./cards";
export { isMessageId, messageIds } from "./catalogue";
export { formatDate, formatNumber, shownName, t } from "./format";
export { useCatalogue, useLanguage, useTitle } from "./hooks";
export { loadCatalogue } from "./load";
export { type Message, type MessageId, message, type Player, type Values } from "./message";
export { distinctName, nameTag, nameTagsAmong, type Person, withTag } from "./players";
export { reasonMessage } from "./reasons";

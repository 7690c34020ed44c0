export { cardName, colorName, colorWord, faceKey, faceName, printedCardName } from "./cards";
export { intl, t } from "./format";
export { type Message, type MessageId, message, type Player, type Values } from "./message";
export { distinctName, nameTag, type Person } from "./players";
export { reasonMessage } from "./reasons";

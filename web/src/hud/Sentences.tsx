import { memo } from "react";
import { type Message, useLanguage } from "../i18n";
import { paragraph } from "./words";

/** For a log, whose old lines need not be worded again at every frame. */
export const Sentences = memo(function Sentences({ text }: { text: readonly Message[] }) {
  useLanguage();
  return paragraph(text);
});

import { Children, type ReactNode } from "react";
import { catalogue } from "./catalogue";
import type { MessageId } from "./message";

/** Words a message that marks some of its words with tags, such as `<accent>`. */
export function rich(id: MessageId, tags: Record<string, (words: ReactNode) => ReactNode>): ReactNode {
  return Children.toArray(catalogue.getState().intl.formatMessage({ id }, tags));
}

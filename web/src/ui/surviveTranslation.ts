// A browser that translates the page swaps React's text nodes for nodes of its own. React then writes to text that
// is no longer shown, and throws when it inserts before it or removes it. So the swap is undone as soon as React
// touches such a node, and the browser translates the new text afresh.

/** The changes to one parent, oldest first, that took text out of it. */
type Swap = MutationRecord[];

const { insertBefore, removeChild } = Node.prototype;

function putBack(node: Node, { target, previousSibling, nextSibling }: MutationRecord): void {
  const stillThere = (sibling: Node | null) => (sibling?.parentNode === target ? sibling : null);
  const after = previousSibling === null ? target.firstChild : stillThere(previousSibling)?.nextSibling;
  insertBefore.call(target, node, after === undefined ? stillThere(nextSibling) : after);
}

function undo(swap: Swap): void {
  for (const change of swap.toReversed()) {
    for (const node of change.addedNodes) if (node.parentNode === change.target) removeChild.call(change.target, node);
    for (const node of [...change.removedNodes].reverse()) putBack(node, change);
  }
}

/** Text that React itself removes is noted too, which does no harm: React never touches it again. */
export function surviveTranslation(root: Node): void {
  /** By each text node that was taken out, and each node that came in its place. */
  const swaps = new WeakMap<Node, Swap>();
  const observer = new MutationObserver(note);

  function note(changes: MutationRecord[]): void {
    const byParent = new Map<Node, Swap>();
    for (const change of changes) {
      if (change.type === "childList") byParent.set(change.target, [...(byParent.get(change.target) ?? []), change]);
    }
    for (const swap of byParent.values()) noteSwap(swap);
    for (const { type, target } of changes) if (type === "characterData") restore(target);
  }

  function noteSwap(changes: Swap): void {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    const added = changes.flatMap((change) => [...change.addedNodes]);
    // A second translation replaces the nodes of the first.
    const earlier = removed.map((node) => swaps.get(node)).find((swap) => swap !== undefined);
    const text = removed.filter((node) => node instanceof Text);
    if (!earlier && text.length === 0) return;
    earlier?.push(...changes);
    for (const node of [...text, ...added]) swaps.set(node, earlier ?? changes);
    for (const node of text) observer.observe(node, { characterData: true });
  }

  function restore(node: Node | null): void {
    if (!(node instanceof Text) || node.parentNode !== null) return;
    note(observer.takeRecords());
    undo(swaps.get(node)?.splice(0) ?? []);
    observer.takeRecords();
  }

  observer.observe(root, { childList: true, subtree: true });
  Node.prototype.insertBefore = function <Inserted extends Node>(node: Inserted, before: Node | null) {
    restore(before);
    return insertBefore.call<Node, [Inserted, Node | null], Inserted>(this, node, before);
  };
  Node.prototype.removeChild = function <Removed extends Node>(node: Removed) {
    restore(node);
    return removeChild.call<Node, [Removed], Removed>(this, node);
  };
}

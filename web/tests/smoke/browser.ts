export const WINDOW = { width: 1000, height: 760 };

/** The little that the smoke test asks of a browser. Clicks and keys are real input, not dispatched events. */
export type Browser = {
  open(url: string): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  press(letter: string): Promise<void>;
  /** A PNG. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
};

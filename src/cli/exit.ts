/** Exit statuses, as mail servers and scripts read them. */
export const EXIT = { done: 0, failed: 1, usage: 2, later: 75 } as const;

/** Ends a command with a message on standard error and no stack trace. */
export class Exit extends Error {
  constructor(
    readonly status: keyof typeof EXIT,
    message: string,
  ) {
    super(message);
  }
}

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

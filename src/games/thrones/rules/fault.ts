/** What is wrong with an answer, or null. It is a function that gives the message, because most callers need none. */
export type Fault = (() => string) | null;

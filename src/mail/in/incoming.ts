/** A mail as the judge sees it. It is plain JSON. */
export interface Incoming {
  /** Hash of sender, Message-ID, Date and text: the same for a second delivery of the same mail. */
  key: string;
  /** Null if the mail has no single, well-formed sender; such a mail gets no answer. */
  sender: Sender | null;
  /** With its angle brackets, and safe to put in a header. */
  messageId: string | null;
  /** The Date header in epoch milliseconds; null if it is missing or invalid. */
  date: number | null;
  subject: string;
  /** Not a reply or a forward, so its subject may be a command. */
  fresh: boolean;
  /** The one ticket that counts: the subject's, else In-Reply-To's, else the body's first, else References' last. */
  ticket: string | null;
  /** What the believed provider says of the sender's domain. */
  dmarc: 'pass' | 'fail' | 'none';
  /** Set if a machine wrote it. */
  machine: Machine | null;
  /** The writer's new text, a line each, with typographic signs made plain; then that of attached .txt files. */
  lines: string[];
  /** The history below or around it, with the quote marks taken off. It is never played. */
  quoted: string[];
  /** Attached .yaml, .yml and .json files. */
  files: { name: string; text: string }[];
  /** Sentences for the receipt, on parts that could not be read or were read in doubt. */
  cautions: string[];
  /** Set if the mail is past a limit or cannot be read at all: a sentence for its sender. `lines` is then empty. */
  unreadable: string | null;
}

export interface Sender {
  /** Lower case and without a +tag: who it is. */
  id: string;
  /** As written: where answers go. */
  address: string;
  /** The display name on one line, or "". */
  name: string;
}

export type Machine =
  | { kind: 'automatic' | 'list' | 'own' }
  /** `hard`: delivery failed for good. `tickets`: those of the returned mail. */
  | { kind: 'bounce'; hard: boolean; tickets: string[] };

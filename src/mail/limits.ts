/** Every limit of the judge, each above what people really send. docs/limits.md states them. */
export const LIMITS = {
  /** A whole message as it travels, photos included. */
  mailBytes: 25 * 1024 * 1024,
  /** The headers of a message, or of one of its parts. */
  headerBytes: 128 * 1024,
  /** MIME parts. */
  parts: 100,
  /** HTML elements inside one another. */
  htmlDepth: 400,
  htmlElements: 50_000,
  /** The text of one HTML part, without its markup. */
  htmlCharacters: 1_000_000,
  /** Lines of new text. */
  lines: 2_000,
  /** Lines of text with the quoted history. */
  linesWithHistory: 20_000,
  /** Characters in a line of new text; HTML makes one line of a paragraph of press. */
  lineLength: 10_000,
  /** One attached .txt, .yaml or .json file. */
  fileBytes: 1024 * 1024,

  /** Commands in one mail, right or wrong. */
  commands: 120,
  /** Unfinished games. */
  gamesPerCreator: 20,
  leaguesPerFounder: 50,
  /** From one signed-in sender, unless ROOKERY_MAILS_PER_HOUR says otherwise. */
  mailsPerHour: 300,
  /** Answers to one address for mail that is not signed in. */
  unsignedAnswersPerDay: 5,
  /** Mails with no valid command that say the same or are not signed in, after which the judge falls silent. */
  emptyMailsInARow: 3,
  /** Signed-in mails with no valid command, whatever they say. */
  stuckMailsInARow: 20,
  /** Tries at a mail that makes the judge fail, after which it is set aside. */
  attempts: 3,
  /** Plain replies to press with no command between them, so that two robots cannot talk for ever. */
  pressRepliesInARow: 30,
  /** Plain replies to press with the same text in a day, and likewise for a text of up to three words. */
  samePressReplies: 3,
  sameShortPressReplies: 10,
  /** Lines of press without END PRESS. Each is checked for an order. */
  openPressLines: 200,
  pressCharacters: 10_000,
  /** Blocks of press and announcements in one mail. */
  pressPerMail: 20,
  /** The mails that one sender's press may cause in a day, counting one for each reader. */
  pressMailsPerDay: 150,
  /** The position that is attached to `START` or `CORRECT`. */
  positionBytes: 32 * 1024,
  /** Once a mail has caused this many moves, it starts no further play. A whole game of Thrones has about 130. */
  movesPerMail: 100,
  /** Lines on one page of `HISTORY`. */
  historyPageLines: 3_000,
  /** Lines that all the inquiries of one mail may show. */
  inquiryLines: 4_000,
  /** Lines that the reports in one mail may spend on what has happened. They may take twice as many in all. */
  reportLines: 2_000,
  invitationsPerDay: 20,
  awayDays: 30,
  /** Lines that a mail may spend on what a stand-in did. */
  catchUpLines: 1_000,
  /** A table's spans of quiet dates that are still to come, and how many days ahead they may end. */
  quietSpans: 20,
  quietDaysAhead: 730,
  /** `SET QUIET` and `SET DEADLINE AT` in one game that has started. Each moves every clock. */
  calendarChangesPerDay: 20,
  /** Hours of each week that quiet hours and quiet days must leave. */
  leastRunningHours: 7,
} as const;

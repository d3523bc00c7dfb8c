/** Splits a line into the words that the reader weighs. Names and vocabularies are split in the same way. */
import { gameTokens, type Token } from '../../language/tokens.js';

/** Ends a sentence, or an item of a list that was written with semicolons. */
export const STOP = ';';

const listOf = (text: string): string[] => text.trim().split(/\s+/);
export const NUMBERS = listOf('zero one two three four five six seven eight nine ten eleven twelve');
export const ORDINALS = listOf('first second third fourth fifth sixth seventh eighth');

/** Each row is a word, and the other ways in which people write it. */
const SPELLINGS = [
  'yes yeah yep yup aye yea ya absolutely definitely',
  'no nope nah nay',
  'not dont wont doesnt',
  'to into onto towards toward',
  '* star starred special',
  'defense defence',
  'harbor harbour',
  'arbor arbour',
  'grey gray',
  'point pt',
  'mountains mtns mts',
  'doctor dr doc',
  'me myself us ourselves',
  'with w',
  'move mv',
  '1 single',
  '2 both twice',
  'characters chars',
  'subterranean underground caves',
  'urban city',
  'ser sir',
  'give gimme',
  'veteran vet',
  'veterans vets',
  ...NUMBERS.map((word, value) => `${value} ${word}`),
];
const SPELLED = new Map(
  SPELLINGS.map(listOf).flatMap(([word = '', ...others]) => others.map((other) => [other, word] as const)),
);

/** Politeness, and the words in which people put their own order. Taking them out changes no meaning. */
const PADDING = new RegExp(
  `(?<= )(?:${[
    '(?:id|i would|wed|we would) like(?: to)?',
    '(?:want|wish|going|have|need|decided|choose|happy) to(?= \\S+ )(?! (?:bed|sleep))',
    'go ahead and|go on then|gonna|wanna|let me(?! (?:see|look|check))|put me down for|on second thoughts?',
    '(?:for |on |in )?this (?:round|turn|time|battle|fight|auction|1)|after all(?= $| [,;])|today|big(?= \\d)|at this point|(?:on|for) this(?= $)|at it|on it(?= $)|might as well|all right|(?:for|from) me|(?<=give |show |draw |get |find |deal |buy |build )me|for now|right now|as well|of course',
    '(?:thank you|many thanks|good (?:morning|evening|luck))(?: all| everyone)?|me too|sorry (?:for|about) (?:delay|wait|being late|late reply)|no worries|my bad|changed my mind|scratch that',
    '(?:hi|hello|hey|dear|thanks|cheers|sorry) (?:judge|all|there|everyone|everybody|team|rookery)',
    'please|pls|plz|kindly|thanks|thx|ty|ta|cheers|hi|hello|hey|judge|sorry|oops|whoops|lol|haha',
    '(?<=\\d )(?:new|more|extra)(?= [a-z])',
    'obviously|clearly|naturally|certainly|simply|anyway|as usual|as promised|as agreed|as always|as ever|for sure|folks|mate|(?<=sorry |thanks |cheers )guys|of any kind|at all',
    'ok|okay|alright|fine|right|well|so|oh|ah|um|hmm+|ugh|actually|correction|instead|just|now|only|also|too|again',
    'an|my|our|of|it|its|thats|im|ill|we|will|shall|am|lets|x|(?:a|i)(?! [,;]| $)',
  ].join('|')})(?= )`,
  'g',
);

function signsSpelledOut(line: string): string {
  return line
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/'s (?=port|pdb|ships?\b|footm|knight|army|order|consol|raid|march|support|defen)/gi, ' ')
    .replace(/\d[.:]\d+/g, ' oclock ')
    .replace(/\b(\d+)-(\d+)-(\d+)\b/g, '$1/$2/$3')
    .replace(/(?<!\b(?:m|march))\s[-\u2013\u2014]+\s/gi, ' ')
    .replace(/(\p{L}{2,20})(?: x ?|x)(\d)\b/giu, '$2 $1')
    .replace(/\b([1-8])(?:st|nd|rd|th)\b/gi, (_, place: string) => ORDINALS[Number(place) - 1] ?? '')
    .replace(/[\u2605\u2606\u2731\u2b50\u{1f31f}]/gu, '*')
    .replace(/[\u274c\u26d4\u{1f6ab}\u{1f44e}]/gu, ' never ')
    .replace(/\bout of (?!it\b|this\b|that\b|\d|(?:my )?(?:two|three|four|five)\b)/gi, 'from ')
    .replace(/\b(?:have|has|takes?) a (?:go|shot|crack|stab)(?: at)?\b|\btry (?:for|to|and)\b/gi, 'try')
    .replace(/\borders? (?:is|are)\b:?(?! (?:fine|good|ok))/gi, 'order')
    .replace(/\bw\//gi, 'with ')
    .replace(/ @ ?/g, ' in ')
    .replace(/\b(?:is|are) (?:going|heading)(?= (?:to|into|for) )/gi, 'go')
    .replace(/\b(?:(that|this)|(?<!just )the) one\b(?= in | on | from |\W*$)/gi, '$1')
    .replace(/(?<=\w's) one\b/gi, '')
    .replace(/\bafter that\b/gi, 'then')
    .replace(/\b(?:give me|gimme) (?:5|10|five|ten)\W*$/i, 'minutes')
    .replace(/ should (?:be enough|do)\b[^,.]*[,.] (\w+(?: with)?) (?:him|her|it)\W*$/i, ' $1')
    .replace(/\blet'?s say (?=\w+\W*$)/i, 'make ')
    .replace(/\bhold (?:on|up|everything)\b(?! to)/gi, 'wait')
    .replace(/(?<=\bnothing\b[\w' ]{1,40}) or /gi, ' and ')
    .replace(/^of course\W*$/i, 'yes')
    .replace(/\bno need to\b/gi, 'not')
    .replace(
      /\bwe(?:'re| are)\b|\b(?:i|we)(?:'ve| have)(?: got)?(?<=thing \S+(?: \S+)?)|\b(?:i|we) want (?=\w+(?: \w+)? to \w+ )/gi,
      '',
    )
    .replace(/\bon (?:his|her|their|its) own\b|\bby (?:him|her|it)self\b/gi, 'alone')
    .replace(/(?<=^|[,.] |\band )knight(?= (?:the|my|both) (?:\w+ ){0,2}(?:footm[ae]n|guy))/gi, 'upgrade')
    .replace(/\bstar (?=fall\b)/gi, 'star')
    .replace(/ will do(?: here| nicely)?\W*$/i, ' choose')
    .replace(/\bboth (?=(?:the )?(?:[\w']+ ){0,2}\w*[^s\W] and )(?!footmen)/gi, '')
    .replace(
      /\b(another|normal|plain|regular|star|starred|special|cheapest|cheaper|weaker|weakest|strongest|highest|lowest|biggest) one\b/gi,
      '$1',
    )
    .replace(/\banother (?=\w+ (?:to|in)\b)/gi, '1 ')
    .replace(/ (?:is|are|sounds?|looks?) (?:fine|good|ok|okay)\W*$/i, ' maybe')
    .replace(/ but (?=leave |keep |hold |pay |use |(?:we )?try |stop |no |don'?t |without )/gi, ' and ')
    .replace(
      /\b(\d+|one|two|three) (?:out of|of (?:my|the|our|its|his)) (?:my )?(?:\d+|two|three|four|five)\b(?!-\d)/gi,
      '$1',
    )
    .replace(/\b(?:i'?ll|i will|we'?ll|let'?s|let me) have\b|\b(?:it )?(?:has|got|have) to be\b/gi, 'choose')
    .replace(
      /(^|\b(?:and|yes|ok) |[,.] )(?:have|let) (?!(?:you|i|we|me|us|a|an|to|it|them|him|her|been|got|any\w*)\b)/gi,
      '$1',
    )
    .replace(
      /\b(the (?!\w+ and |plus |minus )(?:[\w']+ ){1,2})one(?=\W*$|[,.;]| please| with | (?:up |down |over )?to )/gi,
      '$1',
    )
    .replace(/\b(\d+)(?=(?:pts?|pw|power)\b)/gi, '$1 ')
    .replace(/(?<!\b(?:incl|dr|prof|vs))[.!]+(?=\s)/gi, STOP)
    .replace(/(?<![-=])>+|\u2192/g, ' to ')
    .replace(/ \+ (?=\p{L}|\d [\p{L}\d])/gu, ' and ');
}

function wordOf({ type, text, value }: Token): string[] {
  if (type === 'comma') return [value];
  if (type !== 'other') return [SPELLED.get(text) ?? text];
  if (value === '/' || value === '|') return [','];
  return /[<%$£€@]/.test(value) ? [value] : [];
}

export function wordsOf(line: string): string[] {
  const words = gameTokens(signsSpelledOut(line)).flatMap(wordOf);
  const text = ` ${words.join(' ')} `
    .replace(/ plus (?=\d(?! (?:\S+ )*(?:ship|footm|knight|siege)))/g, ' +')
    .replace(/ minus (?=\d)/g, ' -')
    .replace(/ (?:instead of|rather than|in place of) /g, ' from ')
    .replace(/ plus /g, ' and ')
    .replace(/ do(?:es)? not /g, ' not ')
    .replace(/^ not this (?:round|turn|time) /, ' no ')
    .replace(/ (?:can|could|would) you /g, ' maybe ')
    .replace(/ it is $/, ' ')
    .replace(PADDING, '')
    .replace(/^[\s,;]+|[\s,;]+$/g, '');
  return text === '' ? [] : listOf(text);
}

/** The words that follow "a" or "an". `wordsOf` drops the article, which tells "a militia" from "the militia". */
export const singularsIn = (line: string): string[] =>
  [...line.toLowerCase().matchAll(/\ban? (\p{L}+|\d)/gu)].map(([, word = '']) => word);

export const wordSet = (text: string): ReadonlySet<string> => new Set(listOf(text));

export const SEPARATORS = wordSet(`, ${STOP} and then`);
export const PREPOSITIONS = wordSet('to in on at from with for');

/** Words that join the parts of any order. */
export const JOINING = new Set([...SEPARATORS, ...PREPOSITIONS, ...listOf('him her them yes is gets')]);

/** Verbs that can bring in the answer to any question. */
export const ANY_VERBS =
  'choose, choice, pick, select, go with, go for, opt for, do, make, make that, change, become, answer, want, give, try';

/** Left over beside a name, such a word turns the order round: "keep the knight". */
export const SPARING = wordSet('keep keeps save spare avoid stay stays');

/** So may these, in a line that is only guessed at. */
export const EXCLUDING = wordSet('leave leaves rests sits except without hold pass skip');

export const NEGATIONS = wordSet('no not never');

/** The writer has not made up his mind. */
export const HEDGES = wordSet(
  'maybe perhaps probably possibly prob think guess suppose reckon or id prefer rather can could should be',
);

/** Words of questions, denials, the past, plans, conditions and other people's doings. */
export const TALK = wordSet(`
  what whats why how who whos whom when where which whether does did anyone anybody someone somebody any
  not no never cant cannot didnt doesnt isnt wasnt wouldnt shouldnt couldnt havent nor without except but
  was were been had has have ive won lost said told thought went took got gave last ago earlier yesterday before
  already once used played attacked marched moved raided supported picked chose passed regretted
  next later soon tomorrow tonight eventually yet still until after plan planning intend hope hoping might may
  would must thinking looking considering wondering tempted if unless else otherwise suppose imagine
  you your youre yours youll he she they his their theyre hes shes are
  moment sec secs second seconds min mins minute minutes hour hours day days week weeks oclock pm ext tel phone round step
  wait hang idea rush problem kidding joking press announce vote`);

/** A line that opens with one of these asks something, even without a question mark. */
export const QUESTION_OPENING =
  /^\W*(?:what|what'?s|how|why|where(?:'?s| does| do| is| are| would)|which|who|is|are|am|was(?! going| gonna)|does|do (?:i|we|you)|did|will (?:i|it|you|that)|shall|should|may (?:i|we)|(?:can|could|would) (?!you|not)\w+)\b/i;

/** Such a word is never taken for the short form or the misspelling of a name. */
export const isEveryday = (word: string): boolean =>
  JOINING.has(word) || HEDGES.has(word) || TALK.has(word) || COMMON.has(word);

const COMMON = wordSet(`
  all as be by go do up off out win won bye see set get let new old big bad good great nice cool best more most
  this that there here back home help sure done same rest mine own try say way war far two top turn time game
  me need love like gg gl hf np ps brb btw fyi tbh smh wtf thx hm mm`);

/** Whether the typed word is the verb, or its form in -s or -ing. The past tense is not. */
export function isFormOf(typed: string, verb: string): boolean {
  if (typed === verb) return true;
  if (verb.length < 2 || TALK.has(typed) || !typed.startsWith(verb.slice(0, -1))) return false;
  const stems = [verb, verb.replace(/e$/, ''), verb + verb.slice(-1)];
  const forms = [`${verb}s`, `${verb}es`, verb.replace(/y$/, 'ies'), ...stems.map((stem) => `${stem}ing`)];
  return forms.includes(typed);
}

# Account, table and master commands. Names, addresses and durations are checked after parsing.
@preprocessor typescript
@{%
import { readyTokens, tokenOfType, wordExcept } from '../parser.js';

const word = tokenOfType('word', 'number');
const anything = tokenOfType('word', 'number', 'comma');
const number = tokenOfType('number');
const plain = wordExcept('password', 'or', 'and');
const settingName = { test: (token) => word.test(token) && token.text !== 'quiet' };
const addressPart = { test: (token) => word.test(token) && token.text !== 'as' };
const anAddress = { test: (token) => token.text.includes('@') };
const notAddress = { test: (token) => !anAddress.test(token) };
const datePart = { test: (token) => token.text !== 'off' };
const bare = ([[token]]) => ({ type: token.text });
const joined = (tokens) => tokens.map((token) => token.value).join(' ');
%}
@lexer readyTokens

command ->
    ("list" | "confirm" | "login" | "logout" | "resign" | "unregister" | "unobserve" | "unsubscribe" | "map") {% bare %}
  | "position" {% () => ({ type: 'position' }) %}
  | "correct" %anything:* {% () => ({ type: 'correct', line: null }) %}
  | "record" phrase:? {% ([, name]) => ({ type: 'record', name }) %}
  | "standings" phrase:? {% ([, league]) => ({ type: 'standings', league }) %}
  | ("admit" | "dismiss") %notAddress:* %anAddress (("to" | "into" | "from") phrase):? {% ([[verb], , address, league]) => ({ type: verb.text, address: address.value, league: league && league[1] }) %}
  | "confirmed" {% () => ({ type: 'confirm' }) %}
  | ("pause" | "resume" | "terminate") {% bare %}
  | "help" %word:* {% ([, words]) => ({ type: 'help', topic: words.map((w) => w.text).join(' ') }) %}
  | "register" %anything:+ {% ([keyword]) => ({ type: 'register', from: keyword.offset + keyword.value.length }) %}
  | ("add" | "remove") "address" %word {% ([[verb], , address]) => ({ type: `${verb.text}-address`, address: address.value }) %}
  | "create" game %word:? {% ([, game, ruleset]) => ({ type: 'create', game, ruleset: ruleset?.text ?? null }) %}
  | "create" game "like" game {% ([, game, , like]) => ({ type: 'create', game, ruleset: null, like }) %}
  | "rematch" ("as" game):? {% ([, name]) => ({ type: 'rematch', name: name && name[1] }) %}
  | "seat" %addressPart:+ "as" seat {% ([, words, , seat]) => ({ type: 'seat', words: words.map((w) => w.value), seat }) %}
  | "seat" "decline" {% () => ({ type: 'seat-decline' }) %}
  | "standin" %word:+ {% ([, words]) => ({ type: 'standin', words: words.map((w) => w.value) }) %}
  | "join" game wishes:? password:? {% ([, game, wishes, password]) => ({ type: 'join', game, wishes: wishes ?? [], password }) %}
  | "observe" game password:? {% ([, game, password]) => ({ type: 'observe', game, password }) %}
  | "game" game {% ([, game]) => ({ type: 'game', game }) %}
  | "status" "json":? {% ([, json]) => ({ type: 'status', json: json !== null }) %}
  | "history" ("round":? %number):? ("page" %number):? {% ([, round, page]) => ({ type: 'history', round: round && Number(round[1].text), ...(page && { page: Number(page[1].text) }) }) %}
  | "vote" ("draw" | "pause" | "resume" | "yes" | "no") {% ([, [what]]) => ({ type: 'vote', what: what.text }) %}
  | "vote" "concede" "to" seat {% ([, , , seat]) => ({ type: 'vote', what: 'concede', seat }) %}
  | "away" days {% ([, days]) => ({ type: 'away', days }) %}
  | "away" "off" {% () => ({ type: 'back' }) %}
  | "set" "quiet" %anything:+ {% ([, , value]) => ({ type: 'set', name: 'quiet', value: joined(value) }) %}
  | "set" %settingName %word:+ {% ([, name, value]) => ({ type: 'set', name: name.text, value: joined(value) }) %}
  | "invite" %anything:+ {% ([, words]) => ({ type: 'invite', addresses: words.filter((w) => w.type !== 'comma' && w.text !== 'and').map((w) => w.value) }) %}
  | "start" ("with" ("bots" | "bot")):? {% ([, bots]) => ({ type: 'start', bots: bots !== null }) %}
  | "extend" %word:+ {% ([, words]) => ({ type: 'extend', by: joined(words) }) %}
  | "process" "step" %number {% ([, , step]) => ({ type: 'process', step: Number(step.text) }) %}
  | ("rollback" | "roll" "back") "to":? "step" %number {% ([, , , step]) => ({ type: 'rollback', step: Number(step.text) }) %}
  | "replace" %word "with" "a":? %word {% ([, seat, , , by]) => ({ type: 'replace', seat: seat.text, by: by.value }) %}
  | "become" seat {% ([, seat]) => ({ type: 'become', seat }) %}
  | "promote" %word {% ([, address]) => ({ type: 'promote', address: address.value }) %}
  | "press" "to" seats {% ([, , to]) => ({ type: 'press', to }) %}

game -> %word {% ([word]) => word.text.replace(/^["[]|["\]]$/g, '') %}
phrase -> %word:+ {% ([words]) => joined(words) %}
wishes -> "as" seats {% ([, seats]) => seats %}
password -> "password" %word {% ([, word]) => word.value %}
seats -> seat (separator seat):* {% ([first, rest]) => [first, ...rest.map(([, seat]) => seat)] %}
separator -> "," | "or" | "and" | "," ("or" | "and")
seat -> %plain:+ {% ([words]) => words.map((w) => w.text).join(' ') %}
days -> %datePart:+ {% ([words]) => words.filter((w) => w.type !== 'comma').map((w) => w.text).join(' ') %}

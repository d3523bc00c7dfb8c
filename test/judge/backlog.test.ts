import { backlogCases } from './backlog-cases.js';

describe('a batch of mails', () => backlogCases(() => 'sqlite::memory:'));

import { expect } from 'chai';
import { explain } from '../../src/mail/faults.js';
import { BadSetting, serverOf } from '../../src/mail/server.js';
import { TICKET } from './samples.js';

describe("a server's URL", () => {
  it('is percent-decoded', () => {
    expect(serverOf('imap', 'imaps://judge%40judge.test:p%2F%23%25@Mail.test/Games/Sp%C3%A4t')).to.deep.equal(
      {
        protocol: 'imap',
        host: 'mail.test',
        port: 993,
        tls: 'implicit',
        user: 'judge@judge.test',
        password: 'p/#%',
        path: 'Games/Spät',
      },
    );
  });

  it('demands STARTTLS except on loopback', () => {
    const tlsOf = (host: string) => serverOf('smtp', `smtp://${host}:25`).tls;
    expect(['mail.test', '127.0.0.1.mail.test', 'localhost.mail.test'].map(tlsOf)).to.deep.equal(
      Array(3).fill('starttls'),
    );
    expect(['localhost', '127.0.0.2', '[::1]'].map(tlsOf)).to.deep.equal(Array(3).fill('none'));
  });

  it('is refused by the name of its setting, without showing the password', () => {
    for (const url of [
      'hunter2',
      'smtp://a:hunter2@h',
      'imap://a:hunter2%@h',
      'imap://a:hunter2#x@h',
      'imap://h',
    ])
      expect(() => serverOf('imap', url)).to.throw(BadSetting, /^ROOKERY_IMAP_URL(?!.*hunter2)/);
  });
});

describe('a fault', () => {
  const server = serverOf('smtp', 'smtps://judge:hunter2@mail.test');

  it('of DNS names the host and the setting', () => {
    const error = Object.assign(new Error('getaddrinfo ENOTFOUND mail.test'), { code: 'EDNS' });
    expect(explain(error, server, null)).to.equal(
      'DNS does not know mail.test. Check the host in ROOKERY_SMTP_URL.',
    );
  });

  it('repeats no secret that the server said', () => {
    expect(explain(new Error(`no\r\nhunter2 access-1 ${TICKET}`), server, 'access-1')).to.match(
      /no \*\*\* \*\*\* RK-\*\*\*$/,
    );
  });
});

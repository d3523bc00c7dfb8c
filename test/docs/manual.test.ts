import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { parse } from 'yaml';
import { games } from '../../src/cli/games.js';
import { playCase } from '../../src/engine/cases.js';
import { rulesetFor } from '../../src/engine/options.js';
import { readItems } from '../../src/judge/parse/items.js';
import { wording } from '../../src/reports/wording.js';
import { botExample, examples, PAGES } from './examples.js';

async function notCommands(lines: string[], kind: string, options = {}) {
  const game = games.find(({ id }) => id === kind) ?? games[0];
  const tx = {
    games,
    now: Date.parse('2027-01-01'),
    match: async () => ({
      game,
      ruleset: rulesetFor(game, options),
      record: { options },
      member: () => null,
    }),
  };
  const items = await readItems(tx, lines, null, 'winter');
  expect(items).not.to.eql([]);
  return items
    .filter(({ is }) => is !== 'command')
    .map(({ text, reason }) => `${text}: ${reason ?? 'prose'}`);
}

const toCopy = (blocks) =>
  blocks.flatMap((block) => block.lines ?? block.choices?.flatMap(({ lines }) => lines) ?? []);

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

describe('the manual', () => {
  for (const page of PAGES) {
    it(`${page} has only examples that parse, and links that lead somewhere`, async () => {
      for (const { kind, options, text } of examples().filter((example) => example.page === page)) {
        expect(await notCommands(text.split('\n'), kind, options)).to.eql([]);
      }
      const links = [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)];
      expect(links.map(([, link]) => link).filter((link) => !leadsSomewhere(page, link))).to.eql([]);
    });
  }

  it('lists every page in the README', () => {
    const readme = readFileSync('README.md', 'utf8');
    expect(PAGES.slice(1).filter((page) => !readme.includes(page))).to.eql([]);
  });

  it("has only examples that parse in the judge's own wording", async () => {
    const names = readdirSync('templates/wording').map((file) => file.replace('.txt', ''));
    expect(
      await notCommands(
        names.flatMap((name) => toCopy(wording(name, { game: 'winter' }))),
        'mail',
      ),
    ).to.eql([]);
  });

  it('has a bot of twenty lines that runs, and beats random play', () => {
    expect(botExample().trim().split('\n')).to.have.length.at.most(20);
    const output = execFileSync(process.execPath, ['--input-type=module'], {
      input: botExample(),
      encoding: 'utf8',
    });
    expect(output).to.match(/^The miser won [3-5] of 5/);
  });

  it('has a rule case that passes', () => {
    const [, yaml] = /```yaml\n([^]*?)```/.exec(readFileSync('docs/architecture.md', 'utf8'));
    expect(playCase(games, parse(yaml))).to.include({ ok: true });
  });

  it('names every setting in the guide and in .env.example', () => {
    const names = [...readFileSync('src/cli/settings.ts', 'utf8').matchAll(/'([A-Z][A-Z_]{3,})'/g)].map(
      ([, name]) => `ROOKERY_${name}`,
    );
    expect(names).to.include('ROOKERY_ADDRESS');
    for (const file of ['docs/operating.md', '.env.example']) {
      expect(
        names.filter((name) => !readFileSync(file, 'utf8').includes(name)),
        file,
      ).to.eql([]);
    }
  });
});

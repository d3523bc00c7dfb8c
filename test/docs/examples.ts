import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The manual's fenced examples that are marked `mail` or with a kind of game. */
export const examples = () =>
  PAGES.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8').matchAll(/^ *```(mail|thrones-1e|thrones-2e|galaxy)\n([^]*?)^ *```/gm),
    ].map(([, kind, text]) => ({ page, kind, text })),
  );

export const exampleLines = () =>
  examples()
    .flatMap(({ kind, text }) =>
      text.split('\n').map((line) => ({ kind, line: line.replace(/#.*/, '').trim() })),
    )
    .filter(({ line }) => line);

export const botExample = () => /```js\n([^]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'))[1];

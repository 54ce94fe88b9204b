import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('..', import.meta.url);
const pages = ['', 'docs/'].flatMap((folder) =>
  readdirSync(new URL(folder, root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => folder + name),
);
const proseOf = (url) => readFileSync(url, 'utf8').replace(/```[\s\S]*?```/g, '');

function anchorsOf(url) {
  const headings = [...proseOf(url).matchAll(/^#+ (.*)/gm)];
  return headings.map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );
}

test.each(pages)('every link in %s leads somewhere', (page) => {
  const from = new URL(page, root);
  const links = [...proseOf(from).matchAll(/\]\(([^):]+)\)/g)].map(([, target]) => new URL(target, from));
  const isBroken = (link) => !existsSync(link) || (link.hash !== '' && !anchorsOf(link).includes(link.hash));
  expect(links.filter(isBroken).map(String)).toEqual([]);
});

test('both READMEs list every page', () => {
  for (const readme of ['README.md', 'README.zh-Hans.md']) {
    const text = proseOf(new URL(readme, root));
    expect(pages.filter((page) => page !== readme && !text.includes(`](${page})`))).toEqual([]);
  }
});

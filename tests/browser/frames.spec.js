import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { expect, test } from './support/game.js';
import { pageWith, recipe } from './support/recipes.js';
import { dist } from './support/server.js';

const LISTEN = '<script>heard = []; onmessage = ({ data }) => heard.push(data);</script>';
const heard = (page) => page.evaluate(() => window.heard);

/** Opens a page of another site, whose body may name that site's own origin. */
async function showOnAnotherSite({ page, host, game }, body, morePages = {}) {
  const pages = { ...morePages };
  const { origin } = await host({ name: 'localhost', pages });
  pages['/class.html'] = pageWith(LISTEN + body(origin));
  await page.goto(`${origin}/class.html`);
  return game.within(page.frameLocator('iframe').first());
}

test('the iframe recipe plays, tells its height, and tells no results', async ({ page, host, game }) => {
  const framed = await showOnAnotherSite({ page, host, game }, () => recipe('An iframe').replace('https://school.example/petalogic', game.origin));
  await framed.id('start').waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await framed.playOne();
  expect(await heard(page)).toEqual([{ subject: 'lti.frameResize', height: 665 }, { context: 'h5p', action: 'resize', scrollHeight: 665 }]);
});

for (const named of [true, false]) {
  test(`a parent that is ${named ? '' : 'not '}named is ${named ? '' : 'not '}told and obeyed`, async ({ page, host, game }) => {
    const framed = await showOnAnotherSite({ page, host, game }, (origin) =>
      `<iframe src="${game.origin}/?parent=${named ? origin : game.origin}" width="800" height="500"></iframe>`);
    await framed.playOne();
    await framed.id('next').click();
    await page.evaluate(() => window.frames[0].postMessage({ type: 'petalogic-pause' }, '*'));
    await page.waitForTimeout(300);
    await expect(framed.id('resume')).toHaveCount(named ? 1 : 0);
    expect((await heard(page)).filter(({ type }) => type === 'petalogic-answer')).toHaveLength(named ? 1 : 0);
  });
}

test('with third-party storage blocked, it plays and says so', async ({ page, host, game }) => {
  const framed = await showOnAnotherSite({ page, host, game }, () => `<iframe src="${game.origin}/" width="800" height="500"></iframe>`);
  await framed.playOne();
  const blocked = await page.frames()[1].evaluate(() => { try { return !localStorage; } catch { return true; } });
  expect(blocked).toBe(true);
  await expect(framed.id('not-saved')).toBeVisible();
});

test('the one file plays from disk', async ({ page, game }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await page.goto(`${pathToFileURL(dist)}petalogic.html?board=3x3`);
  await game.playOne();
  expect([await game.puzzle(), loaded.length]).toEqual([expect.stringMatching(/^3x3/), 1]);
});

test('the one file plays in a sandbox, with its settings filled in, and its progress can be copied', async ({ page, host, game }) => {
  const lesson = readFileSync(`${dist}petalogic.html`, 'utf8').replace('"petalogic-settings" content=""', '"petalogic-settings" content="level=5&count=1"');
  const framed = await showOnAnotherSite({ page, host, game },
    () => '<iframe sandbox="allow-scripts" src="lesson.html" width="800" height="500"></iframe>', { '/lesson.html': lesson });
  await framed.playOne();
  await expect(framed.id('board')).toHaveAttribute('data-level', '5');
  await expect(framed.id('not-saved')).toBeVisible();
  for (const button of ['next', 'home', 'players', 'transfer']) await framed.id(button).click();
  await framed.root.getByRole('button', { name: 'This player' }).click();
  await expect(framed.root.getByLabel('Code', { exact: true })).toHaveValue(/^PETALOGIC2:.{100,}\.$/);
  await framed.root.getByRole('button', { name: 'Copy' }).click();
  await expect(framed.root.getByText('Copied.')).toBeVisible();
});

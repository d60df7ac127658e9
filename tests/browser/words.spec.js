// Each language's words load when they are needed, and no others.

import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/game.js';
import { dist } from './support/server.js';

const PLAY = { en: 'Play', es: 'Jugar', nl: 'Spelen' };

/** Gives the languages that were fetched since it was last asked. */
function watchWords(page) {
  const tags = [];
  page.on('request', (request) => tags.push(...request.url().match(/words\/(\w+)-/)?.slice(1) ?? []));
  return () => [...new Set(tags.splice(0))];
}

async function choose(game, name) {
  await game.id('options').click();
  await game.root.getByRole('button', { name }).click();
}

test("a visit loads only the browser's, the link's or the player's language", async ({ anotherDevice }) => {
  const game = await anotherDevice({ locale: 'es-MX' });
  const fetched = watchWords(game.page);
  const expectSpoken = async (tag) => {
    await expect(game.id('start')).toHaveText(PLAY[tag]);
    expect(fetched()).toEqual([tag]);
  };
  await game.open();
  await expectSpoken('es');
  await game.id('options').click();
  const dutch = game.root.getByRole('button', { name: 'Nederlands' });
  await dutch.waitFor();
  expect(fetched()).toEqual(['es']);
  await dutch.click();
  await expectSpoken('nl');
  await game.open('lang=en');
  await expectSpoken('en');
  await game.open();
  await expectSpoken('nl');
  await game.id('players').click();
  await game.id('add-player').click();
  await game.id('home').click();
  await expect(game.id('start')).toHaveText(PLAY.nl);
  expect(fetched()).toEqual(['nl']);
});

test('a language that cannot be fetched is named, and comes at the next try', async ({ game, page }) => {
  await page.route('**/words/nl-*', (route) => route.abort());
  await game.open('lang=nl');
  await expect(game.id('error')).toHaveText('Nederlands could not be loaded.');
  await game.open();
  await choose(game, 'Nederlands');
  await expect(game.id('error')).toHaveText('Nederlands could not be loaded.');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Nederlands' }).click();
  await expect(game.id('start')).toHaveText(PLAY.nl);
  await expect(game.id('error')).toHaveCount(0);
});

test('a language that never comes gives way to another', async ({ game, page }) => {
  await page.route('**/words/nl-*', () => {});
  await page.clock.install();
  await page.goto(`${game.origin}/?lang=nl`);
  await expect(async () => {
    await page.clock.fastForward(9000);
    await expect(game.id('error')).toHaveText('Nederlands could not be loaded.', { timeout: 2000 });
  }).toPass();
});

test('without any words, each page says that a file is missing', async ({ game, page }) => {
  await page.route('**/words/*', (route) => route.abort());
  for (const name of ['index', 'teacher']) {
    await page.goto(`${game.origin}/${name}.html`);
    await expect(game.id('error')).toContainText('could not be loaded');
  }
});

test('the one file speaks each language from a disk', async ({ game, page }) => {
  const tags = readdirSync(new URL('../../static/locales', import.meta.url));
  expect(tags).toEqual(expect.arrayContaining(Object.keys(PLAY)));
  for (const tag of tags) {
    await page.goto(`${pathToFileURL(`${dist}petalogic.html`)}?lang=${tag}&saving=off`);
    await expect(page.locator('.game')).toHaveAttribute('lang', tag);
    await expect(game.id('start')).toHaveText(PLAY[tag] ?? /./);
    await game.playOne();
  }
});

test("a worksheet is in the lesson's language, on a desk that is in another", async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher`);
  await page.getByRole('combobox', { name: 'Language of the lesson' }).selectOption({ label: 'Español' });
  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page.locator('[lang=es] .name-line')).toContainText('Nombre');
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow', locale: 'nl' });

  test('a device that kept the first release has every language offline after the upgrade', async ({ page, host, game }) => {
    const site = await host();
    await page.goto(`${site.origin}/favicon.svg`);
    await page.evaluate(async () => {
      await (await caches.open(`petalogic ${location.origin}/ first`)).put('petalogic.wasm', new Response());
      await navigator.serviceWorker.register('sw.js');
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    site.close();
    await page.goto(`${site.origin}/?lang=es`);
    await expect(game.id('start')).toHaveText(PLAY.es);
  });
});

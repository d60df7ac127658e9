import { expect, test } from './support/game.js';
import { logSize } from './support/records.js';

test('fault: after aborted requests the game says so, and then writes everything', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function abortingPut(...given) {
      const request = put.apply(this, given);
      if (window.aborts) this.transaction.abort();
      return request;
    };
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await game.start('timer=off');
  await page.evaluate(() => { window.aborts = true; });
  await game.play(2);
  await expect(game.id('not-saved')).toBeVisible();
  await page.evaluate(() => { window.aborts = false; });
  await expect(game.id('not-saved')).toHaveCount(0);
  expect([await logSize(page), await page.evaluate(() => window.wasAskedToPersist)]).toEqual([2, true]);
});

test('fault: where the database never opens the game plays, and its answers arrive on the next visit', async ({ game, page }) => {
  await page.addInitScript(() => { if (!sessionStorage.works) indexedDB.open = () => ({}); });
  await game.start('timer=off');
  await game.play(1);
  await expect(game.id('not-saved')).toBeVisible();
  await page.evaluate(() => { sessionStorage.works = 'yes'; });
  await page.reload();
  await game.expectValue('score', 10);
  await expect.poll(() => logSize(page)).toBe(1);
});

test("fault: in another site's frame in Safari, the game says that it will forget", async ({ game, page, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  const { origin } = await host({ pages: { '/class.html': `<iframe src="${game.origin}/" width="800" height="500"></iframe>` } });
  await page.goto(`${origin}/class.html`);
  const framed = game.within(page.frameLocator('iframe'));
  await expect(framed.id('not-saved')).toContainText('Safari');
  await framed.startInFrame();
  await framed.answer();
  await framed.expectValue('result', 'right');
});

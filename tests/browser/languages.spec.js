// Every screen in a pseudo-language with long words, and from right to left.

import { expectAccessible } from './support/axe.js';
import { expect, test } from './support/game.js';
import { cutOff, speakPseudo, untranslated } from './support/pseudo.js';
import { tourOfTheGame, tourOfThePages } from './support/tour.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [what, tour] of [['game', tourOfTheGame], ['other pages', tourOfThePages]]) {
  test(`in the ${what}, long words are not cut off on a phone or a tablet, and none is untranslated`, async ({ game, page }) => {
    await speakPseudo(page, 'nl');
    await tour(game, 'nl', async (screen) => {
      expect.soft(await page.evaluate(untranslated), screen).toEqual([]);
      for (const [width, height] of [[360, 640], [1024, 768]]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise((resolve) => { requestAnimationFrame(() => requestAnimationFrame(resolve)); }));
        expect.soft(await page.evaluate(cutOff), `${screen} at ${width}`).toEqual([]);
      }
    });
  });

  test(`in the ${what}, Arabic runs from right to left, rows of flowers do not, and axe finds nothing`, async ({ game, page }) => {
    test.slow();
    await tour(game, 'ar', async (screen) => {
      const directions = (selector) => page.locator(selector).evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).direction))]);
      expect(await directions('.game, .desk'), screen).toEqual(['rtl']);
      expect(await directions('.clue, .answer, .code, .flowers, .edited-clue'), screen).not.toContain('rtl');
      await expectAccessible(page, { iframes: false });
    });
  });
}

test('in Arabic the left arrow turns to the next step, and H works on an Arabic keyboard', async ({ game, page }) => {
  await game.start('lang=ar&timer=off&puzzle=2x3.AB-gr.AC-gr');
  await expect(game.id('hint')).toBeEnabled();
  await game.id('board').dispatchEvent('keydown', { key: 'ا', code: 'KeyH', bubbles: true });
  await game.id('explanation').waitFor();
  await game.visit('skip', 'why');
  await game.id('why-on').press('ArrowLeft');
  await expect(page.locator('.proof progress')).toHaveAttribute('value', '2');
});

import { expect, test } from './support/game.js';

const SIX_CLUES = '5x5.AEDAC-goorr.EEDDA-orrrr.EDADA-gorrr.DEBEC-gorrr.ABDCE-ooorr.CBDED-oorrr';
const LARGEST = '6x10.DEJBEH-goorrr.DFJIEC-oooorr.FGCGJG-oorrrr.CGIJAG-orrrrr.AAIBBD-orrrrr.IBADCG-ggrrrr.GEBEIF-goorrr';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function expectAllInView(page) {
  // A timer of no delay runs after the one in which Yew may still have to draw the last press.
  await page.evaluate(() => new Promise((resolve) => { setTimeout(resolve); }));
  for (const part of await page.locator('.clue, .game button').all()) await expect(part).toBeInViewport({ ratio: 0.98 });
  const tooSmall = await page.locator('.game button').evaluateAll((buttons) => buttons
    .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < (button.matches('.pick') ? 56 : 44))
    .map((button) => button.outerHTML));
  expect(tooSmall).toEqual([]);
}

for (const [width, height] of [[360, 640], [1024, 768], [1366, 650], [800, 500]]) {
  test(`everything fits without scrolling at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.start(`puzzle=1x2.A-r,${SIX_CLUES},${LARGEST}&lang=es`);
    for (const wrong of ['A', 'ABCDE', 'ABCDEF']) {
      await expectAllInView(page);
      for (let stage = 0; stage < 3; stage += 1) await game.id('hint').click();
      if (wrong.length < 6) await expectAllInView(page);
      await game.answer(wrong);
      await expectAllInView(page);
      for (const name of ['why', 'why-on']) {
        await game.id(name).click();
        await expectAllInView(page);
      }
      await game.id('next').click();
    }
    await expectAllInView(page);
  });
}

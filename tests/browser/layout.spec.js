import { expect, test } from './support/game.js';

const SIX_CLUES = '5x5.AEDAC-goorr.EEDDA-orrrr.EDADA-gorrr.DEBEC-gorrr.ABDCE-ooorr.CBDED-oorrr';
const LARGEST = '6x10.DEJBEH-goorrr.DFJIEC-oooorr.FGCGJG-oorrrr.CGIJAG-orrrrr.AAIBBD-orrrrr.IBADCG-ggrrrr.GEBEIF-goorrr';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function expectUnclipped(page) {
  for (const part of await page.locator('.clue, .game button').all()) await expect(part).toBeInViewport({ ratio: 0.98 });
}

async function expectAllInView(page) {
  await expectUnclipped(page);
  const tooSmall = await page.locator('.game button').evaluateAll((buttons) => buttons
    .filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < (button.matches('.pick') ? 56 : 44))
    .map((button) => button.outerHTML));
  expect(tooSmall).toEqual([]);
}

const overlapping = (page) => page.locator('.bar, .coins, .key, .board, .pick, .result, .actions button').evaluateAll((parts) => {
  const boxes = parts.map((part) => [part.className, part.getBoundingClientRect()]);
  const meet = (one, other) => one.left < other.right - 1 && other.left < one.right - 1 && one.top < other.bottom - 1 && other.top < one.bottom - 1;
  return boxes.flatMap(([name, box], index) => boxes.slice(0, index).filter(([, other]) => meet(box, other)).map(([other]) => `${name} / ${other}`));
});

for (const [width, height] of [[568, 320], [640, 360], [667, 375], [844, 390]]) {
  test(`a phone on its side shows the whole puzzle at ${width}×${height}, with no part over another`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.start(`puzzle=2x3.AB-oo,${SIX_CLUES}`);
    for (const wrong of ['AA', 'ABCDE']) {
      await game.id('ok').waitFor();
      await expectUnclipped(page);
      expect(await overlapping(page)).toEqual([]);
      await game.answer(wrong);
      await expect(game.id('next')).toBeInViewport({ ratio: 0.98 });
      expect(await overlapping(page)).toEqual([]);
      await game.id('next').click();
    }
  });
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
      await expect(page.locator('.solution')).toBeInViewport({ ratio: 0.98 });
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

test('on the smallest phone a hint leaves every row in view', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start(`puzzle=${SIX_CLUES}&lang=es&timer=off`);
  for (let stage = 0; stage < 6; stage += 1) {
    await game.id('hint').click();
    await expectAllInView(page);
  }
});

for (const zoom of [2.5, 3, 4]) {
  test(`zoomed to ${100 * zoom}%, the screen scrolls and no part lies over another`, async ({ game, page }) => {
    await game.start(`puzzle=${SIX_CLUES},2x3.AB-oo&timer=off`);
    for (const wrong of ['ABCDE', 'AA']) {
      for (const [width, height] of [[1366, 650], [1280, 1024], [1920, 950]]) {
        await page.setViewportSize({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
        await expect.poll(() => page.locator('#petalogic').evaluate((frame) => frame.style.getPropertyValue('--width'))).toBe(`${Math.round(width / zoom)}px`);
        expect(await overlapping(page), `${width}×${height}`).toEqual([]);
      }
      await game.answer(wrong);
      expect(await overlapping(page)).toEqual([]);
      await game.id('next').click();
    }
  });
}

test('with forced colours, what is chosen or crossed out still looks so', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const style = (locator, property, part) => locator.evaluate((element, asked) => getComputedStyle(element, asked.part)[asked.property], { property, part });
  await game.open('puzzle=2x3.AB-oo');
  await game.id('options').click();
  const [chosen, other] = await Promise.all(['shortcuts-on', 'shortcuts-off'].map((name) => style(game.id(name), 'backgroundColor')));
  expect(chosen).not.toBe(other);
  await game.id('start').click();
  await game.id('marks-1').click();
  await game.press('A');
  expect(await style(game.id('marks-1'), 'outlineStyle')).toBe('solid');
  for (const crossed of [game.id('flower-A'), page.locator('.mark.crossed')]) {
    expect(await style(crossed, 'backgroundImage', '::before')).toContain('gradient');
  }
});

test('a supposed flower stands inside its bubble', async ({ game, page }) => {
  await game.start('puzzle=5x2.BBBAA-gggoo.BBAAB-gggoo.ABBAB-gggoo&timer=off');
  const flower = page.locator('.supposed .flower').first();
  while (!(await flower.count())) await game.id('hint').click();
  const [inner, outer] = [await flower.boundingBox(), await page.locator('.supposed').first().boundingBox()];
  expect(inner.y).toBeGreaterThan(outer.y);
  expect(inner.y + inner.height).toBeLessThan(outer.y + outer.height);
});

test('fault: marks are large and apart on a phone, and a board fills a tablet', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.start(`puzzle=${SIX_CLUES},5x2.ABBAA-gggrr.BBAAB-ggggr`);
  await game.id('marks-1').click();
  await game.press('A');
  await expectAllInView(page);
  const [mark, first, second] = await Promise.all([page.locator('.mark').first(), game.id('marks-1'), game.id('marks-2')].map((part) => part.boundingBox()));
  expect(mark.width).toBeGreaterThan(22);
  expect(second.x - first.x - first.width).toBeGreaterThan(2);
  await game.visit('skip', 'next');
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect.poll(async () => (await game.id('board').boundingBox()).height).toBeGreaterThan(0.45 * 768);
});

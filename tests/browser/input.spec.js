import { expect, test } from './support/game.js';

const BOARD = 'board=3x4&seed=1';

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a mouse drags flowers in, around and out', async ({ game, page }) => {
  await game.start(BOARD);
  await game.id('flower-B').dragTo(game.id('slot-3'));
  await game.expectRow('__B');
  await game.press('A');
  await game.id('slot-3').dragTo(game.id('slot-1'));
  await game.expectRow('B_A');
  await game.id('slot-1').dragTo(game.id('coins'));
  await game.id('flower-C').dragTo(game.id('coins'));
  await game.expectRow('__A');
  await game.id('slot-3').click();
  await game.expectRow('___');

  await game.press(await game.solution());
  await page.keyboard.press('Enter');
  await game.expectValue('result', 'right');
});

test('arrows, digits and Backspace edit the row', async ({ game, page }) => {
  await game.start(BOARD);
  for (const key of ['1', '2', '9', 'Backspace', '3', '4', 'ArrowLeft', 'ArrowLeft', 'ArrowUp']) {
    await page.keyboard.press(key);
  }
  await game.expectRow('ADD');
});

test.describe('on a small tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 380 } });

  async function swipe(page, from, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [from]);
    for (let step = 1; step <= 8; step += 1) {
      await touch('touchMove', [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }]);
    }
    await touch('touchEnd', []);
  }

  test('fault: a drag never scrolls, and presses alone are enough', async ({ game, page }) => {
    await game.start(BOARD);
    const screen = page.locator('.screen');
    await screen.evaluate((element) => element.scrollTo(0, 0));
    expect(await screen.evaluate((element) => element.scrollHeight > element.clientHeight)).toBe(true);

    await swipe(page, await centre(game.id('flower-C')), await centre(game.id('slot-2')));
    await game.expectRow('_C_');
    expect(await screen.evaluate((element) => element.scrollTop + window.scrollY)).toBe(0);

    await game.id('slot-2').tap();
    for (const letter of await game.solution()) await game.id(`flower-${letter}`).tap();
    await game.id('ok').tap();
    await game.expectValue('result', 'right');
  });

  test('a thumb that rests on the screen does not stop the other hand', async ({ game, page }) => {
    await page.setViewportSize({ width: 768, height: 1024 });
    await game.start(BOARD);
    const session = await page.context().newCDPSession(page);
    const finger = { ...(await centre(game.id('flower-B'))), id: 2 };
    const thumb = { x: 5, y: 500, id: 1 };
    for (const [type, touchPoints] of [['touchStart', [thumb]], ['touchStart', [thumb, finger]], ['touchEnd', [finger]]]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await game.expectRow('B__');
  });

  test('a second finger on another button leaves no flower floating', async ({ game, page }) => {
    await page.setViewportSize({ width: 768, height: 1024 });
    await game.start(BOARD);
    const session = await page.context().newCDPSession(page);
    const [from, over, other] = await Promise.all(['flower-A', 'slot-3', 'flower-B'].map((name) => centre(game.id(name))));
    const [first, second] = [{ ...over, id: 1 }, { ...other, id: 2 }];
    for (const [type, touchPoints] of [
      ['touchStart', [{ ...from, id: 1 }]], ['touchMove', [first]], ['touchStart', [first, second]], ['touchEnd', [second]], ['touchEnd', []],
    ]) await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await game.expectRow('B_A');
    await expect(page.locator('[data-dragged]')).toHaveCount(0);
  });

  test('a press that slides a little counts once', async ({ game, page }) => {
    await game.start(BOARD);
    const from = await centre(game.id('flower-A'));
    await swipe(page, from, { x: from.x + 20, y: from.y });
    await game.expectRow('A__');
  });
});

test('a pressed place takes the next flower', async ({ game }) => {
  await game.start(BOARD);
  await game.id('slot-2').click();
  await expect(game.id('slot-2')).toHaveClass(/cursor/);
  await game.press('CA');
  await game.expectRow('AC_');
});

test("an AZERTY keyboard's digit row places flowers", async ({ game, page }) => {
  await game.start(BOARD);
  const session = await page.context().newCDPSession(page);
  for (const [key, code] of [['é', 'Digit2'], ['&', 'Digit1'], ['"', 'Digit3']]) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  }
  await game.expectRow('BAC');
});

test('holding Enter on the bulb buys one hint', async ({ game, page }) => {
  await game.start('level=15&seed=1&timer=off');
  await expect(game.id('hint')).toBeEnabled();
  await game.id('hint').focus();
  for (let repeat = 0; repeat < 20; repeat += 1) await page.keyboard.down('Enter');
  await expect(game.id('explanation')).toContainText('Look at');
  await game.expectValue('coins', 5);
});

test('letter and number keys can be turned off, for both games and for good', async ({ game, page }) => {
  const expectOnlyArrows = async (row) => {
    await game.id('start').click();
    for (const key of ['h', 'p', '2', 'ArrowUp']) await page.keyboard.press(key);
    await game.expectRow(row);
    await expect(page.locator('.guide, .coach')).toHaveCount(0);
  };
  await game.open(BOARD);
  await game.id('options').click();
  await game.id('shortcuts-off').click();
  await page.reload();
  await expectOnlyArrows('A__');
  await page.goto(`${game.origin}/classic.html#/classic`);
  await expect(game.id('shortcuts-off')).toHaveAttribute('aria-pressed', 'true');
  await expectOnlyArrows('A___');
});

import { expect, test } from './support/game.js';
import { pageWith } from './support/recipes.js';

const SCRIPT = '<script type="module" src="petalogic.js"></script>';
const ELEMENT = '<petalogic-game board="2x3"></petalogic-game>';
const IFRAME = '<iframe src="index.html?board=2x3" width="900" height="560"></iframe>';

async function show(page, host, body) {
  await page.goto(`${(await host({ pages: { '/class.html': pageWith(SCRIPT + body) } })).origin}/class.html`);
}

const twoFrames = (page) => page.evaluate(() => new Promise((done) => { requestAnimationFrame(() => requestAnimationFrame(done)); }));

for (const [way, body, toggle] of [
  ['scrolled away', `${ELEMENT}<p style="height: 3000px">`, (hide) => scrollTo(0, hide ? 2000 : 0)],
  ['folded', `<details open><summary>Game</summary>${ELEMENT}</details>`, (hide) => { document.querySelector('details').open = !hide; }],
  ['in a frame that is scrolled away', `${IFRAME}<p style="height: 3000px">`, (hide) => scrollTo(0, hide ? 2000 : 0)],
  ['in a hidden frame', IFRAME, (hide) => { document.querySelector('iframe').hidden = hide; }],
  ['in an invisible frame', IFRAME, (hide) => { document.querySelector('iframe').style.visibility = hide ? 'hidden' : ''; }],
]) {
  test(`fault: a game that is ${way} loses no time`, async ({ game, page, host }) => {
    await page.clock.install();
    await show(page, host, body);
    const played = body.includes('iframe') ? game.within(page.frameLocator('iframe')) : game;
    await played.id('start').click();
    await played.press('A');
    await page.evaluate(toggle, true);
    await twoFrames(page);
    await page.waitForTimeout(800);
    await page.clock.fastForward(100_000);
    await page.evaluate(toggle, false);
    await twoFrames(page);
    if (await played.id('resume').isVisible()) await played.id('resume').click();
    await played.expectRow('A_');
    const coins = Number(await played.id('coins').getAttribute('data-value'));
    await expect(played.id('result')).toHaveCount(0);
    await played.expectValue('coins', coins - 1);
  });
}

test('fault: two iframes alike each have a round, which waits for a press after a reload', async ({ game, page, host }) => {
  await show(page, host, IFRAME.repeat(2));
  const games = [0, 1].map((index) => game.within(page.frameLocator('iframe').nth(index)));
  for (const [index, each] of games.entries()) {
    await each.id('start').click();
    await each.press('AB'[index]);
  }
  await games[1].expectRow('B_');
  await page.reload();
  for (const [index, each] of games.entries()) {
    await each.id('start').click();
    await each.expectRow(`${'AB'[index]}_`);
  }
});

test("fault: a game in another site's invisible frame loses no time", async ({ game, page, host }) => {
  await show(page, host, IFRAME.replace('index.html?', `${game.origin}/?seconds=5&`));
  const played = game.within(page.frameLocator('iframe'));
  const setVisibility = (value) => page.locator('iframe').evaluate((frame, to) => { frame.style.visibility = to; }, value);
  await played.startInFrame();
  await expect(played.id('coins')).not.toHaveAttribute('data-value', '20');
  await setVisibility('hidden');
  await page.waitForTimeout(6000);
  await expect(played.id('result')).toHaveCount(0);
  await setVisibility('');
  await played.expectValue('result', 'timeout');
});

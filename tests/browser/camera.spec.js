import { expectAccessible } from './support/axe.js';
import { addCodes, addNames, freshLinks, rows, tab } from './support/desk.js';
import { filming, frame, HOLDS, squaresOn } from './support/film.js';
import { expect, test } from './support/game.js';

test('the camera collects tilted, blurred and small codes, and work in several, with no press between', async ({ game, page, guard, anotherDevice }) => {
  test.slow();
  const [tablet, studio] = [await anotherDevice(), await page.context().newPage()];
  const children = [['Ana', 4, HOLDS.tilted], ['Bo', 4, HOLDS.blurred], ['Cy', 4, HOLDS.small], ['Dee', 24, HOLDS.tilted]];
  await page.goto(`${game.origin}/#/teacher/class`);
  await addNames(page, [...children.map(([name]) => name), 'Eve']);
  const { cards } = await freshLinks(page);
  const [scenes, counts] = [[], []];
  for (const [index, [, answers, hold]] of children.entries()) {
    await tablet.page.goto(cards[index].replace('#', `?levels=8-12&count=${answers}#`));
    await tablet.id('start').click();
    await tablet.play(answers);
    await tablet.id('hand-in').click();
    const squares = await squaresOn(tablet);
    counts.push(squares.length);
    for (const square of squares) scenes.push([await frame(studio, square, hold), 1]);
    scenes.push([await frame(studio), 0.3]);
  }
  expect(counts.map((count) => count > 1)).toEqual([false, false, false, true]);

  const browser = await filming(scenes);
  try {
    const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', storageState: await page.context().storageState({ indexedDB: true }) });
    guard.watch(context);
    const desk = await context.newPage();
    await desk.goto(`${game.origin}/#/teacher/class`);
    await desk.getByTestId('scan').click();
    await expect(desk.locator('.scanned.ticked')).toHaveText(/^(Ana|Bo|Cy|Dee)$/);
    await expect(desk.locator('.scanner').getByTestId('missing').getByRole('link')).toHaveText(['Eve'], { timeout: 90_000 });
    expect(await rows(desk)).toEqual(['Ana 4', 'Bo 4', 'Cy 4', 'Dee 24', 'Eve 0']);
    await expectAccessible(desk);
    const stream = await desk.locator('video').evaluateHandle((video) => video.srcObject);
    await tab(desk, 'Course');
    await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
  } finally {
    await browser.close();
  }
});

for (const [name, cause] of [['NotAllowedError', 'not allowed to use the camera'], ['NotFoundError', 'No camera can be used']]) {
  test(`with the camera's ${name} the desk says so, and pasting still works`, async ({ game, page }) => {
    await page.addInitScript((fault) => { navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', fault)); }, name);
    await game.start('count=1');
    await game.play(1);
    await game.id('hand-in').click();
    const code = await page.getByLabel('Code', { exact: true }).inputValue();
    await page.goto(`${game.origin}/teacher.html#/teacher/class`);
    await game.id('scan').click();
    await expect(game.id('error')).toContainText(cause);
    await addCodes(page, [code]);
    await expect(game.id('pupil')).toHaveAttribute('data-answers', '1');
  });
}

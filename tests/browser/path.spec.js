import { pathToFileURL } from 'node:url';
import { expectAccessible } from './support/axe.js';
import { group } from './support/desk.js';
import { expect, test } from './support/game.js';
import { pageWith } from './support/recipes.js';
import { dist } from './support/server.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const states = (game) => game.id('chapter').evaluateAll((all) => all.map(({ dataset }) => dataset.state[0]).join(''));

async function expectInView(page) {
  for (const part of await page.locator('.clue, .idea, .game button').all()) await expect(part).toBeInViewport({ ratio: 0.98 });
}

test('a child who cannot read finishes the first chapter by following the hand', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await page.locator('button:has(.hand)').click();
  await expect.poll(() => states(game)).toBe('ollllllllll');
  await expectInView(page);
  await expectAccessible(page);
  await game.id('chapter').first().click();
  for (let tried = 0; tried < 3; tried += 1) await page.locator('.pick:has(.hand)').click();
  await expect(page.locator('.clue')).toHaveText(['1', '2', '3']);
  await expectAccessible(page);
  while (!(await game.id('board').count())) await page.locator('button:has(.hand)').click();
  await expectAccessible(page);
  for (const button of ['.pick', '[data-testid=ok]', '[data-testid=next]']) await page.locator(`${button}:has(.hand)`).click();
  await game.play(5);
  await game.expectValue('summary', 3);
  await expectAccessible(page);
  await page.locator('button:has(.hand)').click();
  await expect.poll(() => states(game)).toBe('dolllllllll');
  await game.id('home').click();
  await game.expectValue('total', 30);
});

test('a chapter needs only the keyboard, and a screen reader hears it', async ({ game, page }) => {
  await game.open('chapter=orange');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('you can see the answer');
  for (const key of '21') await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('Row 1: sunflower, tulip, with 2 orange.');
  while (!(await game.id('board').count())) await page.keyboard.press('Enter');
  for (let played = 0; played < 6; played += 1) {
    await expect(game.id('board')).toBeFocused();
    for (const letter of await game.solution()) await page.keyboard.press(String('ABCDE'.indexOf(letter) + 1));
    await page.keyboard.press('Enter');
    await expect(game.id('next')).toBeEnabled();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('status')).toHaveText('3 of 3 stars');
  await expect(game.id('path')).toHaveCount(0);
  await expect(game.id('hand-in')).toBeVisible();
});

for (const [width, height] of [[360, 640], [800, 500]]) {
  test(`each chapter's scenes and practice fit at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.id('path').click();
    await expect(game.id('chapter')).toHaveCount(11);
    for (const name of await game.id('chapter').evaluateAll((all) => all.map(({ dataset }) => dataset.value))) {
      await game.open(`chapter=${name}&lang=es&saving=off`);
      await game.id('start').click();
      await game.id('know-it').waitFor();
      for (let isShowing = true; isShowing;) {
        isShowing = !(await game.id('board').count());
        const clipped = await page.locator('.clue, .idea, .game button').evaluateAll((parts) => parts
          .filter((part) => { const box = part.getBoundingClientRect(); return box.bottom > innerHeight || box.right > innerWidth || box.top < 0; })
          .map((part) => part.className));
        expect(clipped, name).toEqual([]);
        if (isShowing) await game.id('next').press('Enter');
      }
    }
  });
}

test('fault: a new idea shows over a puzzle that can be played, and its clock waits', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.startFrozen('');
  await game.expectValue('idea', 'red');
  await page.clock.runFor(120_000);
  await game.expectValue('coins', 20);
  await expectInView(page);
  await game.answer();
  await game.expectValue('score', 20);
  await page.clock.resume();
  await game.id('next').click();
  await game.id('ok').waitFor();
  while (!/-.*g/.test(await game.puzzle())) {
    await game.play(1);
    await game.id('ok').waitFor();
  }
  await expect(game.id('idea')).toHaveAttribute('data-value', /green|orange/);
  await expectInView(page);
  await expectAccessible(page);
});

test('a child who keeps failing is offered a chapter after the round', async ({ game }) => {
  await game.start('count=4');
  for (let puzzle = 0; puzzle < 4; puzzle += 1) await game.visit('skip', 'next');
  for (let round = 0; round < 2; round += 1) {
    await game.id('again').click();
    for (let puzzle = 0; puzzle < 4; puzzle += 1) await game.visit('skip', 'next');
  }
  await game.visit('offer', 'know-it');
  await game.answer();
  await game.expectValue('score', 10);
});

test('the path works in the element under a strict policy, and in the one file from a disk', async ({ game, page, host }) => {
  const headers = () => ({ 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" });
  const pages = { '/class': pageWith('<script type="module" src="petalogic.js"></script><petalogic-game></petalogic-game>') };
  for (const address of [`${(await host({ pages, headers })).origin}/class`, String(pathToFileURL(`${dist}petalogic.html`))]) {
    await page.goto(address);
    await game.id('path').click();
    await expect(page.locator('#emblem-red')).toHaveCount(1);
    await expect(game.id('chapter').first()).toHaveCSS('border-radius', '50%');
    await game.id('chapter').first().click();
    await game.id('know-it').click();
    await game.play(3);
    await game.expectValue('summary', 3);
  }
});

test('a teacher sets a chapter at the desk', async ({ game, page }) => {
  await page.goto(`${game.origin}/#/teacher`);
  await page.getByLabel('Puzzles', { exact: true }).selectOption('A chapter of the path');
  await page.getByLabel('Chapter', { exact: true }).selectOption('7. Twins');
  await page.goto(await group(page, 'Link').getByRole('textbox').inputValue());
  await expect(game.id('start')).toBeVisible();
  await expect(game.id('path')).toHaveCount(0);
  await game.id('start').click();
  await expect(page.getByRole('heading', { name: 'Twins' })).toBeVisible();
});

import { readFileSync } from 'node:fs';

import { expectAccessible } from './support/axe.js';
import { expect, Game, test } from './support/game.js';
import { logSize, putRecords, records } from './support/records.js';

const LESSON = 'puzzle=2x3.AB-oo,2x4.CD-rr.AC-or.BB-gr,1x2.A-r';

test('fault: a reload neither undoes a mistake nor refills the coins', async ({ game, page }) => {
  await game.start(`${LESSON}&seconds=40`);
  await game.answer('CC');
  const score = await game.id('score').getAttribute('data-value');
  await page.reload();
  await game.expectValue('result', 'wrong');
  await game.id('next').click();
  await game.press('B');
  await game.expectRow('B_');
  const coins = async () => Number(await game.id('coins').getAttribute('data-value'));
  await expect.poll(coins).toBeLessThanOrEqual(18);
  const before = await coins();
  await page.reload();
  await expect(game.id('board')).toHaveAttribute('data-puzzle', '2x4.CD-rr.AC-or.BB-gr');
  expect(await coins()).toBeLessThanOrEqual(before);
  await game.expectRow('B_');
  await game.expectValue('score', score);
  expect(await logSize(page)).toBe(1);
});

test('a link to another lesson starts that lesson, and keeps the unfinished one', async ({ game }) => {
  await game.start(LESSON);
  await game.press('C');
  await game.expectRow('C_');
  await game.start('board=3x3');
  await game.expectRow('___');
  await game.open(LESSON);
  await game.expectRow('C_');
});

test('fault: two tabs lose no answer', async ({ game, page, context }) => {
  await game.start('timer=off');
  const other = new Game(await context.newPage(), game.origin);
  await other.open('timer=off');
  for (let played = 0; played < 3; played += 1) {
    await Promise.all([game, other].map(async (tab) => {
      await tab.answer();
      await tab.id('next').click();
    }));
  }
  await expect.poll(() => logSize(page)).toBe(6);
  await game.open('count=3');
  await game.id('garden').click();
  await game.expectValue('total', 60);
});

for (const [name, spoil] of Object.entries({
  blocked: () => {
    for (const store of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, store, { get() { throw new DOMException('denied', 'SecurityError'); } });
    }
  },
  full: () => {
    const refuse = () => { throw new DOMException('full', 'QuotaExceededError'); };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  },
})) {
  test(`fault: with ${name} storage the game plays from memory, and says so`, async ({ game, page }) => {
    await page.addInitScript(spoil);
    await game.start('count=1');
    await game.answer();
    await expect(game.id('not-saved')).toContainText('blocked or full');
    for (const button of ['next', 'home', 'progress']) await game.id(button).click();
    await expect(page.locator('.past')).toHaveCount(1);
  });
}

for (const [text, message] of [['{broken', 'damaged'], ['PETALOGIC9:AAAA.', 'newer version']]) {
  test(`a save that is "${message}" is set aside untouched`, async ({ game, page }) => {
    await game.start(LESSON);
    await game.answer();
    await expect.poll(() => logSize(page)).toBe(1);
    await page.goto(`${game.origin}/favicon.svg`);
    const spoiled = (await records(page)).map(([key]) => [key, text]);
    await putRecords(page, spoiled);
    await game.open('count=2');
    await expect(game.id('error')).toContainText(message);
    await game.id('start').click();
    await game.answer();
    await expect.poll(() => logSize(page)).toBe(2);
    expect(await records(page)).toEqual(expect.arrayContaining(spoiled));
  });
}

test('fault: progress is carried to another device as a code or a file, once', async ({ game, page, anotherDevice }) => {
  await game.start('count=1');
  await game.answer();
  for (const button of ['next', 'home', 'players', 'profile']) await game.id(button).click();
  await page.getByLabel('Nickname').fill('<b>Zoë');
  for (const button of ['done', 'players', 'transfer']) await game.id(button).click();
  await page.getByRole('button', { name: 'This player' }).click();
  const code = await page.getByLabel('Code', { exact: true }).inputValue();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Save as file' }).click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(code);

  const other = await anotherDevice();
  await other.open();
  for (const button of ['players', 'transfer']) await other.id(button).click();
  for (const [text, testId, outcome] of [[code.slice(0, 60), 'error', 'end of this code is missing'], [code, 'imported', 'New answers: 1']]) {
    await other.page.getByLabel('Paste a code').fill(text);
    await other.page.getByRole('button', { name: 'Bring in' }).click();
    await expect(other.id(testId)).toContainText(outcome);
  }
  const asNotepadSavesIt = Buffer.from(`\ufeff${code}\r\n`, 'utf16le');
  await other.page.getByLabel('Open a file', { exact: true }).setInputFiles({ name: 'p.txt', mimeType: 'text/plain', buffer: asNotepadSavesIt });
  await expect(other.id('imported')).toContainText('New answers: 0');
  await other.open();
  await expect(other.id('players')).toHaveText('<b>Zoë');
  await other.page.close();
});

test('a child plants, looks back at a puzzle, and is deleted only after confirming', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const visit = async (...buttons) => {
    for (const button of buttons) await game.id(button).click();
    await expectAccessible(page);
  };
  await game.start('count=1');
  await game.answer();
  await visit('next', 'garden');
  await page.getByRole('button', { name: 'Plot 3: empty' }).click();
  await expect(page.getByRole('button', { name: 'Plot 3: tulip' })).toBeVisible();
  await visit('home', 'progress');
  await page.locator('.past').click();
  await expect(game.id('explanation')).toContainText('Row 1');
  await expectAccessible(page);
  await visit('back', 'home', 'players', 'transfer');
  await visit('home', 'players');
  await visit('profile');
  await visit('delete');
  // The answer and the planting.
  expect(await logSize(page)).toBe(2);
  await game.id('confirm-delete').click();
  await expect.poll(() => records(page)).toEqual([]);
});

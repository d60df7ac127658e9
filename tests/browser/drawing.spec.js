// What is drawn again, and what stays in the page.

import { expect, test } from './support/game.js';

test("a coin's tick changes the coins and nothing else", async ({ game, page }) => {
  await game.startFrozen('puzzle=2x3.AB-oo&seconds=20');
  await page.clock.runFor(1500);
  const left = Number(await game.id('coins').getAttribute('data-value'));
  await page.evaluate(() => {
    window.changed = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.changed.add(target.closest('.coins') ? 'coins' : target.outerHTML);
    }).observe(document.body, { attributes: true, childList: true, characterData: true, subtree: true });
  });
  await page.clock.runFor(3000);
  await game.expectValue('coins', left - 3);
  expect(await page.evaluate(() => [...window.changed])).toEqual(['coins']);
});

test('the board and its rows stay in the page between puzzles', async ({ game, page }) => {
  await game.start('puzzle=2x3.AB-gr.AC-gr,2x3.AB-oo');
  const parts = await page.evaluateHandle(() => ['.board', '.clue', '.slot', '.key'].map((part) => document.querySelector(part)));
  await game.answer();
  await game.id('next').click();
  await expect(game.id('board')).toHaveAttribute('data-puzzle', '2x3.AB-oo');
  expect(await parts.evaluate((all) => all.map((part) => part.isConnected))).toEqual([true, true, true, true]);
});

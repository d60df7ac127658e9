// From the press on "Suggest a guess" until the row is filled, over whole games of the classic game.

import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serve } from '../support/server.js';

const GAMES = 6;

/** @returns {Promise<number>} */
function timedSuggestion() {
  const start = performance.now();
  document.querySelector('[data-testid=suggest]').click();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.slot .flower')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
for (const [places, kinds, repeats] of [[4, 8, false], [4, 10, true], [5, 8, true], [6, 10, true]]) {
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(`${server.origin}/#/classic`);
  await page.getByText('A board of your own').click();
  await page.getByLabel('Flowers may repeat').setChecked(repeats);
  await page.getByLabel('Places').selectOption(String(places));
  await page.getByLabel('Flowers', { exact: true }).selectOption(String(kinds));
  await page.getByTestId('start').click();
  const times = [];
  for (let game = 0; game < GAMES; game += 1) {
    await page.getByTestId('hint').click();
    while (await page.getByTestId('suggest').or(page.getByTestId('next')).getAttribute('data-testid') === 'suggest') {
      times.push(await page.evaluate(timedSuggestion));
      await page.getByTestId('ok').click();
      await page.locator('.slot .flower').first().waitFor({ state: 'detached' });
    }
    await page.getByTestId('next').click();
  }
  times.sort((one, other) => one - other);
  console.log(`${places}x${kinds}${repeats ? '' : 'n'}: median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms of ${times.length}`);
  await page.close();
}
await browser.close();
server.close();

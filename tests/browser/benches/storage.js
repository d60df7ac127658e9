// Whether a full log slows the game down: 30 players with no answers, a school year's, and ten years'.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { Game } from '../support/game.js';
import { records } from '../support/records.js';
import { serve } from '../support/server.js';

const PLAYERS = 30;
const TRIES = 9;

/** Copies one real answer, of a 5x5 puzzle, under a range of keys for one player. */
function fill([player, text, from, to]) {
  return new Promise((resolve) => {
    indexedDB.open('petalogic').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      for (let index = from; index < to; index += 1) store.put(text, `log/${player}/${index.toString(16).padStart(32, '0')}`);
      transaction.oncomplete = () => resolve(database.close());
    };
  });
}

function instrument() {
  new MutationObserver(() => {
    if (document.querySelector('[data-testid=board]')) window.shownAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  addEventListener('click', () => { window.pressedAt = performance.now(); }, true);
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function timedPut(text, key) {
    if (key.startsWith('log/')) this.transaction.addEventListener('complete', () => { window.savedIn = performance.now() - window.pressedAt; });
    return put.call(this, text, key);
  };
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);
const folder = mkdtempSync(join(tmpdir(), 'petalogic-'));
const site = await serve();
const browser = await chromium.launchPersistentContext(folder, { ...launchOptions, serviceWorkers: 'block' });
const page = await browser.newPage();
const game = new Game(page, site.origin);
await game.open();
for (let added = 1; added < PLAYERS; added += 1) {
  for (const button of ['players', 'add-player', 'done']) await game.id(button).click();
}
await game.start('board=5x5&count=1000');
await game.answer();
await game.id('next').click();
const stored = await records(page);
const players = stored.filter(([key]) => key.startsWith('player/')).map(([key]) => key.slice('player/'.length));
const [, answer] = stored.find(([key]) => key.startsWith('log/'));

let filled = 0;
for (const answers of [0, 2000, 20_000]) {
  for (const player of players) await page.evaluate(fill, [player, answer, filled, answers]);
  filled = answers;
  const tab = new Game(await browser.newPage(), site.origin);
  await tab.page.addInitScript(instrument);
  const [shown, saved] = [[], []];
  for (let tried = 0; tried < TRIES; tried += 1) {
    await tab.open('board=5x5&count=1000');
    if (await tab.id('start').isVisible()) await tab.id('start').click();
    await tab.answer();
    await tab.id('next').click();
    const times = await tab.page.evaluate(() => [window.shownAt, window.savedIn]);
    shown.push(times[0]);
    saved.push(times[1]);
  }
  const { usage } = await tab.page.evaluate(() => navigator.storage.estimate());
  console.log(`${PLAYERS} × ${answers}: puzzle shown after ${median(shown)} ms, answer saved in ${median(saved)} ms, ${(usage / 1e6).toFixed(0)} MB`);
  await tab.page.close();
}
await browser.close();
site.close();
rmSync(folder, { recursive: true });

// How long the release build takes to deal a puzzle of a level and to give a hint, with the CPU
// slowed four times. Each time runs from the press until the page's elements are updated.
// The press on Play is counted apart: the browser then compiles most of the game.

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { serve } from '../support/server.js';

const PUZZLES_A_LEVEL = 20;

async function playRound(count) {
  const find = (name) => document.querySelector(`[data-testid="${name}"]`);
  const drawn = () => document.querySelector('.screen')?.innerHTML ?? '';
  const timed = async (name) => {
    window.skipAhead(1000);
    document.dispatchEvent(new Event('visibilitychange'));
    while (find(name).disabled) await new Promise((resolve) => { setTimeout(resolve); });
    await new Promise((resolve) => { requestAnimationFrame(() => setTimeout(resolve)); });
    const before = drawn();
    return new Promise((resolve) => {
      const pressed = performance.now();
      new MutationObserver((_, observer) => {
        const ms = performance.now() - pressed;
        if (drawn() === before || drawn() === '') return;
        observer.disconnect();
        resolve(ms);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      find(name).click();
    });
  };
  const times = { start: [await timed('start')], puzzle: [], hint: [] };
  for (let played = 1; played <= count; played += 1) {
    // Every fifth puzzle is hinted to the end; of the others, only the first hint is timed.
    do {
      const isNew = find('hint').matches('.priced');
      const ms = await timed('hint');
      if (isNew) times.hint.push(ms);
    } while (played % 5 === 0 && document.querySelectorAll('.mark:not(.crossed)').length !== document.querySelectorAll('.slot').length);
    await timed('skip');
    if (played < count) times.puzzle.push(await timed('next'));
  }
  return times;
}

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const all = { start: [], puzzle: [], hint: [] };
for (let level = 1; level <= 30; level += 1) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    window.skipAhead = (ms) => { ahead += ms; };
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site.origin}/?level=${level}&seed=1&count=${PUZZLES_A_LEVEL}&timer=off`);
  await page.getByTestId('start').waitFor();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(playRound, PUZZLES_A_LEVEL);
  for (const name of Object.keys(all)) all[name].push(...times[name]);
  await page.close();
  console.error(`level ${level}: slowest puzzle ${Math.max(...times.puzzle).toFixed(0)} ms, hint ${Math.max(...times.hint).toFixed(0)} ms`);
}
await browser.close();
site.close();

for (const [name, times] of Object.entries(all)) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms (${times.length} presses)`);
}

// How long the release's wasm takes to make a puzzle of a level and to give a hint, with the CPU
// slowed four times. A hint is timed from the press until the page's elements are updated.

import { chromium } from '@playwright/test';

import { launchOptions } from '../support/chromium.js';
import { serve } from '../support/server.js';

async function timePuzzles() {
  const { generate } = await import('./petalogic.js');
  await generate();
  const times = [];
  for (let seed = 0; seed < 100; seed += 1) {
    for (let level = 1; level <= 30; level += 1) {
      const before = performance.now();
      await generate({ level, seed });
      times.push(performance.now() - before);
    }
  }
  return times;
}

/** Every hint of two puzzles of each level. */
async function timeHints() {
  const [{ generate }, pause] = [await import('./petalogic.js'), () => new Promise((resolve) => { setTimeout(resolve); })];
  const times = [];
  for (let level = 1; level <= 30; level += 1) {
    for (const { puzzle } of await generate({ level, seed: 1, count: 2 })) {
      const game = document.createElement('petalogic-game');
      game.setAttribute('puzzle', puzzle);
      game.setAttribute('timer', 'off');
      document.body.replaceChildren(game);
      const find = (selector) => game.shadowRoot.querySelector(selector);
      game.restart();
      // An earlier puzzle, or an earlier round of this one, may still be drawn.
      const isFresh = () => find(`[data-puzzle="${puzzle}"]`) && !find('.mark.crossed');
      while (!isFresh() || !find('[data-testid=hint]:enabled')) await pause();
      const places = Number(puzzle[0]);
      while (game.shadowRoot.querySelectorAll('.mark:not(.crossed)').length !== places || find('.supposed')) {
        const isNew = find('.priced');
        const ms = await new Promise((resolve) => {
          const pressed = performance.now();
          new MutationObserver((_, observer) => {
            observer.disconnect();
            resolve(performance.now() - pressed);
          }).observe(find('.screen'), { subtree: true, childList: true, attributes: true });
          find('[data-testid=hint]').click();
        });
        if (isNew) times.push(ms);
        await pause();
      }
    }
  }
  return times;
}

const [site, browser] = await Promise.all([serve({ pages: { '/empty.html': '<!doctype html><body>' } }), chromium.launch(launchOptions)]);
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
await page.goto(`${site.origin}/empty.html`);
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
for (const [name, measure] of Object.entries({ puzzle: timePuzzles, hint: timeHints })) {
  const times = (await page.evaluate(measure)).sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms, of ${times.length}`);
}
await browser.close();
site.close();

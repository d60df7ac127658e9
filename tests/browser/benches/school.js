// The game on a school's network and tablet: 1.6 Mbit/s, 150 ms, and a CPU slowed four times.
// `node school.js OTHER` measures the build in that folder too, turn by turn with dist/.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { dist } from '../support/server.js';

const [LOADS, ROUNDS] = [7, 3];
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', wasm: 'application/wasm', svg: 'image/svg+xml', json: 'application/json' };

function pressStartAtOnce() {
  window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      document.querySelector('[data-testid=start]')?.click();
      if (!document.querySelector('[data-testid=board]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** From each press until the page has changed, and until that frame is laid out and painted on the main thread. */
async function timePresses() {
  const [times, pause] = [{}, (ms) => new Promise((resolve) => { setTimeout(resolve, ms); })];
  const press = async (id, name) => {
    while (!document.querySelector(`[data-testid=${id}]:enabled`)) await pause(20);
    await pause(150);
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const note = (stage) => (times[`${name}, ${stage}`] ??= []).push(performance.now() - start);
    new MutationObserver((_, observer) => {
      note('changed');
      observer.disconnect();
    }).observe(document, { attributes: true, childList: true, subtree: true });
    document.querySelector(`[data-testid=${id}]`).click();
    await pause(0);
    note('painted');
  };
  for (let puzzle = 0; puzzle < 10; puzzle += 1) {
    while (document.querySelector('.slot:empty')) await press('flower-A', 'a flower');
    await press('ok', 'OK');
    await press('next', 'Next');
  }
  return times;
}

async function serveZipped(folder) {
  const zipped = {};
  const server = createServer((request, response) => {
    const name = request.url.split('?')[0].slice(1) || 'index.html';
    zipped[name] ??= gzipSync(readFileSync(join(folder, name)));
    response.writeHead(200, { 'Content-Type': TYPES[name.split('.').at(-1)] ?? 'text/plain', 'Content-Encoding': 'gzip' }).end(zipped[name]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { folder, server, times: {} };
}

/** With a seed it plays a round, and otherwise it times the load. */
async function visit(browser, { server, times }, seed) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(pressStartAtOnce);
  await page.goto(`http://127.0.0.1:${server.address().port}/${seed ? `?level=20&count=30&seed=${seed}` : ''}`);
  const shown = await page.evaluate(() => window.shown);
  const found = seed ? await page.evaluate(timePresses) : { 'first puzzle': [shown] };
  for (const [name, all] of Object.entries(found)) (times[name] ??= []).push(...all);
  await page.close();
}

const [browser, builds] = [await chromium.launch(launchOptions), await Promise.all([dist, ...process.argv.slice(2)].map(serveZipped))];
for (let run = 1; run <= LOADS + ROUNDS; run += 1) {
  for (const build of builds) await visit(browser, build, Math.max(run - LOADS, 0));
}
for (const { folder, server, times } of builds) {
  console.log(folder);
  for (const [name, all] of Object.entries(times)) {
    all.sort((one, other) => one - other);
    console.log(`  ${name}: median ${all[all.length >> 1].toFixed(0)} ms, slowest ${all.at(-1).toFixed(0)} ms of ${all.length}`);
  }
  server.close();
}
await browser.close();

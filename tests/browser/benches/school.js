// The game on a school's network and tablet: 1.6 Mbit/s, 150 ms, and a CPU slowed four times.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { dist } from '../support/server.js';

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', wasm: 'application/wasm', svg: 'image/svg+xml' };

function pressStartAtOnce() {
  window.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      document.querySelector('[data-testid=start]')?.click();
      if (document.querySelector('[data-testid=board]')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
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
  for (let puzzle = 0; puzzle < 20; puzzle += 1) {
    while (document.querySelector('.slot:empty')) await press('flower-A', 'a flower');
    await press('ok', 'OK');
    await press('next', 'Next');
  }
  return times;
}

const zipped = {};
const server = createServer((request, response) => {
  const name = request.url.split('?')[0].slice(1) || 'index.html';
  zipped[name] ??= gzipSync(readFileSync(dist + name));
  response.writeHead(200, { 'Content-Type': TYPES[name.split('.').at(-1)] ?? 'text/plain', 'Content-Encoding': 'gzip' }).end(zipped[name]);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const [browser, times] = [await chromium.launch(launchOptions), { 'first puzzle': [] }];
for (let run = 0; run <= 7; run += 1) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(pressStartAtOnce);
  await page.goto(`http://127.0.0.1:${server.address().port}/${run < 7 ? '' : '?level=20&count=30'}`);
  const shown = await page.evaluate(() => window.shown);
  if (run < 7) times['first puzzle'].push(shown);
  else Object.assign(times, await page.evaluate(timePresses));
  await page.close();
}
for (const [name, all] of Object.entries(times)) {
  all.sort((one, other) => one - other);
  console.log(`${name}: median ${all[all.length >> 1].toFixed(0)} ms, slowest ${all.at(-1).toFixed(0)} ms of ${all.length}`);
}
await browser.close();
server.close();

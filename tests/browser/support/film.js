// Chromium with a fake camera, which shows tablets as children hold them up.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { launchOptions } from './chromium.js';

const FRAMES_A_SECOND = 30;

/** As styles of the code, in a frame of 1280 by 720. */
export const HOLDS = {
  straight: 'width: 520px',
  tilted: 'width: 500px; transform: perspective(1400px) rotateY(22deg) rotateX(10deg) rotate(17deg); filter: blur(0.6px)',
  blurred: 'width: 560px; transform: rotate(-4deg); filter: blur(1.6px) contrast(0.6)',
  small: 'width: 270px; transform: translate(300px, -90px) rotate(3deg); filter: blur(0.4px)',
};

/** The QR codes of the hand-in that a tablet shows, each as an SVG's text. */
export async function squaresOn(tablet) {
  const count = Number(/of (\d+)/.exec(await tablet.root.locator('.squares').textContent())?.[1] ?? 1);
  const squares = new Set();
  while (squares.size < count) squares.add(await tablet.root.locator('.squares .qr').innerHTML());
  return [...squares];
}

/** A JPEG of a code that is held in this way, or of the room alone. */
export async function frame(page, square = '', hold = 'display: none') {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.setContent(`<body style="margin: 0; height: 100vh; display: grid; place-items: center; overflow: hidden;
    background: repeating-linear-gradient(70deg, #765, #a98 90px, #445 200px)"><div style="${hold}; line-height: 0; border: 24px solid #222">${square}</div>`);
  return page.screenshot({ type: 'jpeg', quality: 60 });
}

/** A browser whose camera shows each frame for its seconds, over and over. */
export async function filming(scenes) {
  const folder = mkdtempSync(join(tmpdir(), 'petalogic-'));
  const film = join(folder, 'film.mjpeg');
  writeFileSync(film, Buffer.concat(scenes.flatMap(([jpeg, seconds]) => Array(Math.round(seconds * FRAMES_A_SECOND)).fill(jpeg))));
  const camera = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream', `--use-file-for-fake-video-capture=${film}`];
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...camera] });
  browser.on('disconnected', () => rmSync(folder, { recursive: true }));
  return browser;
}

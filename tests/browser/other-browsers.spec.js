// Playwright drives only builds of its own of Firefox and WebKit, so these use the machine's by other means.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { dist, serve } from './support/server.js';
import { answersOf } from './support/solver.js';

async function firefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1024, height: 768 });
  return { go: (url) => page.goto(url), reload: () => page.reload(), run: (script) => page.evaluate(script), click: (css) => page.click(css), type: (css, text) => page.type(css, text), close: () => browser.close() };
}

async function webkit() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  // Its own sandbox needs rights that a container lacks. It is a group of processes, to be ended together.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
  const server = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', process.env.WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: 'ignore', env });
  const address = `http://127.0.0.1:${port}`;
  const connect = async () => {
    await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false)).toBe(true);
    return new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
  };
  const driver = await connect().catch((error) => {
    process.kill(-server.pid);
    throw error;
  });
  return {
    go: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script) => driver.executeScript(`return ${script}`),
    click: (css) => driver.findElement({ css }).click(),
    type: (css, text) => driver.findElement({ css }).sendKeys(text),
    close: () => driver.quit().finally(() => process.kill(-server.pid)),
  };
}

function player(browser) {
  const css = (id) => `[data-testid=${id}]`;
  const read = (id, property) => browser.run(`document.querySelector('${css(id)}')?.${property} ?? null`).catch(() => null);
  const until = (id, property, value) => expect.poll(() => read(id, property)).toBe(value);
  const press = async (id) => {
    await until(id, 'disabled', false);
    await browser.click(css(id));
  };
  const solve = async () => {
    await until('ok', 'disabled', false);
    for (const letter of answersOf(await read('board', 'dataset.puzzle'))[0]) await press(`flower-${letter}`);
    await press('ok');
    await until('result', 'dataset.value', 'right');
    await press('next');
  };
  return { read, until, press, solve };
}

for (const [name, variable, launch] of [['Firefox', 'FIREFOX', firefox], ['WebKit', 'WEBKIT_DRIVER', webkit]]) {
  test(`${name} plays a round through a reload, a card, the other pages, and both one-file builds from disk`, async () => {
    test.skip(!process.env[variable], `${name} is not on this machine`);
    const [site, browser] = [await serve(), await launch()];
    const { read, until, press, solve } = player(browser);
    const cardFrom = async (desk) => {
      await browser.go(`${desk}?lang=en#/teacher/class`);
      await until('names', 'value', '');
      await browser.type('[data-testid=names]', 'Zoe');
      await press('add-names');
      await until('pupil', 'dataset.name', 'Zoe');
      await browser.click('nav a[href="#/teacher/cards"]');
      await until('card', 'dataset.name', 'Zoe');
      return read('card', 'dataset.link');
    };
    try {
      await browser.go(await cardFrom(`${site.origin}/teacher.html`));
      await until('player', 'dataset.name', 'Zoe');
      await browser.go(`${site.origin}/?level=12&count=3&timer=off&lang=en`);
      await press('start');
      await solve();
      await until('ok', 'disabled', false);
      const puzzle = await read('board', 'dataset.puzzle');
      await browser.reload();
      await until('board', 'dataset.puzzle', puzzle);
      await solve();
      await solve();
      await until('score', 'dataset.value', '30');
      await expect.poll(() => read('summary', 'textContent')).toContain('3 of 3 right');
      expect(await read('not-saved', 'textContent')).toBe(null);

      await press('hand-in');
      await expect.poll(() => browser.run('document.querySelector(".ways [readonly]")?.value ?? ""')).toContain('#/teacher/class?hand-in=');
      await browser.go(`${site.origin}/teacher.html?lang=en#${(await browser.run('document.querySelector(".ways [readonly]").value')).split('#')[1]}`);
      await until('pupil', 'dataset.answers', '3');
      await browser.go(`${site.origin}/classic.html?lang=en`);
      for (const id of ['start', 'hint', 'suggest']) await press(id);
      await until('slot-1', 'getAttribute("aria-label")', 'Place 1: tulip');

      await browser.go(`${pathToFileURL(`${dist}petalogic.html`)}?count=1&timer=off`);
      await press('start');
      await solve();
      await until('score', 'dataset.value', '10');
      await browser.go(`${pathToFileURL(`${dist}petalogic-teacher.html`)}?lang=en#/teacher/puzzle`);
      await expect.poll(() => read('findings', 'textContent')).toContain('answer');
    } finally {
      await browser.close();
      site.close();
    }
  });
}

import { test as base, expect } from '@playwright/test';

import { serve } from './server.js';
import { answersOf } from './solver.js';

export { expect };

/** The game as a player handles it. */
export class Game {
  constructor(page, origin, root = page) {
    Object.assign(this, { page, origin, root });
  }

  id(name) {
    return this.root.getByTestId(name);
  }

  async open(query = '') {
    await this.page.goto(`${this.origin}/?${query}`);
    await this.root.locator('.game .screen').waitFor();
  }

  async start(query) {
    await this.open(query);
    await this.id('start').click();
    await this.id('board').waitFor();
  }

  /** The game inside an element or a frame of this page. */
  within(root) {
    return new Game(this.page, this.origin, root);
  }

  /** By key, since on a busy machine Chromium can miss a click into a frame that it has only just drawn. */
  startInFrame() {
    return this.id('start').press('Enter');
  }

  async playOne() {
    await this.id('start').click();
    await this.answer();
    await this.expectValue('result', 'right');
  }

  /** Starts with a clock that moves only through `page.clock`. */
  async startFrozen(query) {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    await this.start(query);
  }

  puzzle() {
    return this.id('board').getAttribute('data-puzzle');
  }

  /** Just after Next, the old puzzle may still be drawn. */
  async solution() {
    await this.id('ok').waitFor();
    return answersOf(await this.puzzle())[0];
  }

  async press(flowers) {
    for (const letter of flowers) await this.id(`flower-${letter}`).click();
  }

  async answer(flowers) {
    await this.press(flowers ?? (await this.solution()));
    await this.id('ok').click();
    await this.id('result').waitFor();
  }

  /** Answers rightly and goes on, this many times. */
  async play(count) {
    for (let played = 0; played < count; played += 1) {
      await this.answer();
      await this.id('next').click();
    }
  }

  async visit(...buttons) {
    for (const button of buttons) await this.id(button).click();
  }

  /** The answer row, with _ for an empty place. */
  row() {
    return this.root.locator('.slot').evaluateAll((slots) =>
      slots.map((slot) => slot.querySelector(':scope > .flower use')?.getAttribute('href').at(-1) ?? '_').join(''));
  }

  expectRow(flowers) {
    return expect.poll(() => this.row()).toBe(flowers);
  }

  expectValue(name, value) {
    return expect(this.id(name)).toHaveAttribute('data-value', String(value));
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}

/**
 * Every test fails on an uncaught error, and on a request to any origin but those of its own
 * servers. `host` starts one more server: see `serve`. `anotherDevice` opens the game with storage
 * of its own, and with `mayThrow` lets its errors pass.
 */
export const test = base.extend({
  guard: async ({ context }, use) => {
    const [servers, faults] = [[], []];
    const watch = (watched, mayThrow) => {
      if (!mayThrow) watched.on('weberror', (fault) => faults.push(fault.error().message));
      watched.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol.startsWith('http') && !servers.some((server) => server.origin === origin)) faults.push(request.url());
      });
    };
    watch(context);
    await use({ servers, watch });
    for (const server of servers) server.close();
    expect(faults).toEqual([]);
  },
  host: ({ guard: { servers } }, use) => use(async (options) => {
    servers.push(await serve(options));
    return servers.at(-1);
  }),
  game: async ({ page, host }, use) => use(new Game(page, (await host()).origin)),
  anotherDevice: async ({ browser, guard, game }, use) => {
    const contexts = [];
    await use(async ({ locale = 'en-GB', mayThrow = false } = {}) => {
      contexts.push(await browser.newContext({ locale }));
      guard.watch(contexts.at(-1), mayThrow);
      return new Game(await contexts.at(-1).newPage(), game.origin);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

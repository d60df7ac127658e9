import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

import { dist } from './server.js';

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../target', import.meta.url));

/** A name that is not loopback's, so that the browser gives the page no more than on a school's plain HTTP. */
export const SCHOOL_HOST = 'school.test';
export const PASSWORD = 'a long password';

/** The command that `cargo test` has built, serving the release build. */
export class School {
  data = mkdtempSync(join(tmpdir(), 'petalogic-'));
  port = 0;

  constructor(profile = 'debug') {
    this.command = join(target, profile, 'petalogic');
  }

  async start() {
    const options = ['serve', '--json', '--site', dist, '--data', this.data, '--listen', `127.0.0.1:${this.port}`];
    this.process = spawn(this.command, options, { stdio: ['ignore', 'pipe', 'ignore'] });
    const { url, setup } = JSON.parse((await once(createInterface(this.process.stdout), 'line'))[0]);
    this.port = new URL(url).port;
    this.origin = `http://${SCHOOL_HOST}:${this.port}`;
    this.setup = setup?.replace(url, `${this.origin}/`);
    return this;
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async close() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

export async function signIn(page, name, password = PASSWORD) {
  await page.getByTestId('account-name').fill(name);
  await page.getByTestId('account-password').fill(password);
  await page.getByTestId('sign-in').click();
}

import { defineConfig } from '@playwright/test';

import { launchOptions } from './support/chromium.js';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  // These only end a test that hangs. Speed is for the benchmarks to show.
  timeout: 150_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: 'en-GB', serviceWorkers: 'block', viewport: { width: 1024, height: 768 } },
});

import { defineConfig } from '@playwright/test';

import { launchOptions } from './support/chromium.js';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  use: { launchOptions, locale: 'en-GB', serviceWorkers: 'block', viewport: { width: 1024, height: 768 } },
});

import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/programs';

export default defineConfig({
  testMatch: ['tests/browser/*.spec.ts', 'src/modules/*/tests/*.spec.ts'],
  outputDir: '.cache/playwright',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'line',
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: findHeadlessChromium(), args: ['--disable-quic', '--disable-sync'] },
  },
});

/** How to start the machine's own Chromium, whose path `scripts/test` puts in CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
};

/** How to start the machine's own Chromium, whose path `scripts/test` puts in CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--no-proxy-server', '--host-resolver-rules=MAP school.test 127.0.0.1'],
};

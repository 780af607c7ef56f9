export const launchOptions = {
  executablePath: process.env.PATHPAIRS_CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};

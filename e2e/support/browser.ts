/** Chromium as the weakest machine has it: no GPU and no WebGL. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-3d-apis"],
};

const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const upright = { ...phone, viewport: { width: 390, height: 844 } };
export const sideways = { ...phone, viewport: { width: 844, height: 390 } };

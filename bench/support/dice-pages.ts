// A page for each dice library, with a die about 180 px across at 1080p.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const FULL_HD = { viewport: { width: 1920, height: 1080 } };

const RIVALS = {
  'dice-box-threejs': {
    file: 'bench/node_modules/@3d-dice/dice-box-threejs/dist/dice-box-threejs.umd.js',
    setUp: `const box = new window['dice-box-threejs']('#tray', { baseScale: 260, theme_material: 'plastic' });
      window.roll = (count) => box.roll(count + 'd6');
      box.initialize()`,
  },
  'roll-a-die': {
    file: 'bench/node_modules/roll-a-die/dist/roll-a-die.js',
    setUp: `const element = Object.assign(document.querySelector('#tray'), { style: 'zoom: 4; padding: 40px' });
      window.roll = (numberOfDice) => rollADie({ element, numberOfDice, soundVolume: 0, delay: 5000, callback() {} });
      null`,
  },
};

export const RIVAL_NAMES = Object.keys(RIVALS);

export async function rivalPage(browser, name) {
  const { file, setUp } = RIVALS[name];
  const page = await browser.newPage(FULL_HD);
  await page.route('**', (route) => route.abort());
  await page.setContent('<body style="margin:0"><div id="tray" style="width:100vw;height:100vh"></div>');
  await page.addScriptTag({ path: file });
  await page.evaluate(setUp);
  return {
    page,
    bytes: gzipSync(readFileSync(file)).length,
    roll: (count) => page.evaluate((count) => window.roll(count), count).then(() => {}),
  };
}

import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { programs } from '../../programs';
import { BUNDLED_SUITES } from '../../scripts/paths';
import { changing, SUITES } from '../../scripts/testing/corpus';
import { reportsOn } from '../../scripts/testing/corpus-reports';
import { casesOf, runLike, runsOf } from '../../scripts/testing/scripted';
import { findGoldens } from '../suite/find-goldens';
import { formatTranscript } from './transcript/format';
import { findTool } from '../execute/process/find-tool';
import { testWith } from '../../scripts/testing/needs';

const EXAMPLES = [
  changing(),
  changing('e', 'E', ': ', ':'),
  changing(/\d(?=[^\]\n]*$)/gm, '7'),
  changing(/$/g, '\nThat’s all, 1 and all'),
];

const goldensOf = (texts, circumstances) =>
  casesOf(texts, circumstances).map(({ golden }) => golden);

function sittingOf(goldens) {
  const texts = goldens.map((golden) => formatTranscript({}, golden).trimEnd());
  return { goldens, programs: EXAMPLES.map((example) => runsOf(texts, example)) };
}

/** A suite that writes these bytes, and a program that writes each of these texts. */
function writing(bytes, texts) {
  const writes = [{ name: 'a.txt', path: 'a.txt', bytes: [...bytes] }];
  return {
    goldens: goldensOf(['Saved'], { golden: { attached: { files: [], provide: [], writes } } }),
    programs: texts.map((text) => [runLike('Saved', { written: { 'a.txt': { text } } })]),
  };
}

/** esbuild refuses a module of Node in a bundle for a browser, and nothing stands in for one. */
async function bundle(file) {
  const options = { bundle: true, write: false, platform: 'browser', globalName: 'bundled' };
  const { outputFiles } = await build({ ...options, entryPoints: [file], logLevel: 'silent' });
  return outputFiles[0].text;
}

test('the judge bundles for a browser, and names no global of Node', async () => {
  expect(await bundle(require.resolve('./index'))).not.toMatch(
    /\b(process\.(env|platform)|__dirname)\b/,
  );
});

testWith('chromium')('Chromium gives the reports that Node gives', async () => {
  const sittings = [
    ...Object.values(SUITES).map((texts) => sittingOf(goldensOf(texts))),
    ...programs.map(({ name }) => sittingOf(findGoldens([name], BUNDLED_SUITES).slice(0, 3))),
    writing(Buffer.from('café\r\n2\r\n'), ['café\r\n2\r\n', 'café\n2\n', 'caf\udce9\r\n2\r\n']),
    writing(Buffer.from('ff0041', 'hex'), ['\udcff\0A', '\udcfe\0A']),
  ];
  const json = JSON.stringify(sittings);
  const inNode = JSON.parse(reportsOn(JSON.parse(json)));
  expect(inNode.slice(-5).map(({ cases }) => cases[0].hint)).toEqual([
    undefined,
    undefined,
    expect.stringContaining('the byte 0xe9'),
    undefined,
    expect.stringContaining('the byte 0xfe instead of 0xff'),
  ]);

  const browser = await chromium.launch({ executablePath: findTool(['chromium']), timeout: 0 });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({
      content: await bundle(require.resolve('../../scripts/testing/corpus-reports')),
    });
    const inChromium = await page.evaluate(
      `bundled.reportsOn(JSON.parse(${JSON.stringify(json)}))`,
    );
    expect(JSON.parse(inChromium)).toEqual(inNode);
  } finally {
    await browser.close();
  }
});

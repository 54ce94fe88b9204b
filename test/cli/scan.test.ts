import { encode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { decodePicture } from '../../src/node/decode-picture.ts';
import { demine, scratchFile } from '../support/cli.ts';
import { asPng, BEGINNER, screenshot } from '../support/screenshots.ts';

const picture = await screenshot(BEGINNER);
const png = asPng(picture);
const jpeg = encode(picture, 90).data;

test('scan prints a position that solve takes, and says that the total is assumed', () => {
  const { status, stdout, stderr } = demine(['scan', scratchFile('shot.png', png)]);
  expect([status, stdout]).toEqual([0, `mines: 10\n${BEGINNER.join('\n')}\n`]);
  expect(stderr).toContain('10 mines is assumed');
  const typed = JSON.parse(demine(['solve', '-', '--json'], { input: stdout }).stdout);
  const { scan, ...direct } = JSON.parse(demine(['solve', '-', '--json'], { input: jpeg }).stdout);
  expect(direct).toEqual(typed);
  expect(scan).toMatchObject({ width: 9, height: 9, rows: BEGINNER, mines: 10, assumed: true, doubtful: [] });
});

test('scan takes a grid and a total by hand', () => {
  const flags = ['--width', '9', '--height', '3', '--box', '60,60,216,72', '--mines', '4', '--json'];
  const { stdout } = demine(['scan', '-', ...flags], { input: png });
  expect(JSON.parse(stdout)).toMatchObject({ rows: BEGINNER.slice(0, 3), mines: 4, assumed: false });
});

test('a picture with no board ends with status 1', async () => {
  const { status, stdout, stderr } = demine(['scan', '-', '--json'], { input: asPng(await screenshot([])) });
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'no-board-in-picture']);
  expect(stderr).toContain('No Minesweeper board');
});

test('other commands point to scan', () => {
  expect(demine(['info', '-'], { input: png }).stderr).toContain('demine scan');
});

test.each([
  ['with no alpha', asPng(picture, { colorType: 2 })],
  ['with the notes that a phone appends', Buffer.concat([png, Buffer.from('Image_UTC_Data SEFT')])],
])('a PNG %s has the same pixels', async (_, bytes) => {
  expect(Buffer.compare((await decodePicture(bytes)).data, Buffer.from(picture.data))).toBe(0);
});

const huge = Buffer.from(png.subarray(0, 33));
huge.writeUInt32BE(8000, 16);
huge.writeUInt32BE(6251, 20);

test.each([
  ['picture-too-large', huge],
  ['damaged-picture', png.subarray(0, 10)],
  ['damaged-picture', png.subarray(0, png.length >> 1)],
  ['damaged-picture', Buffer.from(png).fill(7, 200, 260)],
  ['damaged-picture', jpeg.subarray(0, jpeg.length >> 1)],
  ['picture-type', Buffer.from('GIF89a\x10\0\x10\0\0\0\0', 'latin1')],
  ['not-a-picture', Buffer.from('mines: 1\n1.\n')],
  ['empty-file', Buffer.alloc(0)],
])('a bad file is refused as %s', async (code, bytes) => {
  await expect(decodePicture(bytes)).rejects.toMatchObject({ code });
});

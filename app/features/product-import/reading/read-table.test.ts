import { describe, expect, test } from 'vitest'
import { workbook, workbookParts, zipParts } from '~/features/product-import/testing/workbook'
import { readTable } from './read-table'

const read = (file) => readTable(Buffer.from(file))
const rowsOf = async (file) => (await read(file)).table.sheets[0].rows
const cellsOf = async (file) => (await rowsOf(file)).map(({ cells }) => cells)
const refusalOf = async (file) => (await read(file)).refusal
const latin1 = (text) => Buffer.from(text, 'latin1')

describe('delimited text', () => {
  const TEXT = 'Name,Make\nకోడి,India\n'
  test.each([
    ['tabs', TEXT.replaceAll(',', '\t')],
    ['bars', TEXT.replaceAll(',', '|')],
    ['a sep= line', `sep=~\r\n${TEXT.replaceAll(',', '~')}`],
    ['old Mac line ends', TEXT.replaceAll('\n', '\r')],
    ['spaces around quotes', 'Name, "Make"\n"కోడి" , India'],
    ['UTF-16 big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le')],
    ['a million empty rows at the end', TEXT + ',\n'.repeat(1_000_000)],
  ])('%s', async (_, file) => {
    expect(await rowsOf(file)).toEqual([
      { number: 1, cells: ['Name', 'Make'] },
      { number: 2, cells: ['కోడి', 'India'] },
    ])
  })

  test('lines of prose in a quoted cell are not taken for rows', async () => {
    const cells = await cellsOf('Name,Make,Usage\nA,India,"Mix, stir, serve\nRest, wait, repeat"\nB,India,x')
    expect(cells[1][2]).toBe('Mix, stir, serve\nRest, wait, repeat')
  })

  test('Windows-1252 keeps its own signs, and UTF-8 rows among them', async () => {
    const file = Buffer.concat([
      latin1('Name\nZinc\x99 \x96 \x805\n'),
      Buffer.from('కోడి\n'),
      latin1('25\xB0C'),
    ])
    expect(await cellsOf(file)).toEqual([['Name'], ['Zinc™ – €5'], ['కోడి'], ['25°C']])
  })

  test('the header settles the delimiter, whatever the titles and cells hold', async () => {
    const cells = await cellsOf('Traders, Koti, Hyderabad\nName;Salt\nA, B, C;\tx\nD, E, F;y')
    expect(cells.slice(2)).toEqual([
      ['A, B, C', 'x'],
      ['D, E, F', 'y'],
    ])
  })

  test('empty cells between tabs keep their place', async () => {
    expect((await cellsOf('Code\tName\tMake\tPack\n\tZinc\t\t1 kg'))[1]).toEqual(['', 'Zinc', '', '1 kg'])
  })

  test('rows are numbered as a spreadsheet shows them', async () => {
    const rows = await rowsOf('\r\nName,Usage\r\nA,"one\r\n\r\ntwo, three"\r\n\r\n,\r\n  \r\nB,x')
    expect(rows.map(({ number }) => number)).toEqual([2, 3, 7])
  })

  test('inch marks and quoted words are text', async () => {
    const cells = await cellsOf('Name,Pack\nPipe 5",6" x 2" box\n"Gold" Mix,"8"" tray"\nZinc,="0042"')
    expect(cells.slice(1)).toEqual([
      ['Pipe 5"', '6" x 2" box'],
      ['"Gold" Mix', '8" tray'],
      ['Zinc', '0042'],
    ])
  })

  test.each([
    ['the end of the file', 'B,India,1 kg\nC,India,1 kg'],
    ['a later quoted cell', 'B,India,1 kg\n"C, liquid",India,1 L'],
    ['an inch mark in its column', 'B,India,1 kg\nPipe 5",India,1 m'],
    ['an inch mark in another column', 'Pipe,India,5"\nC,India,1 kg'],
    ['an inch mark after a short row', 'B\nPipe 5",India,1 m'],
  ])('a quote left open until %s is refused at its row', async (_, rest) => {
    expect(await refusalOf(`Name,Make,Pack\nZ,China,5 kg\n\n"A,India,1 kg\n${rest}\n`)).toMatchObject({
      kind: 'damaged',
      row: 4,
    })
  })
})

describe('workbooks', () => {
  test.each([
    [{ number: 42, format: '0000' }, '0042'],
    [{ number: 7.5, format: 2 }, '7.50'],
    [{ number: 25, format: '0 "kg"' }, '25 kg'],
    [{ number: 0.025, format: '0.0%' }, '2.5%'],
    [{ number: 46357, format: 14 }, '01-12-2026'],
    [{ number: 46357, format: 'dd-mmm-yyyy' }, '01-Dec-2026'],
    [{ number: 42, format: '0;0;0;0;0;0' }, '42'],
    [0.1 + 0.2, '0.3'],
    [8901234567890, '8901234567890'],
    [{ type: 'b', xml: '<v>1</v>' }, 'TRUE'],
    [{ type: 'd', xml: '<v>2026-12-01T00:00:00</v>' }, '01-12-2026'],
    [{ xml: '<f>1+1</f><v>2</v>' }, '2'],
    [{ type: 'str', xml: '<f>A1&amp;B1</f><v>A &amp; B</v>' }, 'A & B'],
    [{ xml: '<f>1+1</f>' }, '#N/A'],
    [
      {
        type: 'inlineStr',
        xml: '<is><r><rPr><b/></rPr><t>Vitamin </t></r><r><t>E</t></r><rPh><t>i</t></rPh></is>',
      },
      'Vitamin E',
    ],
    ['one_x000A_two _x005F_x0041_', 'one\ntwo _x0041_'],
  ])('%j shows as %j', async (cell, text) => {
    expect(await cellsOf(workbook({ rows: [[cell]] }))).toEqual([[text]])
  })

  test('dates counted from 1904', async () => {
    const parts = workbookParts([{ rows: [[{ number: 44895, format: 14 }]] }])
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace('<workbookPr', '<workbookPr date1904="1"')
    expect(await cellsOf(zipParts(parts))).toEqual([['01-12-2026']])
  })

  test('prefixed tags and cells without addresses', async () => {
    const parts = workbookParts([
      {
        rows: [
          ['Name', 1],
          ['Zinc', 2],
        ],
      },
    ])
    const path = 'xl/worksheets/sheet0.xml'
    parts[path] = parts[path].replace(/ r="\w+"/g, '').replace(/<\/?/g, '$&x:')
    expect(await cellsOf(zipParts(parts))).toEqual([
      ['Name', '1'],
      ['Zinc', '2'],
    ])
  })

  test('gaps keep their numbers, and a cell merged downwards fills its rows', async () => {
    const rows = [[], ['', 'Minerals', 'Zinc'], ['', '', 'Iron'], ['', '', 'Other']]
    expect(await rowsOf(workbook({ rows, merges: ['B2:B3'] }))).toEqual([
      { number: 2, cells: ['', 'Minerals', 'Zinc'] },
      { number: 3, cells: ['', 'Minerals', 'Iron'] },
      { number: 4, cells: ['', '', 'Other'] },
    ])
  })
})

describe('refusals', () => {
  const compound = (stream) =>
    Buffer.concat([latin1('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'), Buffer.from(stream, 'utf16le')])
  const sound = () => zipParts(workbookParts([{ rows: [['Name'], ['Zinc']] }]), 0)
  const declaring = (size) => {
    const file = workbook({ rows: [['Name'], ['Zinc']] })
    file.writeUInt32LE(size, file.indexOf('PK\x01\x02') + 24)
    return file
  }

  test.each([
    ['an old .xls', () => compound('Workbook'), 'unsupported', /old Excel.*Save As/],
    ['an encrypted workbook', () => compound('EncryptedPackage'), 'unsupported', /password/],
    ['a PDF', () => '%PDF-1.7\n', 'unsupported', /PDF/],
    ['an .ods', () => zipParts({ mimetype: '', 'content.xml': '' }), 'unsupported', /\.ods/],
    ['a Word file', () => zipParts({ 'word/document.xml': '' }), 'unsupported', /Word/],
    ['a zipped CSV', () => zipParts({ 'list.csv': 'Name' }), 'unsupported', /Unpack/],
    ['a PNG', () => latin1('\x89PNG\r\n'), 'unsupported', /picture/],
    ['a JPEG', () => latin1('\xFF\xD8\xFF\xE0'), 'unsupported', /picture/],
    ['a web page', () => '<html><table>', 'unsupported', /web page/],
    [
      'other bytes',
      () => Buffer.from(Array.from({ length: 99 }, (_, at) => at + 1)),
      'unsupported',
      /not a spreadsheet/,
    ],
    ['no bytes', () => '', 'empty', /empty/],
    ['only delimiters', () => '\uFEFF,,\r\n \r\n', 'empty', /empty/],
    ['an empty workbook', () => workbook({ rows: [] }), 'empty', /empty/],
    ['half a workbook', () => sound().subarray(0, 400), 'damaged', /damaged/],
    [
      'an altered byte',
      () => latin1(sound().toString('latin1').replace('Zinc', 'Zink')),
      'damaged',
      /damaged/,
    ],
    ['a part larger than it says', () => declaring(20), 'damaged', /damaged/],
    ['over 10 MB', () => Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), 'too-large', /10 MB/],
    ['over 100 MB unpacked', () => declaring(101 * 1024 * 1024), 'too-large', /100 MB/],
    ['too many lines', () => 'Name\n' + 'a\n'.repeat(21_000), 'too-large', /20,000 rows/],
    ['too many rows', () => workbook({ rows: Array(21_000).fill([1]) }), 'too-large', /20,000 rows/],
    ['too many columns', () => 'a,'.repeat(501), 'too-large', /500 columns/],
  ])('%s', async (_, make, kind, advice) => {
    expect(await refusalOf(make())).toEqual({ kind, message: expect.stringMatching(advice) })
  })
})

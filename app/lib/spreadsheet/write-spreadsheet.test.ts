import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { writeSpreadsheet } from './write-spreadsheet'

async function write(cells, format) {
  const sheet = { name: 'List', columns: [{ heading: 'Text' }], rows: cells.map((cell) => [cell]) }
  return Buffer.from(await writeSpreadsheet(sheet, format))
}

const sheetXml = (bytes) => strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])

test.each([
  ...['=1+1', '+91 9000000000', '-5°C', '@home', '\t=1', '\n=1'].map((text) => [text, `'${text}`]),
  ...['0042', '7.50', '3E5', '1-2', 'Mar-5', '9000000000', '50%', 'true'].map((text) => [text, `${text}\t`]),
  ...['42', '25 kg', 'కోడి', 'a,"b";\nc'].map((text) => [text, text]),
  ['\0=1', "'=1"],
  [4.5, '4.5'],
])('CSV writes %j as %j', async (cell, written) => {
  expect(parse(await write([cell], 'csv'), { bom: true })).toEqual([['Text'], [written]])
})

test('CSV starts with the mark that tells Excel it is UTF-8', async () => {
  expect((await write([], 'csv')).toString()).toBe('\uFEFFText\r\n')
})

test('another reader finds in a workbook what was written, and no formula', async () => {
  const cells = ['=1+1', '0042', 'కోడి', '<a & b>\nc', '_x0041_', 'constructor', '__proto__', '\uFFFD', 4.5]
  const bytes = await write(cells, 'xlsx')
  expect((await readSheet(bytes)).flat()).toEqual(['Text', ...cells])
  expect(sheetXml(bytes)).not.toMatch(/<f[ >]/)
})

test("a workbook's directory agrees with the header and the sizes of each part", async () => {
  const bytes = await write(['కోడి'], 'xlsx')
  const entries = [...bytes.toString('latin1').matchAll('PK\u0001\u0002')].map(({ index }) => index)
  expect(entries).toHaveLength(6)
  for (const entry of entries) {
    const header = bytes.readUInt32LE(entry + 42)
    const end = header + 30 + bytes.readUInt16LE(entry + 28) + bytes.readUInt32LE(entry + 20)
    expect(bytes.subarray(header + 4, header + 14)).toEqual(bytes.subarray(entry + 6, entry + 16))
    expect(bytes.subarray(end + 4, end + 16)).toEqual(bytes.subarray(entry + 16, entry + 28))
  }
})

test("an empty workbook's columns are formatted as text", async () => {
  const bytes = await write([], 'xlsx')
  const styles = strFromU8(unzipSync(bytes)['xl/styles.xml'])
  const columnStyle = /<col style="(\d+)"/.exec(sheetXml(bytes))[1]
  const formatId = /numFmtId="(\d+)"/.exec(styles.split('<cellXfs')[1].split('<xf').slice(1)[columnStyle])[1]
  expect(formatId, 'the built-in format for text').toBe('49')
})

test('a workbook of many rows and columns, with gaps, is read back whole', async () => {
  const columns = Array.from({ length: 30 }, (_, at) => ({ heading: `Column ${at}` }))
  const rows = Array.from({ length: 200 }, (_, row) =>
    columns.map((_, at) => (at % 7 === 3 ? null : `కోడి ${row}.${at}`)),
  )
  const bytes = writeSpreadsheet({ name: 'List', columns, rows }, 'xlsx')
  expect((await readSheet(bytes)).slice(1)).toEqual(rows)
})

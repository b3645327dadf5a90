import { STYLES_XML } from './styles';
import { MAIN_NAMESPACE, XML_DECLARATION, xmlAttribute } from './xml-text';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function sheetPath(index: number): string {
  return `xl/worksheets/sheet${index + 1}.xml`;
}

function relationsXml(relations: readonly { type: string; target: string }[]): string {
  const xml = relations.map(
    ({ type, target }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `${XML_DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${xml.join('')}</Relationships>`;
}

function override(path: string, type: string): string {
  return `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
}

/** Everything in a workbook but its sheets, by path. */
export function workbookParts(sheets: readonly { name: string; hidden?: boolean }[]): Record<string, string> {
  const listed = sheets.map(
    ({ name, hidden }, index) =>
      `<sheet name="${xmlAttribute(name, 31)}" sheetId="${index + 1}"${hidden ? ' state="hidden"' : ''} r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml': [
      `${XML_DECLARATION}<Types xmlns="${PACKAGE}/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      override('xl/workbook.xml', 'sheet.main'),
      override('xl/styles.xml', 'styles'),
      ...sheets.map((_, index) => override(sheetPath(index), 'worksheet')),
      '</Types>',
    ].join(''),
    '_rels/.rels': relationsXml([{ type: 'officeDocument', target: 'xl/workbook.xml' }]),
    'xl/workbook.xml':
      `${XML_DECLARATION}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONS}">` +
      `<bookViews><workbookView/></bookViews><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml([
      ...sheets.map((_, index) => ({ type: 'worksheet', target: sheetPath(index).slice('xl/'.length) })),
      { type: 'styles', target: 'styles.xml' },
    ]),
    'xl/styles.xml': STYLES_XML,
  };
}

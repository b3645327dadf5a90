function textAt(line: string, at: number): string {
  const codes = Buffer.from(line, 'utf16le').swap16().toString('hex');
  return `BT /F ${at === 0 ? 26 : 15} Tf 64 ${730 - 44 * at} Td <${codes}> Tj ET`;
}

// One of Adobe's standard Chinese fonts, for which every reader has a substitute. So none is embedded.
const FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [
<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /W [1 95 560]
/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 /FontBBox [0 -200 1000 900]
/ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 880 /StemV 90 >> >>] >>`;

/** A PDF of A4 pages, each a blue band, a heading and lines of text. */
export function demoPdf(pages: readonly (readonly string[])[]): Buffer {
  const kids = pages.map((_lines, at) => `${4 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> >>`,
    FONT,
    ...pages.flatMap((lines, at) => {
      const content = ['0 0.4 0.75 rg 0 802 595 40 re f 0 g', ...lines.map(textAt)].join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer);
}

package grade

import (
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/course"
)

// workbookComment marks the zip of a workbook as ours. A spreadsheet program drops it when it saves the file.
const workbookComment = "grid grade"

const (
	spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	partType      = "application/vnd.openxmlformats-officedocument.spreadsheetml."
	relationsHead = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
)

// workbookParts are the parts of an Office Open XML workbook of one sheet, but for that sheet. Style 1 is
// for text, which it keeps text even when the cell is edited, and style 2 is the same in bold.
var workbookParts = map[string]string{
	"[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + partType + `sheet.main+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + partType + `worksheet+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + partType + `styles+xml"/></Types>`,
	"_rels/.rels": relationsHead + `<Relationship Id="rId1" Type="` + relationships + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
	"xl/workbook.xml": `<workbook ` + spreadsheetML + ` xmlns:r="` + relationships + `">` +
		`<bookViews><workbookView/></bookViews><sheets><sheet name="Marks" sheetId="1" r:id="rId1"/></sheets></workbook>`,
	"xl/_rels/workbook.xml.rels": relationsHead + `<Relationship Id="rId1" Type="` + relationships + `/worksheet" Target="worksheets/sheet1.xml"/>` +
		`<Relationship Id="rId2" Type="` + relationships + `/styles" Target="styles.xml"/></Relationships>`,
	"xl/styles.xml": `<styleSheet ` + spreadsheetML + `>` +
		`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
		`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
		`<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>` +
		`<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" quotePrefix="1" applyFont="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
}

// workbook returns the sheet as an .xlsx file.
func (s sheet) workbook() ([]byte, error) {
	const declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	parts := map[string]string{"xl/worksheets/sheet1.xml": declaration + s.worksheet()}
	for name, part := range workbookParts {
		parts[name] = declaration + part
	}
	return course.Zip(parts, workbookComment)
}

// worksheet keeps the headings and the names in view, and makes each column as wide as its cells.
func (s sheet) worksheet() string {
	const widest, longestText = 60, 16_000 // Excel refuses a cell of more than 32,767 UTF-16 units
	var columns, rows strings.Builder
	widths := make([]int, len(s[0]))
	for i, row := range s {
		fmt.Fprintf(&rows, `<row r="%d">`, i+1)
		for j, c := range row {
			if widths[j] = min(max(widths[j], style.Width(c.text)), widest); c.isNumber && c.text != "" {
				fmt.Fprintf(&rows, `<c r="%s%d"><v>%s</v></c>`, columnName(j), i+1, c.text)
			} else if c.text != "" {
				text := strings.ReplaceAll(fmt.Sprintf("%.*s", longestText, c.text), "_x", "_x005F_x") // _x0041_ would be read as A
				fmt.Fprintf(&rows, `<c r="%s%d" s="%d" t="inlineStr"><is><t xml:space="preserve">%s</t></is></c>`, columnName(j), i+1, 2-min(i, 1), escapeXML(text))
			}
		}
		rows.WriteString("</row>")
	}
	for j, width := range widths {
		fmt.Fprintf(&columns, `<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, j+1, width+3)
	}
	return `<worksheet ` + spreadsheetML + `><sheetViews><sheetView workbookViewId="0">` +
		`<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>` +
		"<cols>" + columns.String() + "</cols><sheetData>" + rows.String() + "</sheetData></worksheet>"
}

// columnName returns A for 0, Z for 25, and AA for 26.
func columnName(index int) (name string) {
	for ; index >= 0; index = index/26 - 1 {
		name = string(rune('A'+index%26)) + name
	}
	return name
}

import io
import zipfile

import pytest

LINK = '<Relationship Id="{0}" Type="{1}/{0}" Target="{2}.xml"/>'
TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture(scope="session")
def office():
    """Zip a bare workbook or document round some XML: office("xlsx", "<row/>")."""

    def build(kind, xml, *, strings="", prolog="", method=zipfile.ZIP_DEFLATED, sheets=1):
        if kind == "docx":
            parts = {"word/document.xml": f"{prolog}<w:document>{xml}</w:document>"}
        else:
            links = LINK.format("worksheet", TYPES, "sheet")
            links += LINK.format("sharedStrings", TYPES, "strings")
            listed = '<sheet name="S" r:id="worksheet"/>' * sheets
            main = LINK.format("officeDocument", TYPES, "xl/workbook")
            parts = {
                "_rels/.rels": f"<Relationships>{main}</Relationships>",
                "xl/workbook.xml": f"<workbook><sheets>{listed}</sheets></workbook>",
                "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
                "xl/sheet.xml": f"{prolog}<worksheet><sheetData>{xml}</sheetData></worksheet>",
                "xl/strings.xml": f"<sst>{strings}</sst>",
            }
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", method, compresslevel=1) as package:
            for name, text in parts.items():
                package.writestr(name, text)
        return file.getvalue()

    return build

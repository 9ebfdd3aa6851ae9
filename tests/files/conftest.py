import io
import zipfile

import pytest

LINK = '<Relationship Id="{0}" Type="x/{0}" Target="{1}.xml"/>'


@pytest.fixture(scope="session")
def office():
    """Zip a bare workbook or document round some XML: office("xlsx", "<row/>")."""

    def build(kind, xml, *, strings="", prolog="", method=zipfile.ZIP_DEFLATED, sheets=1):
        if kind == "docx":
            parts = {"word/document.xml": f"{prolog}<w:document>{xml}</w:document>"}
        else:
            links = LINK.format("worksheet", "sheet") + LINK.format("sharedStrings", "strings")
            listed = '<sheet name="S" r:id="worksheet"/>' * sheets
            parts = {
                "xl/workbook.xml": f"<workbook>{listed}</workbook>",
                "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
                "xl/sheet.xml": f"{prolog}<worksheet>{xml}</worksheet>",
                "xl/strings.xml": f"<sst>{strings}</sst>",
            }
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", method, compresslevel=1) as package:
            for name, text in parts.items():
                package.writestr(name, text)
        return file.getvalue()

    return build

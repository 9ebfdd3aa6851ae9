import logging
import tempfile

import pytest
from pydantic import TypeAdapter

from judge import limits
from judge.writing.classfiles.results import FileChecks

URL = "/v1/checks/file"
CLASS = b"Name,Sentence\nZebedee,the dogs barks.\nBen,We went to the park.\n"
FILE = {"file": ("Owls.csv", CLASS)}


def test_a_form_and_a_raw_body_get_the_same_answer(client):
    named = {"Content-Disposition": 'attachment; filename="Owls.csv"'}
    answer = client.post(URL, files=FILE)
    assert answer.json() == client.post(URL, content=CLASS, headers=named).json()
    checks = TypeAdapter(FileChecks).validate_json(answer.content, strict=True)
    assert [(r.pupil, r.verdict) for r in checks.results] == [
        ("Zebedee", "invalid"),
        ("Ben", "valid"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_file_with_no_name_keeps_its_bytes(client, encoding):
    data = "Name,Sentence\nZoë,We didn\u2019t go to the café.\n".encode(encoding)
    answer = client.post(URL, files={"file": (None, data)})
    assert answer.status_code == 200
    assert answer.json() == client.post(URL, content=data).json()


def test_options_come_in_the_form_or_the_query(client):
    answer = client.post(
        URL, files=FILE, params={"ignore": "capital,spelling"}, data={"overrule": ["1:valid"]}
    )
    assert answer.json()["totals"]["faultless"] == 2


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"format": "pdf"}, "format"),
        ({"ignor": "capital"}, "option"),
        ({"ignore": "capitals"}, "ignore[0]"),
        ({"oxford_comma": "perhaps"}, "oxford_comma"),
        ({"overrule": "valid"}, "overrule"),
        ({"overrule": "²:valid"}, "overrule"),
        ({"text_columns": "Story"}, "text_columns"),
    ],
)
def test_a_wrong_option_is_named(client, refusal, options, field):
    assert refusal(client.post(URL, files=FILE, data=options))["field"] == field


def test_ambiguous_columns_are_listed(client, refusal):
    problem = refusal(client.post(URL, content=b"Name;Draft;Final\nAva;we ran;We ran home."))
    assert [column["heading"] for column in problem["columns"]] == ["Name", "Draft", "Final"]


def test_a_wrong_upload(client, refusal):
    form = {"content-type": "multipart/form-data; boundary=b"}
    cut_short = b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\nWe ran.'
    assert "empty" in refusal(client.post(URL))["detail"]
    assert "form field `file`" in refusal(client.post(URL, files={"other": CLASS}))["detail"]
    assert "whole" in refusal(client.post(URL, content=cut_short, headers=form))["detail"]
    assert "whole" in refusal(client.post(URL, content=CLASS, headers=form))["detail"]
    assert "PDF" in refusal(client.post(URL, content=b"%PDF-1.4"))["detail"]


@pytest.mark.parametrize("kind", ["json", "html", "xlsx", "csv"])
def test_a_file_of_the_full_size_is_reported_and_never_stored(client, monkeypatch, caplog, kind):
    def refuse(*_, **__):
        raise AssertionError("A temporary file was made.")

    async def in_this_process(_, work, *args):
        return work(*args)

    monkeypatch.setattr(tempfile, "_sanitize_params", refuse)  # Every kind of one starts here.
    monkeypatch.setattr("api.routes.classfiles.class_files", in_this_process)
    caplog.set_level(logging.DEBUG)
    full = CLASS.ljust(limits.FILE_BYTES, b"\n")
    answer = client.post(URL, files={"file": ("Owls.csv", full)}, data={"format": kind})
    assert answer.status_code == 200
    assert answer.headers["cache-control"] == "no-store"
    assert kind == "xlsx" or "Zebedee" in answer.text
    assert "Zebedee" not in caplog.text


def test_one_byte_over_the_limit(client, refusal):
    over = CLASS.ljust(limits.FILE_BYTES + 1, b"\n")
    assert "10 MB" in refusal(client.post(URL, files={"file": over}), 413)["detail"]
    assert "10 MB" in refusal(client.post(URL, content=over), 413)["detail"]


def test_an_upload_with_no_length(client, refusal):
    answer = client.post(URL, content=iter([CLASS[:9], CLASS[9:]]))
    assert "content-length" not in answer.request.headers
    assert answer.json()["summary"]["sentences"] == 2
    refusal(client.post(URL, content=iter([b"a" * 2**20] * 11)), 413)


def test_the_pages_files(client, refusal):
    script = client.get("/web/shell.js")
    assert script.headers["content-type"].startswith("text/javascript")
    again = client.get("/web/shell.js", headers={"if-none-match": script.headers["etag"]})
    assert again.status_code == 304
    refusal(client.get("/web/%2e%2e/app.py"), 404)


def test_several_files_are_previewed_corrected_and_checked(client, refusal):
    files = [
        ("file", ("Zoo/Ava Brown/story.txt", b"The Zoo\nWe ran.")),
        ("file", ("Zoo/Ben Carter/story.txt", b"We sat.")),
    ]
    found = client.post(f"{URL}/preview", files=files).json()
    assert [(one["id"], one["pupil"], one["kind"]) for one in found["passages"]] == [
        (1, "Ava Brown", "title"),
        (2, "Ava Brown", "writing"),
        (3, "Ben Carter", "writing"),
    ]
    data = {
        "rename": '{"Ben Carter": "Ben"}',
        "assign": '{"1": "Cy"}',
        "include": "1",
        "exclude": "2",
    }
    results = client.post(URL, files=files, data=data).json()["results"]
    assert [(one["passage"], one["pupil"], one["file"]) for one in results] == [
        (1, "Cy", "Zoo/Ava Brown/story.txt"),
        (3, "Ben", "Zoo/Ben Carter/story.txt"),
    ]
    for field, value in ("rename", "{"), ("assign", '{"x": "Cy"}'), ("include", "9"):
        answer = client.post(f"{URL}/preview", files=files, data={field: value})
        assert refusal(answer)["detail"].startswith(field)


def test_a_form_with_too_many_files(client, refusal):
    files = [("file", (f"{number}.txt", b"Hi")) for number in range(1_300)]
    assert "1,000 files" in refusal(client.post(URL, files=files))["detail"]

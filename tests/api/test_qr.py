from io import BytesIO

import pytest
import resvg_py
import segno
from PIL import Image


def test_the_drawing_has_the_texts_squares_on_white_with_a_margin(client):
    text = "https://judge.example/#play/Zoë <b>"
    answer = client.post("/v1/qr", json={"text": text})
    assert answer.headers["content-type"] == "image/svg+xml"
    rows = [list(row) for row in segno.make_qr(text, encoding="utf-8").matrix_iter(border=4)]
    drawn = resvg_py.svg_to_bytes(svg_string=answer.text, width=len(rows))
    image = Image.open(BytesIO(bytes(drawn))).convert("L")
    places = range(len(rows))
    assert [[image.getpixel((x, y)) < 128 for x in places] for y in places] == rows


@pytest.mark.parametrize("text", ["", "é" * 1001])
def test_no_text_or_too_much_is_refused(client, refusal, text):
    assert refusal(client.post("/v1/qr", json={"text": text}))["field"] == "text"

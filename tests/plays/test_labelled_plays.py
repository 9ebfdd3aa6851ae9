from judge import rule_sentence


def verdict(row):
    return "valid" if row["valid"] else "invalid"


def test_verdicts(labelled):
    assert len(labelled) > 600
    assert [row for row in labelled if rule_sentence(row["cards"]).verdict != verdict(row)] == []


def test_punctuation(labelled):
    rows = [row for row in labelled if row["sentences"]]
    assert [r for r in rows if rule_sentence(r["cards"]).sentence not in r["sentences"]] == []


def test_reasons(labelled):
    rows = [row for row in labelled if row["reason"]]
    assert [r for r in rows if rule_sentence(r["cards"]).problems[0].code != r["reason"]] == []


def test_verdicts_with_types_withheld(labelled):
    def bare(row):
        return [c if c["type"] in ("blank", "exclamation") else c["text"] for c in row["cards"]]

    assert [row for row in labelled if rule_sentence(bare(row)).verdict != verdict(row)] == []

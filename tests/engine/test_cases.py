"""The recorded rounds, as ``maumau replay`` plays them."""

import json

import pytest

from maumau_qt.__main__ import main
from tests.rounds import cases


def in_any_order(result):
    hands = [sorted(hand) for hand in result.get("hands", [])]
    return result | {"hands": hands, "legal": sorted(result.get("legal", []))}


@pytest.mark.parametrize(
    "case", [*cases("original"), *cases("edges"), *cases("house_rules")], ids=lambda c: c["name"]
)
def test_a_recorded_round_gives_its_result(case, tmp_path, capsys):
    (path := tmp_path / "case.json").write_text(json.dumps(case), encoding="utf-8")
    main(["replay", str(path), "--json"])
    outcome = json.loads(capsys.readouterr().out)
    assert outcome.pop("name") == case["name"]
    if "illegal" in outcome:
        assert outcome.pop("reason").endswith(".")
    assert in_any_order(outcome) == in_any_order(case["expect"])

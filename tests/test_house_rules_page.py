from tools.house_rules_page import PAGE, page


def test_the_manual_of_the_house_rules_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "run tools/house_rules_page.py"

"""The house rules: start from a preset, change cards and single rules, and play by them."""

from maumau_qt.pages.house_rules.overview import HouseRulesPage

__all__ = ["HouseRulesPage"]

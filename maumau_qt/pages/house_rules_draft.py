"""The rules while they are being edited, and the forecast that follows them."""

from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from maumau_qt.analysis.forecast import Forecast, Trial
from maumau_qt.engine.conflicts import Conflict, conflicts
from maumau_qt.engine.declaration import Value
from maumau_qt.engine.presets import PRESETS, RuleSet
from maumau_qt.engine.rules import RULES, Rules
from maumau_qt.engine.wording import Wording

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services

_SLICE = 0.004  # seconds of trial play between two looks at the event queue


class Draft:
    """Shared by all pages of the house rules."""

    def __init__(self, services: "Services", rule_set: RuleSet) -> None:
        self._services = services
        self.rule_set = self.opened_with = self._unedited = rule_set
        self.replaced = False  # by another preset or saved set
        self.last_changed = "scoring"  # the rule under which advice stands
        self.conflicts: list[Conflict] = []
        self.forecast: Forecast | None = None  # None while it is being made, and in a conflict
        self._trial: Trial | None = None
        self._timer = QTimer()
        self._timer.timeout.connect(self._play_on)
        self._judge()

    @property
    def rules(self) -> Rules:
        return self.rule_set.rules

    @property
    def edited(self) -> bool:
        """Whether there are changes that exist nowhere else."""
        return self.rules != self._unedited.rules

    @property
    def changed_keys(self) -> list[str]:
        """The rules that differ from the preset."""
        return [key for key in RULES if getattr(self.rules, key) != self._usual(key)]

    @property
    def cut_short(self) -> bool:
        """Whether games end after one round, whatever these rules say."""
        return self._services.rules.single_round

    @property
    def say(self) -> Wording:
        return self._services.language.wording_for(self.rule_set)

    def change(self, key: str, value: Value) -> None:
        self.last_changed = key
        self._set_rules(replace(self.rules, **{key: value}))  # type: ignore[arg-type]

    def reset(self, key: str) -> None:
        self.change(key, self._usual(key))

    def reset_all(self) -> None:
        self._set_rules(PRESETS[self.rule_set.preset].rules)

    def start_from(self, rule_set: RuleSet) -> None:
        self.rule_set = self._unedited = rule_set
        self.replaced = True
        self._judge()

    def saved_as(self, name: str) -> None:
        self.rule_set = self._unedited = self.rule_set._replace(name=name)

    def follow_name(self, name: str, new_name: str) -> None:
        """A saved set has been renamed; to nothing, if it was deleted."""
        if self.rule_set.name == name:
            self.rule_set = self.rule_set._replace(name=new_name)
        if self.opened_with.name == name:
            self.opened_with = self.opened_with._replace(name=new_name)

    def finished_forecast(self) -> Forecast | None:
        """For a player who is quicker than the trial."""
        while self._timer.isActive():
            self._play_on()
        return self.forecast

    def close(self) -> None:
        self._timer.stop()

    def _usual(self, key: str) -> Value:
        value: Value = getattr(PRESETS[self.rule_set.preset].rules, key)
        return value

    def _set_rules(self, rules: Rules) -> None:
        self.rule_set = self.rule_set._replace(rules=rules)
        self._judge()

    def _judge(self) -> None:
        self.conflicts, self.forecast = conflicts(self.rules), None
        if self.conflicts:
            self._timer.stop()
        elif self._trial and self._trial.done and self._trial.holds_for(self.rules):
            self.forecast = self._trial.forecast(self.rules)
        else:
            self._trial = Trial(self.rules)
            self._timer.start()

    def _play_on(self) -> None:
        until = perf_counter() + _SLICE
        while self._trial and not self._trial.done:
            self._trial.play_a_move()
            if perf_counter() > until:
                return
        self._timer.stop()
        self._judge()
        self._services.pages.refresh()

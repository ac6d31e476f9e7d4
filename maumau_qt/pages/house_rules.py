"""The house rules: start from a preset, change single rules, and play by them."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from maumau_qt.engine.cards import Rank
from maumau_qt.engine.declaration import Group
from maumau_qt.engine.presets import PRESETS, RuleSet
from maumau_qt.engine.rules import RULES, Effect
from maumau_qt.engine.text import Text
from maumau_qt.pages import rows
from maumau_qt.pages.dialog import cancel_button
from maumau_qt.pages.house_rules_draft import Draft
from maumau_qt.pages.house_rules_rows import advice_rows, length_rows, rule_row, rule_rows
from maumau_qt.pages.house_rules_search import matching_keys
from maumau_qt.pages.house_rules_sets import DraftPage, SavedSetsPage
from maumau_qt.pages.rows import Button, Do, Row, Tone, Words
from maumau_qt.pages.rule_book import RuleBookPage
from maumau_qt.pages.rule_presets import PresetsPage
from maumau_qt.words.event_sentences import call_word

if TYPE_CHECKING:
    from maumau_qt.pages.services import Services


class HouseRulesPage(DraftPage):
    name = "house_rules"

    def __init__(
        self, services: "Services", rule_set: RuleSet | None = None, then: Do | None = None
    ) -> None:
        """``then`` follows a choice of rules, in place of the offer of a new game."""
        super().__init__(services, Draft(services, rule_set or services.rules.chosen))
        self._then = self._after_use = then or self._offer_new_game
        self._query = ""
        self._matches: list[str] = []

    def title(self) -> Words:
        return Text("house rules", "House rules")

    def rows(self) -> list[Row]:
        top = [
            rows.link(
                "presets",
                Text("house rules", "Rules"),
                self._open_presets,
                value=self.draft.rule_set.title,
                detail=Text(
                    "house rules", "Start from a well-known game, or from rules you saved."
                ),
            ),
            rows.entry(
                "search",
                Text("house rules", "Search"),
                self._query,
                self._search,
                detail=self._search_example(),
                activate=lambda: self.pages.move_focus(1),
            ),
        ]
        return [*top, *(self._found() if self._query.strip() else self._overview())]

    def buttons(self) -> list[Button]:
        back = self.back_button()
        if self._query:  # the button leaves the search, not the page
            back = back._replace(label=Text("pages", "Back"))
        save = Button("save", Text("house rules", "Save"), self.ask_for_name)
        return [back, save, self._use_button(self._then, default=self.unsaved)]

    @property
    def unsaved(self) -> bool:
        return self.draft.rule_set != self.draft.opened_with

    def back(self) -> None:
        if self._query:
            self._query = ""
        elif self.unsaved:
            self._ask_about_edits(None, self._then)
        else:
            super().back()

    def ask_to_leave(self, then: Do | None = None, quitting: bool = False) -> None:
        """With nothing to go on to, all pages close, and new rules are offered as ever."""
        leave_all = self.pages.leave_all
        after_use = then or partial(leave_all, self._offer_new_game)
        self._ask_about_edits(then or leave_all, after_use, quitting)

    def _ask_about_edits(
        self, after_discard: Do | None, after_use: Do, quitting: bool = False
    ) -> None:
        def discard() -> None:
            self.pages.pop()
            if after_discard:
                after_discard()

        words = Text("house rules", "You have changed the rules. Do you want to play by them?")
        if quitting:
            words = Text("house rules", "You have changed the rules. Keep them before you quit?")
        if self.draft.conflicts:
            words = Text("house rules", "Some of your changes do not go together yet.")
        drop = Button("discard", Text("house rules", "Discard"), discard)
        answers = [cancel_button(default=bool(self.draft.conflicts)), drop]
        if not self.draft.conflicts:
            answers.append(self._use_button(after_use, default=True))
        title = Text("house rules", "Quit Mau-Mau?") if quitting else self.title()
        self._ask(title, words, answers)

    def closed(self) -> None:
        self.draft.close()

    def show_overview(self) -> None:
        """This is it."""

    def _open_presets(self) -> None:
        self.pages.push(PresetsPage(self.services, self.draft.rule_set, self.start_from))

    def _search(self, query: str) -> None:
        """Once for each query, so that a rule stays while it is being changed."""
        self._query, self._matches = query, matching_keys(self.draft, query)

    def _search_example(self) -> str:
        rules = self.draft.rules
        rank = rules.rank_of(Effect.WILD) or next(iter(rules.effects), Rank.ACE)
        return self.draft.say(Text("house rules", "such as: {rank}").fill(rank=rank))

    def _found(self) -> list[Row]:
        nothing = Text("house rules", "No rule mentions that.")
        if not self._matches:
            return [rows.paragraph(nothing, tone=Tone.QUIET)]
        return list(rule_rows(self.draft, self._matches))

    def _overview(self) -> Iterator[Row]:
        draft = self.draft
        yield from map(self._group_row, Group)
        yield from length_rows(draft)
        yield from advice_rows(draft)
        if changes := len(draft.changed_keys):
            label = _changes_title(draft)
            yield rows.link("changes", label, self._opening(ChangesPage), value=str(changes))
        if not draft.conflicts:
            yield rows.link(
                "read",
                Text("house rules", "Read these rules"),
                lambda: self.pages.push(RuleBookPage(self.services, draft.rule_set)),
            )
        sets = partial(SavedSetsPage, self.services, draft, partial(self._begin_use, self._then))
        label = Text("house rules", "Save and share")
        yield rows.link("saved", label, lambda: self.pages.push(sets()))

    def _group_row(self, group: Group) -> Row:
        draft, keys = self.draft, _keys_of(group)
        changes = len(set(draft.changed_keys) & set(keys))
        reasons = [each.reason for each in draft.conflicts if set(each.keys) & set(keys)]
        marked = Text("house rules", "%n changed", None, changes)
        if draft.rule_set.name:  # they may be saved, so they are no changes
            marked = Text("house rules", "%n different", None, changes)
        return rows.link(
            group.name.lower(),
            group.value,
            lambda: self.pages.push(GroupPage(self.services, draft, group)),
            value=marked if changes else _gist(draft, group),
            note=draft.say(reasons[0]) if reasons else "",
            tone=Tone.ERROR if reasons else Tone.PLAIN,
        )

    def _opening(self, page: type[DraftPage]) -> Do:
        return lambda: self.pages.push(page(self.services, self.draft))

    def _ask(self, title: Words, words: Words, answers: list[Button]) -> None:
        self.pages.ask(title, words, answers)

    # From "Use" to the new game, with a question wherever there is something to decide

    def _use_button(self, then: Do, default: bool) -> Button:
        press = partial(self._begin_use, then)
        return Button("use", Text("house rules", "Use"), press, default)

    def _begin_use(self, then: Do) -> None:
        self.refuse_conflicts()
        self._after_use = then
        self._heed_warnings()

    def _heed_warnings(self) -> None:
        forecast = self.draft.finished_forecast() if self.draft.edited else None
        if not (forecast and forecast.warnings):
            self._settle_name()
            return
        answers = [
            Button("back", Text("pages", "Back"), None, default=not forecast.better_limit),
            Button("anyway", Text("house rules", "Anyway"), self._settle_name),
        ]
        sentences = [*forecast.warnings]
        if limit := forecast.better_limit:
            advice = Text(
                "house rules", "A game to %n point(s) lasts about ten rounds.", None, limit
            )
            label = Text("house rules", "To {limit}").fill(limit=limit)
            sentences.append(advice)
            answers.append(Button("limit", label, partial(self._use_limit, limit), default=True))
        words = " ".join(map(self.services.language.wording, sentences))
        self._ask(Text("house rules", "Use these rules?"), words, answers)

    def _use_limit(self, limit: int) -> None:
        self.draft.change("point_limit", limit)
        self._settle_name()

    def _settle_name(self) -> None:
        rule_set = self.draft.rule_set
        saved = self.services.rules.library.find(rule_set.name) if self.draft.edited else None
        if saved is None or saved.rules == rule_set.rules:
            self._use(rule_set)
            return
        unnamed = rule_set._replace(name="")
        answers = [
            Button("unnamed", Text("house rules", "No"), partial(self._use, unnamed)),
            Button("save", Text("house rules", "Save"), self._save_and_use, default=True),
        ]
        words = Text("house rules", "Save your changes in “{name}” too?")
        self._ask(self.title(), words.fill(name=rule_set.name), answers)

    def _save_and_use(self) -> None:
        self._use(self.services.rules.library.save(self.draft.rule_set))

    def _use(self, rule_set: RuleSet) -> None:
        self.services.rules.choose(
            rule_set, None if self.draft.replaced else self.draft.opened_with
        )
        self.pages.pop()
        self._after_use()

    def _offer_new_game(self) -> None:
        services = self.services
        record = services.games.record
        if record is None or record.winners:
            services.games.deal_new()
        elif services.rules.chosen.plays_like(services.games.rules_in_force):
            return
        elif not record.begun:
            services.games.deal_new()
        else:
            answers = [
                Button("later", Text("house rules", "Later"), None),
                Button("now", Text("house rules", "Now"), services.games.deal_new, default=True),
            ]
            words = Text(
                "house rules",
                "This game keeps its rules. Start a new game now, or use the new rules from the"
                " next game on?",
            )
            self._ask(Text("house rules", "New rules"), words, answers)


class GroupPage(DraftPage):
    name = "rule_group"

    def __init__(self, services: "Services", draft: Draft, group: Group) -> None:
        super().__init__(services, draft)
        self._group = group

    def title(self) -> Words:
        return self._group.value

    def rows(self) -> list[Row]:
        own = rule_rows(self.draft, _keys_of(self._group))
        length = length_rows(self.draft) if self._group is Group.SCORE else ()
        return [*own, *length]


class ChangesPage(DraftPage):
    name = "rule_changes"

    def __init__(self, services: "Services", draft: Draft) -> None:
        super().__init__(services, draft)
        self._keys = draft.changed_keys  # a rule that is reset stays, so nothing jumps

    def title(self) -> Words:
        return _changes_title(self.draft)

    def rows(self) -> list[Row]:
        return [rule_row(self.draft, key) for key in self._keys]

    def buttons(self) -> list[Button]:
        reset = self.draft.reset_all if self.draft.changed_keys else None
        return [Button("reset", Text("house rules", "Reset all"), reset), self.back_button()]


def _gist(draft: Draft, group: Group) -> Words:
    """What people know a group by: a special card by its rank, sooner than by what it does."""
    rules = draft.rules
    if group is Group.DEAL:
        return Text("house rules", "%n card(s)", None, rules.hand_size)
    if group is Group.FINISH and rules.mau_call == "off":
        return Text("house rules", "No “Mau”")
    if group is Group.FINISH:
        return call_word(rules, last=rules.mau_call == "last")
    if group is Group.SCORE and rules.game_end == "points":
        return Text("house rules", "To {limit}").fill(limit=rules.point_limit)
    ranks = (rules.rank_of(effect) for effect in Effect if effect in _keys_of(group))
    return ", ".join(draft.say.label(rank) for rank in ranks if rank)


def _changes_title(draft: Draft) -> Text:
    if not draft.rule_set.name:
        return Text("house rules", "Your changes")
    return Text("house rules", "Unlike {preset}").fill(preset=PRESETS[draft.rule_set.preset].label)


def _keys_of(group: Group) -> list[str]:
    return [key for key, rule in RULES.items() if rule.group is group]

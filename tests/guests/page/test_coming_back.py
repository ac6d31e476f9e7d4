"""A phone finds its seat again."""

from playwright.sync_api import expect

from maumau_qt.guests.guest import Guest
from tests.guests.hosted import Hosted
from tests.guests.page.browser import Tab, dealt, eventually
from tests.guests.phone import Phone


def deal():
    return dealt([["9H", "10S", "KD"], ["8C", "QS"]], ["KH"], guests=2)


def test_after_a_reload_and_after_the_host_has_restarted(tab, host):
    with Hosted(deal()) as hosted:
        tab.join(hosted.link)
        Phone(hosted.link).join("Ben")
        tab.page.reload()
        assert tab.hand() == ["10S", "9H", "KD"]
    guests = [Guest(each.name, each.key) for each in hosted.party.guests.values()]
    expect(tab["trouble"]).to_have_text("No link to the table. Trying again…")
    host(hosted.record, invitation=hosted.invitation, guests=guests)
    expect(tab["trouble"]).to_be_empty()
    tab.play("9H")
    tab.expect_top("9H")


def test_after_a_sleep_and_after_a_link_that_died_in_silence(new_tab, sit):
    tab = new_tab()
    tab.page.clock.install()
    hosted = sit(tab, deal())
    ada = hosted.party.guest_in(0)

    def cut_in_silence():
        hosted.do(ada.pages.clear)

    cut_in_silence()
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: ada.pages)
    cut_in_silence()
    hosted.do(hosted.party.stand_in, 0, "greedy")
    tab.page.clock.fast_forward(8000)
    tab.expect_top("KD")


def test_in_a_second_tab_and_with_consent_on_a_phone_that_has_forgotten(tab, sit):
    hosted = sit(tab, deal())
    second = Tab(tab.page.context).open(hosted.link)
    assert second.hand() == tab.hand()
    second.page.close()
    tab.page.evaluate("localStorage.clear()")
    tab.open(hosted.link.partition("#")[0])
    tab["code"].fill("no")
    tab["send-code"].tap()
    expect(tab["error"]).to_contain_text("not this table's code")
    tab["code"].fill(hosted.invitation.code)
    tab["send-code"].tap()
    tab["person"].filter(has_text="Ada").tap()
    expect(tab["lobby"]).to_contain_text("Somebody has to let you in")
    tab.expect_cards(0)
    hosted.do(hosted.party.let_in, *hosted.party.claims.values())
    assert tab.hand() == ["10S", "9H", "KD"]
    hosted.do(hosted.party.remove, 0, "greedy")
    expect(tab["error"]).to_have_text("Your seat was given up at the computer.")
    expect(tab["table"]).to_be_hidden()

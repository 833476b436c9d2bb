import json

import pytest
from playwright.sync_api import expect

from tests.site.reader import PHONE
from tests.support.phrases import like, say


@pytest.fixture(scope="module")
def moves(site):
    return json.loads((site / "data/en/poke5e-moves.json").read_bytes())


def all_shown(page):
    """With the rows that wait for scrolling, as paper gets them."""
    shown(page)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    return set(shown(page))


def shown(page):
    expect(page.locator(".found")).to_be_visible()
    return page.locator(".entries tbody th a").all_inner_texts()


@pytest.mark.parametrize(
    ("query", "passes"),
    [
        ("type=ice,bug&category=cool", lambda move: move["type"] in ("ice", "bug") and move["category"] == "cool"),
        ("effect=wet-blanket", lambda move: move["effect"] == "wet-blanket"),
        ("power=con&type=poison", lambda move: move["type"] == "poison" and "con" in (move["power"] or ())),
        (
            "appeal=1&jam=4&class=special",
            lambda move: (move["appeal"], move["jam"], move["class"]) == (1, 4, "special"),
        ),
        ("category=unknown", lambda move: move["category"] is None),
        ("q=PUNCH&type=nonsense&sort=x&contest=__proto__&fit=compatible", lambda move: "punch" in move["id"]),
        # The ring is cool, beauty, cute, clever, tough.
        (
            "contest=cool&fit=complementary&type=steel",
            lambda move: move["type"] == "steel" and move["category"] in ("beauty", "tough"),
        ),
    ],
)
def test_an_address_filters_the_moves(visit, address, moves, query, passes):
    wanted = {move["name"] for move in moves if passes(move)}
    assert wanted
    assert all_shown(visit(f"{address}moves/?{query}")) == wanted


def test_choices_go_into_the_address_and_survive_a_visit_to_a_card(visit, address, moves):
    page = visit(address + "moves/", **PHONE)
    page.get_by_role("radio", name="Cute").check()
    page.locator(".filters summary").click()
    page.get_by_role("checkbox", name="Poison").check()
    page.get_by_label(say("site-live.filter-by-name")).press_sequentially("acid")
    expect(page).to_have_url(address + "moves/?contest=cute&type=poison&q=acid")
    page.goto(address + "moves/acid/")
    page.go_back()
    assert set(shown(page)) == {it["name"] for it in moves if "acid" in it["id"] and it["type"] == "poison"}
    for move, fit in (("acid", "complementary"), ("acid-armor", "incompatible")):
        expect(page.locator(f"tr:has([data-pin='poke5e/{move}']) .fit")).to_have_text(say(f"poke5e-views.fit.{fit}"))
    page.get_by_label(say("site-live.filter-by-name")).fill("no such move")
    page.get_by_role("button", name=say("site-live.clear")).click()
    expect(page).to_have_url(address + "moves/?contest=cute")


def test_abilities_are_found_by_what_they_do(visit, address):
    page = visit(address + "pokerole/abilities/?q=poison")
    assert {"Poison Point", "Immunity"} <= set(shown(page))
    page = visit(address + "pokerole/abilities/?does=gives&acts=struck")
    assert {"Poison Point", "Static"} <= set(shown(page)) and "Poison Touch" not in shown(page)
    expect(page.locator("tr", has_text="Static")).to_contain_text("paralysed")


def test_the_table_fits_a_tablet_and_a_laptop(visit, address):
    page = visit(address + "pt-BR/moves/?contest=cute&q=ac", alone=True)
    assert shown(page)
    for width in (768, 960, 1150, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_heading_sorts_and_then_reverses(visit, address, moves):
    page, appeals = visit(address + "moves/"), sorted(str(move["appeal"]) for move in moves)
    for expected in (appeals[::-1], appeals):
        page.locator(".entries thead").get_by_role("button", name=say("poke5e-views.fact.appeal")).click()
        expect(page.locator(".entries .fact-appeal")).to_have_text(expected[:50])


def test_portuguese_sorts_by_its_own_names_and_filters_by_either(visit, address):
    names = shown(visit(address + "pt-BR/moves/?q=acid&type=poison"))
    assert names.index("Ácido") < names.index("Ácido Gástrico") < len(names) - 1
    assert "Relâmpago" in shown(visit(address + "pt-BR/moves/?q=thunderbolt"))


def test_ten_times_the_moves_draw_no_more_rows_until_the_reader_scrolls(visit, address, site, moves):
    page = visit(address + "about/", alone=True)
    tenfold = """const it = rulepressData["list-poke5e.move"], tenfold = (list) => Array(10).fill(list).flat();
        it.rows = tenfold(it.rows);
        for (const column of it.columns) column.places &&= tenfold(column.places);"""
    script = (site / "assets/list-poke5e.move.js").read_text(encoding="utf-8") + tenfold
    page.route("**/list-poke5e.move.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.goto(address + "moves/")
    expect(page.locator(".found [role=status]")).to_contain_text(like("site-live.shown", total=10 * len(moves)))
    assert len(shown(page)) == 50
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.locator(".entries tbody tr").nth(99)).to_be_attached()


@pytest.mark.parametrize(
    ("game", "query", "passes"),
    [
        ("ptr", "dice=2,3&frequency=every-other-turn", lambda it: it["dice"] in (2, 3) and "other" in it["frequency"]),
        ("ptr", "voltage=1..", lambda it: it.get("gain", 0) > it.get("lose", 0)),
        ("pokerole", "class=physical&power=3..4", lambda it: it["category"] == "physical" and it["power"] in (3, 4)),
        ("pokerole", "keywords=shield,low-priority", lambda it: it.get("shield") or it.get("low_priority")),
        ("poke5e", "", lambda it: True),
    ],
)
def test_every_games_moves_have_filters_and_print_whole(visit, address, site, game, query, passes):
    wanted = {it["name"] for it in json.loads((site / f"data/en/{game}-moves.json").read_bytes()) if passes(it)}
    assert wanted
    assert all_shown(visit(f"{address}{game.replace('poke5e', '.')}/moves/?view=table&{query}")) == wanted


def test_the_print_button_prints_the_cards_that_pass(visit, address, moves):
    page = visit(address + "moves/?type=normal")
    page.evaluate("() => { window.print = () => (document.title = document.querySelectorAll('.deck .card').length); }")
    page.get_by_role("button", name=say("site-live.print")).click()
    expect(page).to_have_title(str(sum(move["type"] == "normal" for move in moves)))


def test_conditions_can_be_filtered_and_a_filter_that_is_not_there_is_named(visit, address):
    page = visit(address + "pokerole/conditions/?class=ailment&level=8&utm_source=chat")
    expect(page.locator(".filter-notes")).to_have_text(say("site-live.no-such-filter", typed="level"))
    names = page.locator(".deck .card-name")
    expect(names.filter(has_text="Paralysis")).to_have_count(1)
    expect(names.filter(has_text="Baton passed")).to_have_count(0)

"""The combined book through every target, the runners and both VTTs' stand-ins."""

import json
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from rulepress import resources
from tests.site.reader import search
from tests.support import ROOT
from tests.support.combined import write_combined
from tests.support.foundry.prepared import prepared
from tests.support.foundry.reading import Enriched, modules_in, strings
from tests.support.foundry.world import World
from tests.support.looks import broken_words, misprinted, on_paper
from tests.support.phrases import say
from tests.support.roll20.campaign import Campaign, running_server
from tests.support.roll20.playing import buttons, take_first_action
from tests.support.runner import PHONE, Runner

UNTRANSLATED = " ᴱᴺ"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def dist(tmp_path_factory, abridged_book):
    with patch.object(resources, "BUNDLED", abridged_book(None)):
        book = write_combined(tmp_path_factory.mktemp("combined"))
        result = book.run("build")
    assert (result.status, "warning:" in result.output) == (0, False), result.output
    return book.dist


@pytest.fixture
def visit(browser, dist):
    errors = []
    with browser.new_context(viewport=PHONE, reduced_motion="reduce") as profile:
        profile.on("weberror", lambda error: errors.append(error.error.stack))
        page = profile.new_page()

        def go(folder, query=""):
            page.goto((dist / "site" / folder / "index.html").as_uri() + query)
            return page

        yield go
    assert errors == []


def test_a_book_may_name_species_before_they_are_imported_but_no_other_fault_is_let_by(project):
    project.write("poke5e/glossary.yml", "- {id: pet, name: Pet, text: 'A [Pudlet](species:pudlet).'}")
    records = ROOT / "tests/combined/records/poke5e"
    project.write("poke5e/moves.yml", "- {id: drizzle-dance, name: D, type: water, category: cute, effect: nope}")
    assert project.run("import", "poke5e", records).status == 1
    project.path("poke5e/moves.yml").unlink()
    assert project.run("import", "poke5e", records).status == 0
    assert 'did you mean "species:puddlet"' in project.run("check").output


def test_the_data_has_each_part_in_each_language(dist):
    def names(language, file):
        return [entry["name"] for entry in json.loads((dist / f"data/{language}/{file}.json").read_bytes())]

    assert names("es", "marsh-charms") == ["Fuego fatuo", "Snuff"]
    assert names("pt-BR", "pokerole-snacks") == ["Honey Bun", "Pickle"]
    species = [names("es", f"{game}-species") for game in ("poke5e", "pokerole", "pokerole3")]
    assert species == [["Puddlet"], ["Guijarrín"], ["Pebblet"]]


def test_an_imported_species_leads_to_the_books_own_ability_worded_in_the_readers_language(visit):
    main = visit("pt-BR/pokerole/species/pebblet").locator("main")
    main.get_by_role("link", name="Gritty").first.click()
    expect(main).to_contain_text("o usuário tem Defesa +1")


def test_a_card_leads_to_its_roll_with_odds_and_an_example(visit):
    main = visit("pt-BR/marsh/charms/wisp").locator("main")
    main.get_by_role("link", name="Kindle").first.click()
    # Two dice both stay below 5 four times in nine.
    expect(main.locator(".figure-odds tbody tr").nth(1).locator("td")).to_have_text(["55,6%", "44,4%"])
    expect(main).to_contain_text("(Cost + 1)d6 tira 2, 5.")


def test_a_field_added_to_a_bundled_kind_leads_to_another_games_stat_block_and_back(visit):
    main = visit("es/moves/drizzle-dance").locator("main")
    main.get_by_role("link", name="Bog Hound").first.click()
    expect(main.locator(".stat-block")).to_contain_text("Mordisco. Muerde y causa 1d6+2.")
    expect(main.get_by_role("link", name="Pickle")).to_be_visible()
    expect(main.get_by_role("link", name="Drizzle Dance")).to_be_visible()


def test_a_reader_goes_from_game_to_game_in_the_third_language(visit):
    page = visit("es/pokerole/species/pebblet")
    main = page.locator("main")
    main.get_by_role("link", name="Bollo de miel").first.click()
    expect(main).to_contain_text("Cura")
    main.get_by_role("link", name="marsh", exact=True).click()
    main.get_by_role("link", name="Wisp").click()
    expect(main).to_contain_text("Una luz que cuesta 1.")
    cards = visit("es/pokerole/snacks", "?type=sweet").locator("#list-browser .card-name")
    expect(cards).to_have_text(["Bollo de miel"])


@pytest.mark.parametrize(
    ("game", "species", "moves"),
    [("poke5e", "Puddlet", {"tackle", "drizzle-dance"}), ("pokerole", "Guijarrín", {"tackle"})],
)
def test_an_imported_species_plays_a_whole_game_in_the_runner(visit, game, species, moves):
    runner = Runner(visit(f"es/run/{game}", "?roster"))
    if game == "pokerole":
        # It has every species' name, so they are searched for and not listed.
        runner.make_sheet("Drip", species=species)
    else:
        runner.make_sheet("Drip")
        runner.choose(species)
    runner.press("table.to-game").table.get_by_role("combobox", name=say("table.add")).last.select_option(label="Drip")
    runner.press("table.start").finish()
    expect(runner.turn).to_contain_text(say("table.play-again"))
    [known] = [each["moves"] for each in maps(runner.save()["given"]) if each.get("name") == "Drip"]
    assert set(known) == moves


def test_a_species_says_how_it_learns_its_best_moves_and_leads_to_a_list_that_ignores_nothing_in_silence(visit):
    page = visit("poke5e/species/puddlet")
    best = page.get_by_role("group", name=say("poke5e-views.best-moves"))
    for way in ("Acid (egg move)", "Water Gun (level 6)"):
        expect(best).to_contain_text(way)
    page.get_by_role("link", name=say("site.filtered-list", kinds="Moves", name="Puddlet")).click()
    names, notes = page.locator(".entries tbody th a"), page.locator(".filter-notes")
    expect(names).to_have_text(["Acid", "Drizzle Dance", "Tackle", "Water Gun"])
    page.locator("[name=level]").select_option("5")
    expect(names).to_have_text(["Drizzle Dance", "Tackle"])
    visit("moves", "?species=pudlet&level=8")
    expect(names).to_have_text(["Drizzle Dance", "Tackle", "Water Gun"])
    expect(notes).to_have_text(say("site-live.taken-as", filter="Species", name="Puddlet", typed="pudlet"))
    visit("moves", "?species=zzz")
    expect(notes).to_have_text(say("site-live.not-offered", filter="Species", typed="zzz"))
    expect(names).to_have_count(0)
    visit("moves", "?level=8")
    expect(notes).to_have_text(say("site-live.needs-choice", filter=say("site-live.level"), other="Species"))


def test_a_sentence_of_untranslated_parts_is_marked_once(visit):
    parts = visit("es/pokerole/conditions/burn-1").locator(".rules-text .untranslated")
    marks = parts.evaluate_all("parts => parts.map(part => getComputedStyle(part, '::after').content !== 'none')")
    assert len(marks) > 1
    assert sum(marks) == 1


def test_search_knows_a_third_languages_inflections_and_the_books_own_game(visit):
    page = visit("es/about")
    for query in ("fuegos fatuos", "marsh fuego"):
        expect(search(page, query).first.locator("b")).to_have_text("Fuego fatuo")


def test_a_phones_search_names_each_of_many_games_in_full(visit):
    page = visit("about")
    page.set_viewport_size({"width": 390, "height": 844})
    expect(search(page, "acid").first).to_be_visible()
    cut = page.locator(".own-game button").evaluate_all("(all) => all.map((it) => it.scrollWidth > it.clientWidth)")
    assert len(cut) > 3 and not any(cut)


def test_best_moves_mark_an_egg_move_and_can_do_without_it(visit):
    runner = Runner(visit("run/poke5e", "?roster"))
    runner.make_sheet("Drip")
    runner.choose("Puddlet")
    runner.press("table.to-game").table.get_by_role("combobox", name=say("table.add")).last.select_option(label="Drip")
    panel = runner.press(say("forecast.rate-moves", who="Drip")).table.locator(".rt-forecast")
    marked = panel.get_by_role("row").filter(has_text=say("forecast.needs.egg"))
    expect(marked.locator(".rt-name")).to_have_text(["Acid"])
    expect(runner.button("forecast.use")).to_be_visible()
    runner.press("forecast.untaught")
    expect(panel.locator(".rt-name")).to_have_count(2)
    expect(runner.button("forecast.use")).to_have_count(0)
    runner.press("forecast.stop")


def maps(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from maps(item)


def test_foundry_gets_the_items_and_no_dead_link(dist):
    modules = modules_in(dist / "foundry")
    items = {item["name"]: item for item in modules["lantern-pokerole-es"].documents("items-snacks")}
    bun = "Bollo de miel (Honey Bun)"
    assert {name: item["type"] for name, item in items.items()} == {bun: "item", "Pickle": "item"}
    assert "[[/r 1d4+1" in items[bun]["system"]["description"].replace(" + ", "+")
    spanish = [module for name, module in modules.items() if name.endswith("-es")]
    documents = {uuid: document for module in spanish for uuid, document in module.by_uuid.items()}
    links = {link for text in strings(documents) if "UUID" in text for link in Enriched(text).links}
    assert links
    assert {link.partition("#")[0] for link in links} <= documents.keys()


@pytest.mark.parametrize(
    ("game", "system", "rank"),
    [("poke5e", "dnd5e", {}), ("pokerole", "pokerole", {}), ("pokerole3", "pokerole", {"rank": "rookie"})],
)
def test_an_imported_species_is_an_actor_with_the_sheet_that_the_runner_fills_in(dist, game, system, rank):
    module = modules_in(dist / "foundry")[f"lantern-{game}-es"]
    actors = module.actors("species")
    assert actors
    assert all(actor["folder"] and actor["items"] for actor in actors.values())
    read = module.sheets("read", [prepared(system, actor) for actor in actors.values()])
    assert [each["sheet"] for each in read] == module.sheets(
        "species", [rank | {"species": ref.split(":")[1]} for ref in actors]
    )


def test_a_declared_beast_is_an_actor_with_its_translated_actions_and_its_charms(dist):
    [hound] = modules_in(dist / "foundry")["lantern-marsh-es"].actors("beasts").values()
    assert (hound["system"]["abilities"], hound["system"]["details"]["cr"]) == ({"str": {"value": 14}}, 0.25)
    bite, _, wisp = hound["items"]
    assert (bite["name"], wisp["type"], wisp["system"]["level"]) == ("Mordisco", "spell", 1)
    assert "Muerde y causa [[/r 1d6" in bite["system"]["description"]["value"]


def test_foundrys_tracker_plays_beside_the_module_of_the_books_own_game(dist, browser):
    world = World(browser, modules_in(dist / "foundry"))
    with world.context:
        gm = world.join("gm", "lantern-pokerole-es", "lantern-marsh-es")
        assert gm.open("lantern-pokerole-es").start().play(3).saved()["position"] >= 3
        assert gm.seen("rolls")
    assert world.errors == []


def test_roll20_installs_every_part_and_plays(dist):
    [script] = (dist / "roll20/es").glob("*.js")
    with running_server() as server:
        campaign = Campaign(server, script)
        gm = campaign.gm
        gm.say("!lantern install")
        macros = [ability["action"] for ability in campaign.objects("ability")]
        assert any(text.startswith("&{template:default} {{name=Fuego fatuo}}") and "[[2d6]]" in text for text in macros)
        assert "Bollo de miel" in gm.say("!lantern card bollo de miel").words
        gm.click(gm.say("!lantern card pokerole/species/pebblet").link(say("roll20-mod.make") + UNTRANSLATED))
        assert campaign.named("attribute", "species")["current"] == "Pebblet"
        assert campaign.named("character", "Guijarrín")
        setup = gm.click(gm.say("!lantern").link(say("roll20-mod.rules.raid", game="Pokerole") + UNTRANSLATED))
        board = take_first_action(gm, gm.click(setup.link(say("roll20-mod.start") + UNTRANSLATED)))
        assert buttons(board, "act", "suggested")
        assert campaign.saved_game["position"] > 0


def test_a_markdown_chapter_links_to_its_own_headings_and_to_yaml_pages(visit):
    page = visit("marsh/rules/fog")
    expect(page.locator("h3#calling-out")).to_have_text("Calling out")
    page.get_by_role("link", name="search", exact=True).evaluate("link => location.assign(link.href)")
    expect(page.locator("h2:target")).to_have_text("Searching")


def test_long_text_goes_on_to_another_card_and_no_word_is_lost(visit):
    page = visit("my-moves", "?game=pokerole&kind=snack&moves=pickle,honey-bun")
    expect(page.locator(".deck .card")).to_have_count(2)
    whole = page.locator(".deck .card-body").first.inner_text()
    *pickle, bun = cards = on_paper(page, ".deck .card")
    assert misprinted(cards) == []
    assert [(it["name"], it["part"]) for it in cards] == [("Pickle", "1/2"), ("Pickle", "2/2"), ("Honey Bun", None)]
    assert " ".join(it["text"] for it in pickle).split() == whole.split()
    assert "Heals" in bun["text"]
    assert page.locator(".deck .card-body").first.inner_text() == whole


def test_a_printed_move_has_what_a_contest_needs_and_no_battle_rules(visit):
    page = visit("my-moves", "?game=poke5e&moves=drizzle-dance")
    expect(page.locator(".deck .card")).to_contain_text("Every torch nearby goes out.")
    [card] = on_paper(page, ".deck .card")
    assert misprinted([card]) == []
    assert [word in card["text"] for word in ("Grand Finale", "Earshot", "torch")] == [True, False, False]


@pytest.mark.parametrize("game", ["pokerole", "pokerole3"])
def test_a_raid_can_be_run_from_its_screen(visit, game):
    text = " ".join(visit(f"{game}/screen/raid").locator(".panels").inner_text().split())
    rules = ["or more is a success", "Initiative is", "at most 5 actions", "needs one success", "The damage pool is"]
    stances = ["For 4 rounds it takes 1 less", "with 2 more power", "Mega Evolution costs 1 Will"]
    assert [it for it in (*rules, "Each weakness adds 1", "At half its HP", *stances) if it not in text] == []


def test_a_printed_page_of_rules_has_its_rulings(visit):
    page = visit("pokerole/rules/raids")
    rulings = page.locator(".ruling-title a").all_text_contents()
    [printed] = on_paper(page, "main")
    assert rulings
    assert [it for it in rulings if it not in printed["text"]] == []
    expect(page.locator(".ruling:visible")).to_have_count(0)


def test_no_word_breaks_where_there_is_room_on_any_kind_of_page(visit, dist):
    """The largest page of each kind, and each game's moves. Portuguese has the longer words."""
    tree, folders, broken = dist / "site/pt-BR", {}, {}
    for path in sorted(tree.rglob("index.html")):
        parts = path.parent.relative_to(tree).parts
        if not {"pokerole3", "run", "balance"} & set(parts):
            kind = parts[: parts.index("moves") + 1] if "moves" in parts else parts[1:2] or parts
            folders.setdefault((kind, len(parts)), []).append(path)
    largest = [max(alike, key=lambda it: it.stat().st_size) for alike in folders.values()]
    for path in (dist / "site/index.html", *largest):
        page = visit(path.parent.relative_to(dist / "site"))
        if page.locator("#list-browser").count():
            page.locator(".found").wait_for()
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 740})
            broken[page.url, width] = broken_words(page)
    assert {place: words for place, words in broken.items() if words} == {}


def test_the_home_page_names_its_games_at_once_and_shows_whole_cards(visit):
    page = visit("pt-BR")
    for game in ("Pokémon 5e", "Pokerole 3.0", "Marsh Lights"):
        expect(page.get_by_role("link", name=game).first).to_be_in_viewport(ratio=1)
    cut = "all => all.map(it => it.getBoundingClientRect().bottom > it.closest('.hero').getBoundingClientRect().bottom)"
    assert page.locator(".fan .card").evaluate_all(cut) == [False] * 3
    expect(page.locator(".fan .card").first.locator(".rules-text").first).to_be_visible()


def test_a_phone_keeps_each_number_with_its_name(visit):
    for species, name in (("poke5e/species/puddlet", "FOR"), ("pokerole/species/pebblet", "Força")):
        stats = visit(f"pt-BR/{species}").locator(".facts dd", has_text=name)
        stats.evaluate("it => it.style.flex = '0 0 min-content'")
        lines = stats.evaluate("it => Math.round(it.offsetHeight / parseFloat(getComputedStyle(it).lineHeight))")
        assert lines == stats.inner_text().count(",") + 1
    first = visit("pokerole/rules/health").locator(".folds tbody th").first
    assert say("pokerole-views.column.defender") in first.evaluate("it => getComputedStyle(it, '::before').content")


def test_a_conditions_rule_is_not_set_as_flavour(visit):
    expect(visit("pokerole/conditions/burn-1").locator(".card .rules-text")).to_contain_text("as each round ends")
    expect(visit("moves/acid").locator(".card .flavour")).to_have_css("font-style", "italic")


def test_a_sentence_names_a_language_in_its_own(visit):
    names = visit("pt-BR/downloads/foundry").locator("details.asides summary")
    expect(names).to_have_text(
        [say("site.install-files-in", lang="pt-BR", language=it) for it in ("inglês", "espanhol")]
    )

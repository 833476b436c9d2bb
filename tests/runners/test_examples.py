"""The book's examples in their runners, and the links back to the book."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.phrases import say

GAMES = ["poke5e", "ptr", "pokerole"]
# Mounts the table anew for each example, which takes a fraction of the time of loading the page for each.
STEP_THROUGH = """async ([data, ids]) => {
    const shown = [];
    for (const id of ids) {
        const root = document.body.appendChild(document.createElement("div"));
        history.replaceState(null, "", `?example=${id}`);
        rulepressRunner.startRunner(root, JSON.parse(data));
        const next = root.querySelector(".rt-go .rt-main");
        const [told, explained] = [[], []];
        for (;;) {
            const lines = [...root.querySelectorAll(".rt-latest .rt-item")];
            const details = lines.map((line) => line.querySelector(".rt-detail")?.textContent ?? "");
            told.push(lines.map((line, at) => line.textContent.replace(details[at], "").replace(/\\s§$/, "")));
            explained.push(...details.filter(Boolean));
            if (next.ariaDisabled) break;
            next.click();
            await new Promise((drawn) => queueMicrotask(drawn));
        }
        const links = [...root.querySelectorAll("a")].map((link) => link.getAttribute("href"));
        shown.push({ told, explained, links });
        root.remove();
    }
    return shown;
}"""


def page_data(site, game):
    script = (site / f"run/{game}/data.js").read_text(encoding="utf-8")
    return json.loads(script[script.index("{", script.rindex("startRunner(")) : script.rindex("}") + 1])


def leads_somewhere(folder, href):
    path, _, anchor = href.partition("#")
    page = folder / path
    return page.is_file() and (not anchor or f'id="{anchor}"' in page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_examples_step_through_as_their_pages_tell_them(visit, site, compiled, game):
    refs = [entry.ref for entry in compiled.book.games[game].of_kind("example")]
    assert refs
    shown = visit(game).page.evaluate(STEP_THROUGH, [json.dumps(page_data(site, game)), [ref.id for ref in refs]])
    for ref, example in zip(refs, shown, strict=True):
        steps = compiled.edition("en").play(ref).steps
        assert example["told"] == [[line.text.plain for line in step] for step in steps], ref
        if ref.id == "five-will-pressed":
            assert example["explained"] == [
                compiled.edition("en").card(replace(ref, kind="ability", id="pressure")).gist.plain
            ]
    links = {link for example in shown for link in example["links"]}
    assert [link for link in links if not leads_somewhere(site / "run" / game, link)] == []


def test_an_example_opens_from_its_page_and_leaves_the_stored_game_alone(visit, site, compiled):
    runner = visit("poke5e").press("table.start").play(1)
    stored = runner.view()
    example = next(each for each in compiled.book.games["poke5e"].of_kind("example") if len(each.fields["steps"]) > 2)
    runner.page.goto(f"{site.as_uri()}/{example.ref.game}/examples/{example.ref.id}/index.html")
    runner.page.locator(f'a[href$="?example={example.ref.id}"]').click()
    runner.press("table.next-step", "table.next-step", "table.previous-step").reload()
    expect(runner.turn).to_contain_text(say("table.example-step", number=1, total=len(example.fields["steps"])))
    assert runner.press("table.leave-example").view() == stored
    runner.page.go_back()
    expect(runner.turn).to_contain_text(say("table.example-step", number=1, total=len(example.fields["steps"])))

    runner = visit("poke5e", f"?example={example.ref.id}&step=1").press("table.play-on").reload()
    assert runner.save()["steps"][0]["who"] == example.fields["steps"][0]["who"]
    expect(runner.button(say("table.shelf", number=1))).to_be_visible()


def test_an_unknown_example_is_explained(visit):
    runner = visit("ptr", "?example=constructor&rules=chess&step=x")
    expect(runner.notice).to_contain_text(say("table.no-example"))
    expect(runner.button("table.start")).to_be_visible()

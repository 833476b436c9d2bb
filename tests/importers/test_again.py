"""A second import, and one that is interrupted, lose nothing of the user's."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from tests.importers.samples import TWIRL, move
from tests.support.projects import snapshot
from tests.support.runs import posix_only

FILE = "poke5e/moves/imported-poke5e.yml"
IMPORT = [sys.executable, "-m", "rulepress", "import"]


@pytest.fixture
def bring(book, offer):
    def run(*flags, **changes):
        return book.run("import", "poke5e", offer("moves.json", {"moves": [TWIRL | changes]}), *flags)

    assert run().status == 0
    return run


def edit(book, old, new):
    text = book.path(FILE).read_text()
    assert old in text
    book.path(FILE).write_text(text.replace(old, new))


def test_the_same_data_changes_no_byte(book, bring):
    before = snapshot(book.root)
    assert "0 entries added, 0 updated" in bring().stdout
    assert snapshot(book.root) == before


def test_news_from_the_source_arrives_beside_the_users_edits_and_comments(book, bring):
    edit(book, "  type: fairy", "  # Our table plays it as fire.\n  type: fire  # agreed in May")
    assert bring(pp=20).stderr == ""
    twirl, text = move(book, "twirl").fields, book.path(FILE).read_text()
    assert (twirl["type"], twirl["battle"]["pp"]) == ("fire", 20)
    assert "# Our table plays it as fire." in text and "# agreed in May" in text


def test_an_entry_that_the_import_does_not_touch_stays_as_typed(book, bring):
    mine = "- id: hop\n  name:   Hop\n  type: fire\n  power:\n      - dex\n  appeal: +2\n"
    book.write(FILE, mine + book.path(FILE).read_text())
    assert bring(pp=20).status == 0
    assert book.path(FILE).read_text().startswith(mine) and move(book, "twirl").fields["battle"]["pp"] == 20


def test_where_both_changed_a_field_the_users_stays_until_they_ask(book, bring):
    edit(book, "pp: 15", "pp: 10")
    warning = bring(pp=20).stderr
    assert f"content/{FILE}:" in warning and "10" in warning and "20" in warning
    assert move(book, "twirl").fields["battle"]["pp"] == 10
    bring("--overwrite", pp=20)
    assert move(book, "twirl").fields["battle"]["pp"] == 20


def test_a_deleted_entry_stays_deleted(book, bring):
    book.path(FILE).unlink()
    bring(pp=20)
    assert move(book, "twirl") is None


def test_a_moved_entry_is_updated_where_it_now_stands(book, bring):
    book.path(FILE).rename(book.path("poke5e/moves/mine.yaml"))
    bring(pp=20)
    assert "pp: 20" in book.path("poke5e/moves/mine.yaml").read_text()
    assert not book.path(FILE).exists()


def test_without_its_record_an_import_overwrites_nothing(book, bring):
    book.path(".imported/poke5e.json").write_text("{")
    assert "damaged" in bring(pp=20).stderr
    book.path(".imported/poke5e.json").unlink()
    assert "is kept" in bring(pp=20).stderr
    assert move(book, "twirl").fields["battle"]["pp"] == 15


def test_a_full_disk_leaves_every_file_as_it_was(book, bring, monkeypatch):
    synced = []

    def full_after_one(descriptor):
        if synced:
            raise OSError(errno.ENOSPC, "No space left on device")
        synced.append(descriptor)

    before = snapshot(book.root)
    monkeypatch.setattr(os, "fsync", full_after_one)
    result = bring(pp=20)
    assert (result.status, snapshot(book.root)) == (1, before)
    assert "No space left" in result.stderr


@pytest.mark.parametrize("dying_in", ["fsync", "replace"])
@posix_only
def test_a_killed_import_leaves_a_sound_book_and_the_next_one_finishes(book, bring, offer, dying_in):
    script = f"""if True:
        import os, sys, rulepress.cli
        original = os.{dying_in}
        os.{dying_in} = lambda *arguments: (original(*arguments), os.kill(os.getpid(), 9))
        rulepress.cli.main(sys.argv[1:])"""
    call = ["import", "poke5e", offer("moves.json", {"moves": [TWIRL | {"pp": 20}]}), "--into", book.root]
    assert subprocess.run([sys.executable, "-c", script, *call], check=False).returncode == -signal.SIGKILL
    assert move(book, "twirl").fields["battle"]["pp"] == (15 if dying_in == "fsync" else 20)
    assert bring(pp=20).stderr == bring(pp=25).stderr == ""
    assert move(book, "twirl").fields["battle"]["pp"] == 25
    assert not list(book.root.rglob("*.draft"))


def test_two_imports_at_once_both_arrive(book, offer):
    sheets = [offer(f"{name}.csv", f"name,dice\n{name},2\n") for name in ("hop", "skip")]
    runs = [subprocess.Popen([*IMPORT, "csv", sheet, "--game", "ptr", "--into", book.root]) for sheet in sheets]
    assert [run.wait() for run in runs] == [0, 0]
    assert move(book, "hop", "ptr") and move(book, "skip", "ptr")

import pytest

from benchmarks.rule_search import answered, questions
from rules import manual
from rules.registry import slugs


def found(slug, query):
    return [topic.key for _, topic in manual.search(slug, query)]


@pytest.mark.parametrize(
    ("slug", "query", "key"),
    [
        ("zagami", "what does spore do", "enzyme-actions"),
        ("homeworlds", "attack", "the-four-powers"),
        ("homeworlds", "how do I lose", "winning"),
        ("homeworlds", "blow up a star", "catastrophes"),
        ("homeworlds", "four of the same color", "catastrophes"),
        ("primordial-soup", "my amoeba died", "deaths"),
        pytest.param("twin-win", "hub", "moving", id="a synonym"),
        pytest.param("lunar-invaders", "next to", "the-moons", id="a synonym of two words"),
        pytest.param("petal-battle", "how do I write a flip", "notation", id="how to type"),
        pytest.param("homeworlds", "catastrofe", "catastrophes", id="misspelt"),
        pytest.param("homeworlds", "sacr", "sacrifices", id="half typed"),
    ],
)
def test_a_question_opens_its_topic(slug, query, key):
    assert found(slug, query)[0] == key


ENDINGS = {
    "black-ice": "guessing",
    "color-wheel": "par",
    "ice-towers": "ending-and-scoring",
    "martian-chess": "ending-the-game",
    "powerhouse": "powerhouses",
    "primordial-soup": "scoring-and-winning",
    "pyramid-sham-bo": "showdown",
}


@pytest.mark.parametrize("slug", slugs())
def test_every_game_says_when_it_ends(slug):
    assert found(slug, "when does the game end")[0] == ENDINGS.get(slug, "winning")


@pytest.mark.parametrize("slug", slugs())
def test_a_heading_finds_its_own_topic(slug):
    assert [topic.title for topic in manual.topics(slug) if found(slug, topic.title)[0] != topic.key] == []


@pytest.mark.parametrize("slug", slugs())
def test_every_entry_in_topics_toml_has_its_heading_and_a_key_fit_for_a_button(slug):
    topics = {topic.key: topic for topic in manual.topics(slug)}
    for key, entry in manual.topic_entries(slug).items():
        assert key in topics, f"rules.md has no heading {entry.heading!r}"
        assert key.replace("-", "").isalnum() and key.islower() and len(key) <= 40
        assert entry.covers in ("", "setting-up", "winning")


def test_a_reworded_heading_keeps_its_key_and_a_new_one_gets_its_own(monkeypatch):
    texts = {"rules.md": "Play.\n## Taking pieces\nLand on one.\n## Sudden death\nOne capture wins."}
    texts["topics.toml"] = '[capturing]\nheading = "Taking pieces"'
    monkeypatch.setattr(manual, "game_file", lambda slug, name: texts[name])
    monkeypatch.setattr(manual, "topics", manual.topics.__wrapped__)
    assert [topic.key for topic in manual.topics("any")] == ["summary", "capturing", "sudden-death"]
    for name in ("capturing", "Capturing", "Taking pieces"):
        assert manual.topic_named("any", name).title == "Taking pieces"


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("how does an amoeba move", "primordial-soup"),
        ("how does the queen move", "martian-chess"),
        ("homeworlds attack", "homeworlds"),
        ("how do I launch a rocket", "launchpad-23"),
    ],
)
def test_scores_compare_across_games(query, slug):
    assert max((score, each) for each in slugs() for score, _ in manual.search(each, query))[1] == slug


@pytest.mark.parametrize("query", ["", "???", "how do I", "castling", "🎲" * 5000], ids=range(5))
def test_a_query_about_nothing_here_finds_nothing(query):
    assert found("martian-chess", query) == []


def test_nine_in_ten_tuning_questions_are_right_first_time():
    asked = questions(held_out=False)
    assert sum(map(answered, asked)) >= 0.9 * len(asked)

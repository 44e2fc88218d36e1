import pytest

from hunch.services.core.parsing.times import zone_names
from hunch.services.core.parsing.times.time_zones import (
    UnknownTimeZone,
    WhichTimeZone,
    find_zone,
    label,
    zones_like,
    zones_named,
)
from hunch.services.core.zones import zone

ZONES = {
    "America/Los_Angeles": "Pacific|Pacific Time|PST|PT|San Francisco|LA|California|west coast"
    "|Portland, Oregon|Seattle, USA|Pacific Standard Time",
    "America/Chicago": "Central|central time zone|Dallas|Saint Louis|Austin, Texas",
    "America/New_York": "Eastern Time|eastern|EST|EDT| new  york |newyork|NYC|Washington, D.C."
    "|America/New York|america/new_york|Atlanta, Georgia",
    "America/Sao_Paulo": "São Paulo|sao paulo|Rio de Janeiro|Brasília Time",
    "America/Vancouver": "Vancouver",
    "America/Puerto_Rico": "San Juan, Puerto Rico",
    "Asia/Kolkata": "Delhi|Mumbai|India|India Standard Time|UTC+5:30|GMT+5.5|+0530|kolkata",
    "Asia/Kathmandu": "Nepal|UTC+5:45",
    "Asia/Tokyo": "Japan|JST|Osaka|tokyo time",
    "Asia/Seoul": "South Korea|Korea",
    "Europe/Berlin": "Germany|CET|CEST|Central European Time|München",
    "Europe/London": "UK|U.K.|England|the United Kingdom|BST|London, UK",
    "Europe/Amsterdam": "the Netherlands|Holland",
    "Europe/Istanbul": "Türkiye|Turkey",
    "US/Pacific": "us/pacific|US Pacific",
    "UTC": "utc|Etc/UTC|UTC+0|GMT-0|Zulu|Etc/GMT",
    "Etc/GMT-2": "UTC+2|GMT+2|utc +02:00|+2|UTC+0200|Etc/GMT-2",
    "Etc/GMT+5": "UTC-5|UTC−5|GMT - 5",
    "Etc/GMT-10": "UTC+10|+1000",
}
CHOICES = {
    "East": "America/New_York",
    "San Juan": "America/Puerto_Rico",
    "IST": "Asia/Kolkata",
    "CST": "America/Chicago",
    "GMT": "UTC",
    "USA": "America/New_York",
    "Canada": "America/Toronto",
    "Australia": "Australia/Sydney",
    "Brazil": "America/Sao_Paulo",
    "Russia": "Europe/Moscow",
    "Spain": "Europe/Madrid",
    "Georgia": "America/New_York",
    "Samoa": "Pacific/Apia",
    "UTC+9:30": "Australia/Adelaide",
}


@pytest.mark.parametrize(("text", "name"), [(t, z) for z in ZONES for t in ZONES[z].split("|")])
def test_a_zone_is_found_by_any_of_its_names(text, name):
    assert find_zone(text) == name
    assert zones_like(text)[0] == name


@pytest.mark.parametrize(("text", "likeliest"), CHOICES.items())
def test_a_name_of_several_zones_offers_a_short_list(text, likeliest):
    with pytest.raises(WhichTimeZone) as question:
        find_zone(text)
    assert question.value.zones[0] == likeliest
    assert 2 <= len(question.value.zones) <= 8


@pytest.mark.parametrize(
    "text", ["", "Mars", "../../x", "North", "time", "UTC+15", "UTC+2:10", "2"]
)
def test_what_names_no_zone_is_refused(text):
    with pytest.raises(UnknownTimeZone):
        find_zone(text)


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("de", "Schweiz", "Europe/Zurich"),
        ("de", "Oesterreich", "Europe/Vienna"),
        ("de", "Tokyo", "Asia/Tokyo"),
        ("fr", "Bruxelles", "Europe/Brussels"),
        ("fr", "Maroc", "Africa/Casablanca"),
        ("fr", "heure de Paris", "Europe/Paris"),
        ("es", "Nueva York", "America/New_York"),
        ("es", "CET", "Europe/Berlin"),
        ("pt", "Horário de Brasília", "America/Sao_Paulo"),
        ("hi", "भारत", "Asia/Kolkata"),
    ],
)
def test_a_zone_is_found_by_its_name_in_the_admins_language(language, text, name):
    assert find_zone(text, language) == zones_like(text, language)[0] == name


@pytest.mark.parametrize(
    ("language", "text", "likeliest"),
    [
        ("pt", "PT", "Europe/Lisbon"),
        ("pt", "MT", "America/Cuiaba"),
        ("es", "Granada", "America/Grenada"),
        ("de", "MEZ", "Europe/Berlin"),
        ("de", "Europa/Berlin", "Europe/Berlin"),
        ("en", "Schweiz", "Europe/Zurich"),
        ("en", "(UTC-05:00) Eastern Time (US & Canada)", "America/New_York"),
        ("en", "Paris, Texas", "Europe/Paris"),
        ("en", "Sidney", "Australia/Sydney"),
        ("en", "IL", "Asia/Jerusalem"),
    ],
)
def test_a_doubtful_name_is_asked_about_and_never_taken(language, text, likeliest):
    with pytest.raises(WhichTimeZone) as question:
        find_zone(text, language)
    assert question.value.zones[0] == likeliest


def test_every_suggestion_is_accepted_and_loads():
    for name in {*zones_like(""), *(z for zones in zone_names.index().values() for z in zones)}:
        assert zone(find_zone(name)).key == name


def test_a_name_is_suggested_from_its_beginning():
    assert zones_like("kolk") == zones_like("mumb") == ["Asia/Kolkata"]
    assert "Europe/Oslo" in zones_like("europe/")


@pytest.mark.parametrize("hours", [hours for hours in range(-12, 15) if hours])
def test_an_offset_is_shown_as_it_is_typed(hours):
    name = find_zone(f"UTC{hours:+}")
    assert zone(name).utcoffset(None).total_seconds() == hours * 3_600
    assert label(name) == f"UTC{hours:+}"


def test_a_place_is_shown_by_its_own_name():
    assert label("Europe/Oslo") == "Europe/Oslo"


def test_every_listed_name_finds_its_zones():
    for table in ("cities", "regions"):
        for name, aliases in zone_names.table(table).items():
            assert [find_zone(alias) for alias in aliases] == [name] * len(aliases)
    for table in ("shared", "abbreviations"):
        for alias, names in zone_names.table(table).items():
            assert zones_named(alias) == tuple(names)

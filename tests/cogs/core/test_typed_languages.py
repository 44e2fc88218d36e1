"""What members type in each language, read with the words of its real catalogue."""

import random
import re
from datetime import date, datetime, timedelta
from fractions import Fraction

import pytest
from babel.dates import format_date

from hunch.engine.twists import TWISTS
from hunch.services.core.parsing.guesses import parse_guess
from hunch.services.core.parsing.numbers import Most, Share, parse_amount, parse_number
from hunch.services.core.parsing.splits import parse_split
from hunch.services.core.parsing.times.start_times import (
    BadStart,
    Start,
    WhichStart,
    parse_start,
)
from hunch.services.core.refusals import BadNumber, NumberFault
from hunch.services.core.types import Currency
from hunch.services.core.zones import zone
from hunch.services.servers.channel_rules import twist_names
from hunch.services.traps.setting import read_lies
from hunch_cogs.core.inputs import start_option
from hunch_cogs.tournaments.hosting import Hosting
from hunch_cogs.ui import names, words
from hunch_cogs.ui.languages import LANGUAGES
from hunch_cogs.ui.translation import number, pgettext, speaking
from hunch_cogs.ui.vocabulary import vocabulary

ZONE = "America/New_York"
WEDNESDAY = int(datetime(2026, 12, 16, 15, tzinfo=zone(ZONE)).timestamp())
HALF, ALL = Share(Fraction(1, 2)), Share(Fraction(1))
UNSURE = NumberFault.AMBIGUOUS
COINS = Currency("coins", "🪙")
every_language = pytest.mark.parametrize("code", LANGUAGES)


def typed_in(code, channel=None):
    return vocabulary(LANGUAGES[code], LANGUAGES[channel or code])


def misread(table, read):
    found = {
        text: (read(text), meant) for meant, texts in table.items() for text in texts.split("|")
    }
    return {text: got for text, (got, meant) in found.items() if got != meant}


AMOUNTS = {
    "en-US": {
        1000: "1,000|$1,000|£1k|1000$|one grand",
        HALF: "fifty percent",
        UNSURE: "1.000|2 mil",
        NumberFault.NOT_A_NUMBER: "tausend|mitad|hundreds|50¢|-$5",
    },
    "de": {
        1000: "1.000|1 000|1'000|tausend|1k|1.000,00|1,000.00|1.000 Münzen|1000 munzen|1 Tsd.",
        100: "100,-|100,- €|hundert Münzen",
        1500: "1,5k|1.5k|1,5 Tausend",
        10**6: "1.000.000|1,000,000|1 Mio.|eine Million|1 Mio. Münzen|10,00,000",
        500_000: "500.000|eine halbe Million",
        2 * 10**9: "2 Mrd.|2 Milliarden|zwei Milliarden",
        HALF: "die Hälfte|HÄLFTE|50 %|50 Prozent|half|die Hälfte meiner Münzen",
        ALL: "alles|all",
        Most(): "maximal|max",
        UNSURE: "1,000|1,500k|2 Billion|10.00|1.00.0",
        NumberFault.FRACTION: "1,5",
    },
    "es-ES": {
        1000: "1.000|mil|1 mil|mil monedas",
        2000: "dos mil|2mil",
        10**6: "un millón de monedas|1 millon|1M",
        2 * 10**9: "2 mil millones",
        HALF: "la mitad|50 por ciento",
        UNSURE: "1,000|2b",
        NumberFault.NOT_A_NUMBER: "unas monedas|miles",
    },
    "es-419": {1000: "1,000|mil", 1500: "1.5 mil|1,5k", ALL: "todo", UNSURE: "1.000"},
    "pt-BR": {
        1000: "1.000|mil moedas|R$ 1.000,00",
        2_500_000: "2,5 mi|2,5 milhões",
        HALF: "metade",
        ALL: "tudo",
    },
    "fr": {
        1000: "1 000|1\u202f000|1\xa0000 pièces|mille",
        HALF: "la moitié|moitie|50\u202f%|50 pour cent",
        UNSURE: "1,000|1.000|2bn",
        80: "quatre-vingts",
    },
    "hi": {
        100_000: "1,00,000|१,००,०००|1 लाख|एक लाख|1 lakh|100,000|1 लाख सिक्के",
        500: "₹500|Rs. 500|500/-|पाँच सौ",
        2000: "2 हज़ार|2 हजार|२ hazaar",
        15_000_000: "1.5 करोड़",
        HALF: "आधा|50 प्रतिशत",
        UNSURE: "1.000",
    },
}


@pytest.mark.parametrize("code", AMOUNTS)
def test_amounts(code):
    def read(text):
        try:
            return parse_amount(text, (), typed_in(code))
        except BadNumber as bad:
            return bad.fault

    assert misread(AMOUNTS[code], read) == {}


# None stands for a refusal.
GUESSES = {
    "en-US": {
        42: "is it 42?|42🙏|4️⃣2️⃣|4️⃣ 2️⃣|forty two|i think 42|hmm... 42|42 lol"
        "|my guess: 42|is it forty-two?|42 :)|#42|um, 42|42 <:pray:123456789012345678>",
        7: "seven|lucky 7|maybe seven",
        100: "a hundred|one hundred",
        2000: "maybe 2k|two thousand",
        1250: "let's try 1,250|twelve hundred fifty",
        10: "🔟",
        None: "not 42|4 2|-5|4.5|42 or 43|this one|give me one more|higher than 50|> 50"
        "|half of 50|minus 5|2 dozen|one fifty|forty twoo|5o|2 thousend|50/50|maybe 4.5"
        "|it isn't 42|o|between 40 and 50|maybe -5"
        "|50, 100|50 🙏 100|5 hazaar|3 tausnd",
    },
    "de": {
        50: "fünfzig|Fuenfzig|funfzig|vielleicht fünfzig",
        37: "vielleicht 37?|siebenunddreißig|siebenunddreissig|ich nehme die 37|ist es 37|eine 37",
        1: "eins",
        101: "hunderteins",
        2500: "zweitausendfünfhundert|2.500|ich sag 2.500",
        12: "zwölf|zwoelf",
        1000000: "eine Million",
        None: "nicht 42|noch ein Versuch|4,5|vier zwei|über 50|gib acht|40 bis 50",
    },
    "fr": {
        75: "soixante-quinze|soixante quinze|75 peut-être|c'est 75 ?|je dirais 75|septante-cinq",
        99: "quatre-vingt-dix-neuf",
        21: "vingt et un|peut-être vingt et un",
        0: "zéro|zero",
        80: "quatre-vingts",
        1: "un",
        1500: "mille cinq cents|1 500|disons 1 500",
        None: "pas 42|un indice|quoi de neuf|moins de 50|une centaine|4 ou 5",
    },
    "es-ES": {
        75: "setenta y cinco|¿es 75?|creo que 75|el 75|¿será el setenta y cinco?|es un 75",
        22: "veintidós|veintidos",
        23: "veintitres",
        26: "veintiseis",
        16: "dieciseis",
        100: "cien",
        500: "quinientos",
        2000: "dos mil|quizás 2 mil",
        None: "no es 42|una pista|más de 50|secenta y cinco|unos|cuatro dos",
    },
    "pt-BR": {
        50: "cinquenta|acho que é 50|será 50?|50 kkkk|chuto cinquenta|é o 50",
        42: "quarenta e dois",
        3: "três|tres",
        14: "catorze|quatorze",
        250: "duzentos e cinquenta",
        2: "duas",
        1000000: "um milhão|um milhao",
        None: "não é 42|uma dica|menos de 50|meia dúzia|2 dúzias|quarenta dois",
    },
    "hi": {
        50: "पचास|शायद पचास|क्या 50 है?|५०|shayad 50",
        42: "42।|बयालीस|४२ है|४२।",
        15: "पंद्रह|पन्द्रह",
        6: "छह|छः",
        5: "पांच",
        250: "दो सौ पचास",
        99: "निन्यानवे",
        100000: "एक लाख",
        None: "42 नहीं|हिंट दो|एक बार और|डेढ़ सौ|साढ़े 3 सौ|50 से ज़्यादा|सौ सौ|5 sou se kam",
    },
}


@pytest.mark.parametrize("code", GUESSES)
def test_guesses(code):
    def read(text):
        try:
            return parse_guess(text, typed_in(code))
        except BadNumber as bad:
            assert bad.text == text
            return None

    assert misread(GUESSES[code], read) == {}


def starts(text, code, now=WEDNESDAY, where=ZONE):
    try:
        return [parse_start(text, where, now, typed_in(code))]
    except WhichStart as which:
        return list(which.readings)


# It is 15:00 on Wednesday 16 December.
STARTS = {
    "de": {
        "16.12 15:00": "jetzt",
        "16.12 15:30": "in einer halben Stunde|in 30 Minuten|30 Min.",
        "16.12 17:00": "in 2 Stunden|in zwei Std.|2h",
        "16.12 20:00": "heute Abend um 8|20 Uhr|heute um acht Uhr abends",
        "17.12 08:00": "morgen früh um 8|morgen 8am|morgen 08:00",
        "17.12 08:00, 17.12 20:00": "morgen um 8|morgen 8 Uhr",
        "17.12 20:00": "morgen 20 Uhr|Morgen Abend um 8|morgen 20h|tomorrow 20 Uhr",
        "17.12 20:30": "morgen 20.30 Uhr|morgen 20 Uhr 30|Do. 20:30",
        "18.12 09:00": "Freitag morgen um 9|Freitagmorgen 9 Uhr|um 9 am Freitag morgens",
        "18.12 15:00": "in 2 Tagen",
        "23.12 20:00": "in einer Woche 20h|in sieben Tagen 20h",
        "18.12 20:00": "übermorgen 20 Uhr|Freitagabend um 8|um 20 Uhr am Freitag|am 18. um 20 Uhr",
        "18.12 20:00, 25.12 20:00": "nächsten Freitag 20 Uhr",
        "03.01 20:00": "3.1. 20:00|3.1.2027 20:00|3.1.27 20 Uhr|3/1 20:00|am 3. Januar um 20 Uhr",
        "25.12 20:00": "12/25 8pm|Freitag nächste Woche 20 Uhr|25. Dez. 20:00",
        "18.12 20:00 every 7": "jeden Freitag 20 Uhr|freitags um 20 Uhr",
        "16.12 20:00 every 1": "täglich 20 Uhr|jeden Tag um 20 Uhr|jeden Abend um 8",
        "UNCLEAR": "halb 8|morgen um halb acht|viertel 8"
        "|viertel vor acht|fünf nach acht|vor 2 Stunden",
        "PAST": "gestern 20 Uhr|heute morgen um 9",
        "NO_TIME_OF_DAY": "morgen|3.1.",
        "WRONG_WEEKDAY": "Montag, 3.1. 20:00",
        "UNSUPPORTED_REPEAT": "jeden Monat 20 Uhr|alle 2 Wochen",
    },
    "es-ES": {
        "16.12 16:30": "en una hora y media|en hora y media|en 90 minutos",
        "16.12 17:00": "en 2 horas|dentro de dos horas",
        "16.12 17:30": "en 2 horas y media",
        "16.12 20:00": "esta noche a las 8|hoy a las 20 hs|a las 20 horas|8 p. m.",
        "16.12 20:00, 17.12 11:00": "20 horas|20 hrs",
        "16.12 21:00, 17.12 00:00, 17.12 09:00": "9 hrs|9hrs",
        "23.12 20:00": "en 7 días 20h",
        "17.12 08:00": "mañana a las 8 de la mañana|mañana por la mañana a las 8|mañana 8 a. m.",
        "17.12 08:00, 17.12 20:00": "mañana a las 8",
        "17.12 00:00, 17.12 12:00": "mañana a las 12 de la mañana",
        "17.12 14:00": "mañana a las 20:00 hora de Madrid|mañana 19:00 Londres",
        "17.12 20:00": "mañana a las 8 de la tarde|manana 20:00",
        "17.12 20:30": "mañana a las 8 y media de la noche",
        "18.12 20:00": "pasado mañana a las 20:00|el viernes 18 a las 20:00|el 18 a las 20:00",
        "18.12 20:00, 25.12 20:00": "el próximo viernes a las 20:00|el viernes que viene 20:00",
        "22.12 20:00": "mar 20:00|martes 20h",
        "03.01 20:00": "3/1 20:00|el 3 de enero a las 20:00|3-ene 20:00|3/ene/2027 20:00",
        "05.01 20:00, 05.03 20:00": "mar 5 20:00",
        "18.12 20:00 every 7": "los viernes a las 20:00|todos los viernes 20:00",
        "PAST": "esta mañana a las 9",
        "NO_TIME_OF_DAY": "mañana|mañana por la mañana",
        "UNCLEAR": "diez para las ocho|hace 2 horas|en unos minutos|a las 8 menos cuarto"
        "|de 18 a 20h",
    },
    "es-419": {"17.12 20:00": "mañana 8pm|mañana a las 8:00 p.m.", "03.01 20:00": "3/1 8pm"},
    "pt-BR": {
        "16.12 15:30": "daqui a meia hora",
        "16.12 17:00": "em 2 horas|daqui a duas horas",
        "17.12 12:30": "amanhã ao meio-dia e meia",
        "17.12 18:00": "amanhã às 20h horário de Brasília",
        "17.12 20:00": "amanhã às 20h|amanha as 8 da noite|quinta-feira às 20 horas",
        "18.12 20:30": "sexta 20h30|sex. 20:30|depois de amanhã às 20h30min",
        "21.12 20:00": "segunda às 20h|seg 20h|2ª 20h|2ª-feira às 20h",
        "18.12 20:00": "6ª às 20h|daqui a 2 dias 20h",
        "18.12 20:00, 06.01 20:00": "6º 20h",
        "16.12 21:00, 17.12 00:00, 17.12 09:00": "9 hrs",
        "17.12 15:00, 17.12 23:00": "amanhã 20h PT",
        "25.12 20:00": "25 dez 20h|dia 25 às 20h|em 25 de dezembro às 20h|25/12 20h",
        "01.01 20:00": "1º de janeiro às 20h",
        "18.12 20:00 every 7": "toda sexta às 20h|às sextas-feiras às 20h",
    },
    "fr": {
        "16.12 15:15": "dans un quart d’heure",
        "16.12 16:00": "cet après-midi à 4 heures",
        "16.12 17:30": "dans 2 heures 30|dans deux heures et demie|dans 2h30",
        "16.12 19:00": "ce soir à sept heures|aujourd'hui à 19h",
        "17.12 12:00": "demain midi",
        "17.12 14:00": "demain 20h CET|demain 20h heure de Paris",
        "17.12 20:30": "demain 20h30|demain à 20 heures 30|demain soir à 8h et demie|jeu. 20 h 30",
        "18.12 20:00": "après-demain 20h|vendredi 18 à 20h|dans 2 jours 20h|vendredi vingt heures",
        "18.12 20:00, 25.12 20:00": "vendredi prochain à 20h",
        "01.01 20:00": "le 1er janvier à 20h",
        "07.09 20:00": "7 sept. 20h|07/09 20h",
        "18.12 20:00 every 7": "tous les vendredis à 20h",
        "NO_TIME_OF_DAY": "vendredi prochain",
        "17.12 17:00": "demain à dix-sept heures",
        "UNCLEAR": "8h moins le quart|dans 1.000 minutes",
    },
    "hi": {
        "16.12 16:30": "डेढ़ घंटे बाद",
        "16.12 17:00": "2 घंटे बाद|दो घंटे में|२ घंटे के बाद",
        "16.12 21:00": "आज रात 9 बजे",
        "17.12 20:00": "कल शाम 8 बजे|कल रात ८ बजे|kal shaam 8 baje",
        "17.12 20:30": "कल शाम साढ़े 8 बजे|कल शाम 8 बजकर 30 मिनट पर",
        "17.12 08:00, 17.12 20:00": "कल 8 बजे",
        "18.12 14:00": "परसों दोपहर 2 बजे|शुक्रवार को दोपहर 2 बजे|18 तारीख को दोपहर 2 बजे",
        "03.01 20:00": "3 जनवरी को रात 8 बजे|3/1 20:00|रात 8 बजे 3 जनवरी",
        "NO_TIME_OF_DAY": "कल",
        "UNCLEAR": "कल शाम पौने आठ बजे|ढाई घंटे बाद",
    },
}


@pytest.mark.parametrize("code", STARTS)
def test_starts(code):
    def read(text):
        try:
            return ", ".join(
                f"{datetime.fromtimestamp(start.at, zone(ZONE)):%d.%m %H:%M}"
                + (f" every {start.every_days}" if start.every_days else "")
                for start in starts(text, code)
            )
        except BadStart as bad:
            return bad.fault.name

    assert misread(STARTS[code], read) == {}


def test_a_word_for_both_yesterday_and_tomorrow_is_asked_about_while_last_night_lasts():
    half_past_midnight = WEDNESDAY + 9 * 3_600 + 1_800
    assert starts("कल रात 1 बजे", "hi", half_past_midnight)[0].at == half_past_midnight + 1_800
    assert len(starts("कल रात 1 बजे", "hi", half_past_midnight)) > 1


@every_language
def test_an_english_start_means_the_same_to_everyone(code):
    texts = [
        "in a minute",
        "half an hour",
        "30M",
        "1h30",
        "in 2 days",
        "7 P.M.",
        "tomorrow 8am",
        "mon 9:30",
        "8pm EST",
        "2 mo 3d",
        "next friday at 8",
        "25 Dec 19:30",
        "2027-01-31T18:30Z",
        "every day at noon",
    ]
    assert [text for text in texts if starts(text, code) != starts(text, "en-US")] == []


@every_language
def test_numbers_on_cards_can_be_typed_back_by_anyone_in_the_channel(code):
    values = [0, 1, 2, 999, 1_000, 1_500, 12_345, 500_000, 10**6, 123_456_789, 10**12]
    with speaking(LANGUAGES[code]):
        printed = [(value, number(value), words.money(value, COINS)) for value in values]
        shares = {Fraction(n, 1_000): words.percent(n / 1_000) for n in (1, 125, 500, 1_000)}
        split = words.all_of(words.percent(share) for share in (0.5, 0.3, 0.2))
        twists, lies = words.all_of(map(names.twist, TWISTS)), words.all_of("257")
    for member in LANGUAGES:
        typed = typed_in(member, code)
        for value, figure, money in printed:
            assert parse_number(figure, typed) == parse_amount(money, (), typed) == value
        assert [parse_amount(text, (), typed).fraction for text in shares.values()] == list(shares)
        assert parse_split(split, typed) == [50, 30, 20]
        assert twist_names(twists, typed) == list(TWISTS)
        assert read_lies(lies, typed) == (2, 5, 7)


@every_language
def test_times_on_cards_can_be_typed_back(code):
    with speaking(LANGUAGES[code]):
        for seconds in (1, 45, 60, 900, 3_600, 7_200, 20 * 3_600, 86_400, 7 * 86_400):
            assert Start(WEDNESDAY + seconds) in starts(words.seconds(seconds), code)
        for day in (date(2027, 1, 1) + timedelta(days=29 * step) for step in range(12)):
            written = format_date(day, "long", LANGUAGES[code].locale)
            (start,) = starts(f"{written} 20:00", code)
            assert datetime.fromtimestamp(start.at, zone(ZONE)).date() == day
        assert [len(starts(example, code)) for example in start_option.examples()] == [1, 1, 1]


@every_language
def test_a_suggested_start_can_be_typed_back(code):
    draw = random.Random(code)
    places = ("Europe/Berlin", "America/Sao_Paulo", "Asia/Kolkata", "Asia/Kathmandu", "UTC", ZONE)
    for day in range(1, 365, 6):
        where = draw.choice(places)
        start = Start(
            WEDNESDAY + day * 86_400 + draw.randrange(96) * 900, draw.choice((None, 1, 7))
        )
        with speaking(LANGUAGES[code]):
            label = start_option.label(start, where, WEDNESDAY)
        assert starts(label, code, where=where) == [start], label


@pytest.mark.parametrize(
    ("code", "lies", "split", "twists"),
    [
        ("de", "Hinweis 2. und 5.", "1. Platz 70 %, 2. Platz 30 %", "Lugner und Chaos"),
        ("es-ES", "la 2ª y la 5ª", "1º 70 por ciento y 2º 30", "mentiroso y caos"),
        ("pt-BR", "a 2a e a 5a", "70% e 30%", "Mentiroso, chaos"),
        ("fr", "2e et cinq", "1er 70 % et 2e 30 %", "menteur et chaos"),
        ("hi", "२ और ५", "७० और ३० प्रतिशत", "झूठा और उथल-पुथल"),
    ],
)
def test_lists(code, lies, split, twists):
    assert read_lies(lies, typed_in(code)) == (2, 5)
    assert parse_split(split, typed_in(code)) == [70, 30]
    assert twist_names(twists, typed_in(code)) == ["liar", "chaos"]


@every_language
def test_the_examples_of_options_can_be_typed(code):
    options = {option.name: option.description for option in Hosting.create.parameters}

    def examples(text):
        found = re.findall(r'[`“„«"]([^`“”»"]+)[`“”»"]', text)
        assert found
        return found

    with speaking(LANGUAGES[code]):
        start, twists = (pgettext("command", options[name]) for name in ("start", "twists"))
    for text in examples(start):
        assert len(starts(text, code)) == 1
    assert twist_names(examples(twists)[0], typed_in(code)) == ["liar", "drift"]


def test_none_all_and_unknown_twists():
    assert read_lies("keine", typed_in("de")) == ()
    assert twist_names("कोई नहीं", typed_in("hi")) == []
    assert twist_names("todos", typed_in("es-419")) == list(TWISTS)
    assert twist_names("झूठी", typed_in("hi")) == ["झूठी"]

"""The catalogues, and choosing among them."""

import ctypes
import plistlib
import re
import runpy
from collections import Counter
from datetime import date
from itertools import product
from string import Formatter
from types import SimpleNamespace

import pytest
from babel import dates

from blackjack_gui import language
from blackjack_gui.language import LANGUAGES
from blackjack_gui.view.audio import narration

from .helpers import ROOT, cards

CODES = [code for code in LANGUAGES if code != "en"]
# Words that a translation must not mix up, by how each language begins them. A comma parts them.
OPPOSITES = {
    r"\bhit,\bstand": {
        "de": "zieh,steh",
        "es": "p[ie]d,pl[aá]nt",
        "fr": "tir,rest",
        "pt_BR": r"pe[çd],\bpar(e|ar?)\b",
        "ru": "ещё|берите|надо брать|взять,хватит|останов",
        "zh_CN": "要牌,停牌",
    },
    r"\bw[io]n,\blos[et]": {
        "de": "gew[io]nn|sieg,verl",
        "es": "gan|victoria,pi?erd|derrota",
        "fr": "gagn|gain,per[dt]",
        "pt_BR": "ganh|venc|vitór,perd|derrot",
        "ru": "выигр|побед|получ,проигр|пораж|теря",
        "zh_CN": "赢|胜,输|负|败",
    },
    r"\byou,dealer": {
        "de": r"\bd(u|ein|ich),dealer",
        "es": r"\bt[uúe]\b,crupier",
        "fr": "vous|votre,croupier",
        "pt_BR": "você|seu,crupiê",
        "ru": "^вы |вас|ваш|^вы$|ход сам,дилер",
        "zh_CN": "你,庄家",
    },
    r"\bsoft,\bhard": {
        "de": "soft,hard",
        "es": "bland,dur[oa]",
        "fr": r"souple,\bdure?\b",
        "pt_BR": "maci,dur[oa]",
        "ru": "мягк,жёстк",
        "zh_CN": "软,硬",
    },
    "or more,or less": {
        "de": r"\bab\b|oder mehr,\bbis\b",
        "es": "o más,o menos",
        "fr": "ou plus,ou moins",
        "pt_BR": "ou mais,ou menos",
        "ru": "выше,ниже",
        "zh_CN": "以上,以下",
    },
    r"\bright,better": {
        "de": "richtig,besser",
        "es": "acert|correct,mejor",
        "fr": r"\bbon,mieux",
        "pt_BR": "bem|cert,melhor",
        "ru": "верн,лучше",
        "zh_CN": "对的|都对,本该",
    },
}
# Words that a translation must keep. Each row has English, and then the languages of `CODES`.
CARD_WORDS = (
    r"\baces?\b \bass \bas\b \bas\b \bás\b туз (?<![a-z])a(?![a-z])",
    r"\bjacks?\b bube jota|\bj\b valet valete валет (?<![a-z])j",
    r"\bqueen dame reina|\bq\b \bdame \bdama дам (?<![a-z])q(?![a-z])",
    r"\bking könig \brey|\bk\b \broi \breis?\b корол (?<![a-z])k(?![a-z])",
)
EXCEPT = r"but\shit|except\b aber|außer pero|salvo mais|sauf mas|exceto [,.].но 但|除外"
OR_MORE = (
    r"or\smore \bab\b|mehr|mindestens o\smás ou\splus|au\smoins ou\smais выше|больше 以上|至少|满"
)
OR_LESS = r"or\sless (?<!\d\s)\bbis\b|weniger o\smenos ou\smoins ou\smenos ниже|меньше 以下"
KEPT = (
    r"\btwo\b zwei dos deux dois|duas две|два|двух|двумя 两",
    r"\bfive\b(?!\srules) fünf cinco cinq cinco пят 五",
    r"\bten\b zehn diez dix dez десят 十",
    EXCEPT,
    OR_MORE,
    OR_LESS,
    r"\bsoft soft bland souple maci мягк 软",
    r"\bhard hard dur[oa] \bdur dur[oa] жёстк 硬",
    r"\bbust überkauf pas saut estour переб 爆",
    "dealer dealer crupier croupier crupiê дилер 庄",
    r"\bstars?\b stern estrella étoile estrela зв[её]зд 星",
    r"\bhint tipp consejo conseil dica подсказ 提示",
    "mistake fehler error|fallo erreur|faute err ошиб 错|失误",
    "replay wiederhol repeti rejou repeti повтор|переигр 重玩",
    r"\bhit(?!.*without) zieh p[ie]d tir pe[çd] ещё|берите|берёт|брать|взять 要牌",
    r"\bstand(?!\swithout) steh pl[aá]nt rest \bpar хватит|остан|не.брать|брать.н 停",
    r"\b(wins?|won)\b(?!\swas) gew[io]nn|sieg gan|vict gagn|gain ganh|ven[cç]|vit"
    " выигр|побе[дж]|получ 赢|胜",
    r"\blos[et](?!.*(quit|saved)) verl|niederl pi?erd|derrota per[dt] perd|derrot"
    " проигр|пораж|теря 输|负|败",
    r"\bbeat schl[aä]g|unterlieg super|gana \bbat super|ganha против|бьёт|больше 大|赢",
    r"\bpush|\btie[sd]?\b unentsch|remis empat|igual égal empat|igua нич 平",
    "blackjack blackjack blackjack blackjack blackjack блэкджек 黑杰克|21点",
    r"\balways immer siempre toujours sempre всегда 始终|必",
    r"at\sonce sofort instante aussitôt|d’office hora сразу 立",
    r"automatically automatisch automátic automatique automatic автомат|переходит 自动",
    r"face.down verdeckt boca\sabajo cach virad закрыт 扣|暗",
    "flawless makellos impecable impeccable impec безупреч 完美",
    "either beide dos deux duas верны 都",
    r"\bequal gleich igual éga igua равн 相同",
    "streak serie racha série sequência сери 连",
)
NUMBER_WORDS = {  # from two to ten
    "en": "two|both|either three four five six seven eight nine ten",
    "de": "zwei drei vier fünf sechs sieben acht neun zehn",
    "es": "dos tres cuatro cinco seis siete ocho nueve diez",
    "fr": "deux trois quatre cinq six sept huit neuf dix",
    "pt_BR": "dois|duas três quatro cinco seis sete oito nove dez",
    "ru": "два|две|двух три|трёх четыре|четырёх пять|пяти шесть семь восемь девять десять|десяти",
    "zh_CN": "两(?!种打法) 三 四 五 六 七 八 九 十",  # a close call is one between "two moves"
}
# A translation may spell out a run of cards, and need not say all of why an ace drops to 1.
OTHER_NUMBERS = {
    "12 16 7": ("12 16 7 10", "12 16 7 8 9 10"),
    "12 4 6": ("12 4 5 6",),
    "10 11 1 11 21": ("10 11 1 11", "10 11 1 21", "10 11 21 1"),
    "1 11 21": ("1 21",),
}
# How each language says "no" or "not", or one of the few phrases that it uses instead.
DENIALS = {
    "en": r"\b(no|not|never|cannot|nothing) ",
    "de": r"\b(nicht|kein|nie|ohne|egal)",
    "es": r"\b(no\b|ni |ning|nunca|sin|nad|igual)",
    "fr": r"\b(n[ei] |n’|pas\b|aucun|sans|rien|peu de)",
    "pt_BR": r"\b(não|ninguém|nenhum|nunca|sem|nada)",
    "ru": r"\b(не\b|ни\b|ничего|прежний|без\b|нет\b|нельзя|несохран|остальные)",
    "zh_CN": "不|没|无|未|零",
}
# The sentences that some language words with a "not" of its own, by how they start in English.
SAID_WITH_A_NOT = (
    *("A close call", "A push is", "Another card", "Five cards is", "Standing on", "That dealer"),
    *("The cards were kind", "The dealer takes", "The dealer’s Blackjack wins", "The rule is to"),
    "This cost you the hand",
)
# The ace, jack, queen and king, and then spades, hearts, diamonds and clubs.
CARD_NAMES = {
    "de": "Ass Bube Dame König Pik Herz Karo Kreuz",
    "es": "as jota reina rey picas corazones diamantes tréboles",
    "fr": "as valet dame roi pique cœur carreau trèfle",
    "pt_BR": "ás valete dama rei espadas copas ouros paus",
    "ru": "туз валет дама король пиковой червовой бубновой трефовой",
    "zh_CN": "A J Q K 黑桃 红桃 方块 梅花",
}
# A swap of two blanks can reverse a result, so those that a language needs are listed here.
REORDERED = {
    "de": {"dealer player": "player dealer", "days played stars": "played days stars"},
    "ru": {"count file": "file count"},
    "zh_CN": {
        "day month": "month day",
        "weekday date": "date weekday",
        "date year": "year date",
        "right count": "count right",
    },
}


@pytest.fixture(scope="module")
def tool():
    return SimpleNamespace(**runpy.run_path(str(ROOT / "assets/source/catalogues.py")))


@pytest.fixture(scope="module")
def sentences(tool):
    return {(message.context, message.id) for message in tool.sentences() if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return " ".join(name for _, name, _, _ in Formatter().parse(text) if name is not None)


def numbers(text):
    return " ".join(re.findall(r"\d+", text))


def by_language(row):
    return dict(zip(["en", *CODES], row.split(), strict=True))


def has(word, text):
    """Outside its blanks, whose names are English in every language."""
    return bool(re.search(word, re.sub(r"{\w+}", "", text), re.IGNORECASE))


def in_turn(pair, text):
    """Which of the two words comes, each time that one does."""
    either = "(?P<one>{})|(?P<other>{})".format(*pair.split(","))
    return [found.lastgroup for found in re.finditer(either, text, re.IGNORECASE)]


@pytest.mark.parametrize("code", CODES)
def test_the_buttons_have_the_verbs_of_the_question_in_its_order(code):
    """A verb changes its form in the question, so only its start is looked for."""
    language.use(code)
    question = language._("You have {total}. Hit or stand?").lower().partition("}")[2]
    hit, stand = (language._(move).lower() for move in ("Hit", "Stand"))
    assert question.find(hit[:2]) < question.rfind(stand[:2])


@pytest.mark.parametrize("code", CODES)
@pytest.mark.slow
def test_a_catalogue_has_every_sentence_with_its_blanks_and_is_not_stale(tool, sentences, code):
    catalogue = tool.read(code)
    messages = [message for message in catalogue if message.id]
    assert {(message.context, message.id) for message in messages} == sentences
    for message in messages:
        english, translated = forms(message.id)[-1], forms(message.string)
        assert all(translated) and not message.fuzzy, english
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1), english
        order = REORDERED.get(code, {}).get(blanks(english), blanks(english))
        assert {blanks(each) for each in translated} == {order}, english
    file = tool.source_of(code)
    assert "model-written" in file.read_text("utf-8").splitlines()[0]
    compiled = tool.mofile.read_mo(tool.io.BytesIO(file.with_suffix(".mo").read_bytes()))
    assert sorted(forms(each.string) for each in compiled if each.id) == sorted(
        forms(each.string) for each in messages
    )


@pytest.mark.parametrize("code", CODES)
def test_a_translation_of_a_rule_has_its_numbers(tool, code):
    """They come in the same order, and each has the same move, limit and exception."""
    moves, but = OPPOSITES[r"\bhit,\bstand"][code], by_language(EXCEPT)
    limits = f"{by_language(OR_MORE)[code]},{by_language(OR_LESS)[code]}"
    for message in tool.read(code):
        english = forms(message.id)[-1]
        if ours := numbers(english):
            for translated in forms(message.string):
                assert numbers(translated) in (ours, *OTHER_NUMBERS.get(ours, ())), translated
                if english.startswith(("Hit on", "Stand on")):
                    ways = english, english.replace("except", "but hit")
                    due = [in_turn("hit,stand", each) for each in ways]
                    assert in_turn(moves, translated) in due, translated
                    due = in_turn("or more,or less", english)
                    assert in_turn(limits, translated) == due, translated
                    assert has(but[code], translated) == has(but["en"], english), translated


@pytest.mark.parametrize("code", CODES)
def test_a_translation_keeps_the_words_of_a_rule_and_names_no_other_card(tool, code):
    for message, row in product(tool.read(code), CARD_WORDS + KEPT):
        word = by_language(row)
        english = forms(message.id)[-1]
        is_due = has(word["en"], english)
        if is_due or (english and row in CARD_WORDS):
            assert {has(word[code], each) for each in forms(message.string)} == {is_due}, english


@pytest.mark.parametrize("code", CODES)
def test_no_translation_brings_in_a_number_of_its_own(tool, code):
    def named(text, language):
        words = enumerate(NUMBER_WORDS[language].split(), 2)
        edge = "" if language == "zh_CN" else r"\b"
        spelled = {n for n, word in words if re.search(f"{edge}({word}){edge}", text.lower())}
        return spelled | set(map(int, numbers(text).split()))

    for message in tool.read(code):
        english = forms(message.id)[-1]
        # Chinese numbers its months and weekdays, and calls the game "21 points".
        if " " in english and numbers(english) not in OTHER_NUMBERS:
            allowed = named(english, "en") | ({21} if "Blackjack" in english else set())
            for translated in forms(message.string):
                assert named(translated, code) <= allowed, (english, translated)


@pytest.mark.parametrize("code", CODES)
def test_no_translation_says_the_opposite(tool, code):
    def which(pair, text):
        return [has(word, text) for word in pair.split(",")]

    for message in tool.read(code):
        for ours, theirs in OPPOSITES.items():
            one, other = which(ours, forms(message.id)[-1])
            for translated in forms(message.string):
                assert one == other or which(theirs[code], translated) != [other, one], translated


@pytest.mark.parametrize("code", CODES)
def test_the_hand_that_wins_is_the_same_sides_in_every_language(tool, code):
    sides = OPPOSITES[r"\byou,dealer"][code]
    for message in tool.read(code):
        if re.match(r"[\w’{} ]+ (beats|Blackjack wins|Blackjack counts)", forms(message.id)[-1]):
            main = re.sub(r"^即使\w*|{\w+}", "", message.string)  # Chinese puts "even if" first
            winner = in_turn(sides, main)["unterliegt" in main]  # German's "loses to"
            assert winner == in_turn("you,dealer", message.id)[0]


@pytest.mark.parametrize("code", CODES)
def test_no_translation_about_the_play_drops_a_not(tool, code):
    for message in tool.read(code):
        is_of_play = not any(re.search("saving|shortcut", file) for file, _ in message.locations)
        if is_of_play and re.search(DENIALS["en"], forms(message.id)[-1], re.IGNORECASE):
            for translated in forms(message.string):
                assert re.search(DENIALS[code], translated, re.IGNORECASE), translated


@pytest.mark.parametrize("code", CODES)
def test_no_translation_of_a_result_or_a_verdict_adds_a_not(tool, code):
    judging = "words/(play|primer|reasons|results)|controller/(coaching|drill|duel|ending)"
    for message in tool.read(code):
        english = forms(message.id)[-1]
        is_judgement = any(re.match(judging, file) for file, _ in message.locations)
        has_a_not = re.search(f"{DENIALS['en']}|without|unkind", english, re.IGNORECASE)
        if is_judgement and not (has_a_not or english.startswith(SAID_WITH_A_NOT)):
            assert not re.search(DENIALS[code], " ".join(forms(message.string)), re.I), english


@pytest.mark.parametrize("code", CODES)
def test_each_card_is_spoken_by_its_own_name(code):
    language.use(code)
    names = CARD_NAMES[code].split()
    for card, rank, suit in zip(cards("AS JH QD KC"), names[:4], names[4:], strict=True):
        _yours, said = narration.both_hands([card], [card, None])
        assert re.search(rf"\b{rank}\b", said.replace(suit, " ")) and suit in said


@pytest.mark.parametrize("code", CODES)
def test_no_sentence_has_the_translation_of_another(tool, code):
    """That is what a slip in copying and pasting leaves."""
    whole = (each for each in tool.read(code) if forms(each.id)[-1].endswith("."))
    # Chinese has no tense to tell the two sentences about a replay apart.
    times = Counter(forms(each.string)[-1] for each in whole if "a replay" not in each.id)
    assert [text for text, count in times.items() if count > 1] == []


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt_BR"])
def test_a_western_language_can_be_shown_in_latin_1_and_the_others_give_way(tool, code):
    language.use(code, latin_1_only=True)
    texts = (text for each in tool.read(code) if each.id for text in forms(each.string))
    shown = language._("".join(texts))  # no sentence of ours, so only the stand-ins apply
    assert {letter for letter in shown if letter > "ÿ"} == set()
    language.use("ru", latin_1_only=True)
    assert language.current() == "en"


@pytest.mark.parametrize("code", LANGUAGES)
def test_dates_are_written_as_the_language_writes_them(code):
    """Babel has the names from CLDR, the Unicode Consortium's data on languages."""
    language.use(code)
    for day in (date(2030, month, 10 + month) for month in range(1, 13)):
        full = dates.format_date(day, "full", locale="en_GB" if code == "en" else code)
        weekday = dates.format_date(day, "EEEE", locale=code)
        assert language.day_and_month(day) in full
        assert weekday.casefold() in language.long_date(day).casefold()
        assert "2030" in language.date_with_year(day)
        short = (dates.format_date(day, "E" * length, locale=code) for length in (5, 6))
        assert language.weekday_letter(day).casefold() in [each.casefold()[:2] for each in short]


def test_russian_has_its_three_plural_forms():
    language.use("ru")
    hands = "{count} mistake", "{count} mistakes"
    one, few, many, one_again = (language.ngettext(*hands, n).split()[1] for n in (1, 2, 5, 21))
    assert (len({one, few, many}), one_again) == (3, one)


def followed():
    language.use()
    return language.current()


@pytest.fixture
def system(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return lambda platform: monkeypatch.setattr(language, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "tlh:fr:en"}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_game_follows_the_systems_language(system, monkeypatch, settings, code):
    system("linux")
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert followed() == code


def test_on_windows_and_macos_it_follows_the_display_language(system, monkeypatch, home):
    system("win32")
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0416))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    assert followed() == "pt_BR"
    system("darwin")
    (folder := home / "Library/Preferences").mkdir(parents=True)
    preferences = {"AppleLanguages": ["ja-JP", "zh-Hans-HK"]}
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps(preferences))
    assert followed() == "zh_CN"
    monkeypatch.setenv("LANG", "C.UTF-8")  # as a Mac's terminal may
    assert followed() == "zh_CN"
